"""Searches for the cheapest army of one kind of unit that beats three swordsmen."""

import fracas

ENEMY = [{"unit": "swordsman", "at": [5, 0], "count": 3}]
CANDIDATES = ["clubman", "spearman", "archer", "knight"]
MOST_UNITS = 12
SEEDS = [1, 2]  # an army must win with each


def wins(unit: str, count: int, seed: int) -> bool:
    army = [{"unit": unit, "at": [-5, 0], "count": count}]
    teams = [{"name": "Ours", "units": army}, {"name": "Theirs", "units": ENEMY}]
    battle = fracas.Battle({"time_limit": 60, "teams": teams}, seed=seed)
    while (result := battle.result) is None:
        battle.step(fracas.TICKS_PER_SECOND)
    return bool(result["winner"] == "Ours")


types = fracas.unit_types()
armies = [(types[unit].cost * n, unit, n) for unit in CANDIDATES for n in range(1, MOST_UNITS + 1)]
for cost, unit, count in sorted(armies):
    if all(wins(unit, count, seed) for seed in SEEDS):
        print(f"The cheapest army that wins is {count} x {unit}, for {cost}.")
        break
    print(f"{count} x {unit}, for {cost}, is not enough.")
else:
    print("No army wins.")

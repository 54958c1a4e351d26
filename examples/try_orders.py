"""Tries several orders for the demo's swordsmen, each on a copy of the same moment."""

import fracas

ORDERS = {
    "attack": "attack",
    "hold the line": "hold",
    "fall back to the archers": {"move_to": [-14, 0]},
}
LOOK_AHEAD = 10 * fracas.TICKS_PER_SECOND

battle = fracas.Battle("demo", seed=7)
battle.step(fracas.TICKS_PER_SECOND)
units = battle.units()
swordsmen = units.id[(units.team == 0) & (units.type == "swordsman")]

leads = {}
for name, order in ORDERS.items():
    trial = battle.copy()
    trial.command({"unit": swordsmen[0], "count": len(swordsmen), "order": order})
    deaths = sum(event["type"] == "death" for event in trial.step(LOOK_AHEAD))
    ours, theirs = trial.teams
    leads[name] = ours.strength - theirs.strength
    print(f"{name}: {ours.alive} against {theirs.alive} after {deaths} deaths")
print(f"The best order is to {max(leads, key=lambda name: leads[name])}.")

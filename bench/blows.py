"""Measures what blows do to bodies, for docs/combat.md and docs/weapons.md.

python3 bench/blows.py [FIRST_SEED]
"""

import json
import math
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROGRAM = Path(__file__).resolve().parent.parent / "build" / "fracas"
FIRST_SEED = int(sys.argv[1]) if len(sys.argv) > 1 else 9001
SEEDS = range(FIRST_SEED, FIRST_SEED + 10)
TICKS_A_SECOND = 60
FELLED_M = 1  # the height of a head

Json = dict[str, Any]


@dataclass
class Fight:
    events: list[Json]
    frames: list[Json]

    def of(self, kind: str) -> list[Json]:
        return [event for event in self.events if event["type"] == kind]

    def path(self, unit: int, point: str, start: float, seconds: float) -> list[list[float]]:
        first = round(start * TICKS_A_SECOND)
        frames = self.frames[first : first + round(seconds * TICKS_A_SECOND) + 1]
        places = (frame["units"][unit].get("points", {}).get(point) for frame in frames)
        return [place for place in places if place]


def fight(seed: int, seconds: float, *armies: list[Json], rules: str = "classic") -> Fight:
    battle = {"rules": rules, "time_limit": seconds, "teams": [{"units": army} for army in armies]}
    with tempfile.TemporaryDirectory() as folder:
        file, events, trace = (Path(folder, name) for name in ("battle.yaml", "events", "trace"))
        file.write_text(json.dumps(battle))
        command = [PROGRAM, "run", file, f"--seed={seed}", "--threads=1", "--events", events]
        command += ["--trace", trace, "--trace-every=1"]
        subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)
        logs = (log.read_text().splitlines() for log in (events, trace))
        return Fight(*([json.loads(line) for line in lines] for lines in logs))


def block(unit: str | Json, x: float, **keys: int | float | str) -> Json:
    return {"unit": unit, "at": [x, 0], **keys}


def show(name: str, values: Iterable[float]) -> None:
    ordered = sorted(values)
    print(f"{name}: {statistics.median(ordered):.4g}, from {ordered[0]:.3g} to {ordered[-1]:.3g}")


def at_a_man(attacker: str | Json, seed: int, health: float, seconds: float) -> Fight:
    man = block({"health": health}, 3.5, order="idle")
    return fight(seed, seconds, [block(attacker, 0)], [man])


def weapons() -> None:
    for weapon in ("dagger", "spear", "sword", "club", "hammer"):
        wielder = {"extends": "swordsman", "weapon": weapon}
        hits = [hit for seed in SEEDS for hit in at_a_man(wielder, seed, 1e4, 10).of("hit")]
        for key in ("impulse", "contact_time", "force"):
            show(f"{weapon}, {key}", (hit[key] for hit in hits if hit["weapon"] == weapon))


def a_fifth_of_his_health() -> None:
    attackers = "clubman swordsman spearman day_tripper doorman monk archer duellist flailman"
    moved: dict[str, list[float]] = {"head": [], "com": []}
    for attacker in attackers.split():
        for seed in SEEDS:
            damage = at_a_man(attacker, seed, 100, 8).of("hit")[0]["damage"]
            duel = at_a_man(attacker, seed, max(5 * damage, 1), 9)
            for point, distances in moved.items():
                path = duel.path(1, point, duel.of("hit")[0]["t"], 0.75)
                distances.append(max(math.dist(path[0], place) for place in path))
    for point, distances in moved.items():
        show(f"a fifth of his health moves his {point}, m", distances)


def at_a_mob(unit: str | Json, x: float, count: int, seed: int) -> Fight:
    mob = block({"extends": "clubman", "health": 1e5}, x, count=count, spacing=0.9, order="idle")
    # The gnome keeps the battle going after a keg has gone off.
    return fight(seed, 14, [mob], [block(unit, 0), block("gnome", -40, order="idle")])


def felled(battle: Fight, count: int) -> int:
    start = battle.of("hit")[0]["t"]
    heads = (battle.path(unit, "head", start, 3) for unit in range(count))
    return sum(any(place[2] < FELLED_M for place in path) for path in heads)


def mobs() -> None:
    mammoth = {"extends": "mammoth", "crew": []}
    for name, unit, x in (
        ("boulder", "catapult", 32),
        ("keg", "keg_runner", 8),
        ("mammoth", mammoth, 16),
    ):
        show(f"felled of 36 by a {name}", (felled(at_a_mob(unit, x, 36, s), 36) for s in SEEDS))
    swings = []
    for seed in SEEDS:
        battle = at_a_mob({"extends": "giant", "abilities": []}, 10, 20, seed)
        launches = battle.of("launch")
        thrown = [launch for launch in launches if launch["t"] < launches[0]["t"] + 0.6]
        paths = (battle.path(launch["unit"], "com", launch["t"], 0.1) for launch in thrown)
        swings.append([math.dist(path[0], path[-1]) / 0.1 for path in paths])
    show("thrown of 20 by a giant's swing", map(len, swings))
    show("their speeds, m/s", (speed for swing in swings for speed in swing))


def melees(rules: str) -> None:
    ranks = (("clubman", 4, 8), ("day_tripper", 5.5, 6), ("doorman", 7, 6))
    armies = [[block(u, side * x, count=n, columns=n) for u, x, n in ranks] for side in (-1, 1)]
    paths = []
    for seed in SEEDS:
        melee = fight(seed, 30, *armies, rules=rules)
        paths += [melee.path(death["unit"], "com", death["t"], 2) for death in melee.of("death")]
    paths = [path for path in paths if len(path) > 2 * TICKS_A_SECOND]
    travel = [math.dist(path[0][:2], path[-1][:2]) for path in paths]
    over = [f"{sum(m > far for m in travel) / len(travel):.0%} over {far} m" for far in (1, 3)]
    rise = max(place[2] - path[0][2] for path in paths for place in path)
    print(f"{rules}: {len(paths)} deaths, {', '.join(over)}, highest rise {rise:.1f} m")


if __name__ == "__main__":
    weapons()
    a_fifth_of_his_health()
    mobs()
    melees("classic")
    melees("gritty")

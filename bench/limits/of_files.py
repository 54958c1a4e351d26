"""YAML files, mods, and the ways in which definitions name each other."""

import json
from pathlib import Path
from typing import Any

from trials import Growth, Limit, Sum, Trial

MB = 1 << 20
DUEL = [{"units": [{"unit": "clubman", "at": [x, 0]}]} for x in (-5, 5)]
BIG_MAP = {"size": [512, 512], "ground": {"cell": 0.5}}


def write(path: Path, contents: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(contents if isinstance(contents, str) else json.dumps(contents))


def battle(folder: Path, **keys: Any) -> list[str]:
    write(folder / "battle.yaml", {"teams": DUEL, **keys})
    return ["check", "battle.yaml"]


def mod(folder: Path, kind: str, definitions: list[Any]) -> list[str]:
    for i, definition in enumerate(definitions):
        write(folder / f"mod/{kind}/d{i:05}.yaml", definition)
    return ["list", "rules", "--data", "mod"]


def size(folder: Path, count: int) -> list[str]:
    write(folder / "battle.yaml", json.dumps({"teams": DUEL}).ljust(count))
    return ["check", "battle.yaml"]


def stray(folder: Path, text: str) -> list[str]:
    """No definition is so deep or so long, but a file in factions/ is parsed to tell its kind."""
    write(folder / "mod/factions/stray.yaml", text)
    return ["list", "rules", "--data", "mod"]


def values(folder: Path, count: int) -> list[str]:
    return stray(folder, "[" + "a," * (count - 1) + "]")


def nesting(folder: Path, count: int) -> list[str]:
    return stray(folder, "[" * count + "]" * count)


def keys(folder: Path, count: int) -> list[str]:
    return stray(folder, "".join(f"k{i}: 1\n" for i in range(count)))


def text(folder: Path, count: int) -> list[str]:
    return battle(folder, about="a" * count)


def cues(folder: Path, count: int) -> list[str]:
    script = [{"name": f"c{i}", "when": {"cue": f"c{count - 1}"}} for i in range(count - 1)]
    return battle(folder, script=[*script, {"name": f"c{count - 1}", "time": 1}])


def carried(folder: Path, count: int) -> list[str]:
    rules = [{"id": f"r{i}"} for i in range(count)]
    return battle(folder, definitions={"rules": rules})


def extends(folder: Path, count: int) -> list[str]:
    chain = [{"extends": f"d{i + 1:05}"} for i in range(count)]
    return mod(folder, "units", [*chain, {"extends": "clubman"}])


def summoners(count: int, fan: int, in_place: bool) -> list[Any]:
    """Each summons the one before it, in `fan` ways."""
    units: list[Any] = [{}]
    for i in range(count):
        unit = {"extends": f"d{i:05}"} if in_place else f"d{i:05}"
        units.append({"abilities": [{"effect": "summon", "unit": unit}] * fan})
    return units


def links(folder: Path, count: int) -> list[str]:
    statuses: list[Any] = [{}]
    statuses += [{"abilities": [{"effect": "status", "status": f"d{i:05}"}]} for i in range(count)]
    return mod(folder, "statuses", statuses)


def diamonds(folder: Path, count: int) -> list[str]:
    """Whatever follows each link anew would take 4 ** count steps."""
    mod(folder, "units", summoners(count, 4, in_place=False))
    army = {"units": [{"unit": f"d{count:05}", "at": [0, 5]}]}
    battle(folder, teams=[army, DUEL[0]], time_limit=0.1)
    return ["run", "battle.yaml", "--data", "mod", "--threads", "1", "--record", "a.replay"]


def expansion(folder: Path, count: int) -> list[str]:
    return mod(folder, "units", summoners(count, 4, in_place=True))


def definitions(folder: Path, count: int) -> list[str]:
    return mod(folder, "units", [{"extends": "clubman"}] * count)


def files(folder: Path, count: int) -> list[str]:
    shipped = Path(__file__).parent.parent.parent / "data/statuses"
    return mod(folder, "statuses", [{}] * (count - len(list(shipped.glob("*.yaml")))))


def mistakes(folder: Path, count: int) -> list[str]:
    """Those in presets are only warned of, so the exit status stays 0."""
    write(folder / "mod/mod.yaml", {"name": "A"})
    wrong = [{"name": f"p{i}", "body": f"nobody{i}"} for i in range(20)]
    mod(folder, "presets", [{"presets": wrong}] * count)
    return ["check", "mod"]


def maps(folder: Path, count: int) -> list[str]:
    return mod(folder, "maps", [BIG_MAP] * count)


def ground(folder: Path, count: int) -> list[str]:
    patches = [{"size": [1, 1], "hole": True}] * 236
    return mod(folder, "maps", [{**BIG_MAP, "ground": {"cell": 0.5, "patches": patches}}] * count)


def mods(folder: Path, count: int) -> list[str]:
    for i in range(count):
        needs = [f"m{k}" for k in range(max(i - 20, 0), i)]
        write(folder / f"m{i}/mod.yaml", {"name": f"m{i}", "requires": needs})
        write(folder / f"m{i}/units/u{i}.yaml", {"extends": "clubman"})
    return ["list", "rules", *(f"--data=m{i}" for i in range(count))]


def levels(folder: Path, count: int) -> list[str]:
    level = {"battle": {"teams": DUEL}}
    write(folder / "a.yaml", {"levels": [{"id": f"l{i}", **level} for i in range(count)]})
    return ["check", "a.yaml"]


def wins(folder: Path, count: int) -> list[str]:
    won = [{"campaign": "a", "level": f"l{i}"} for i in range(count)]
    write(folder / "progress.yaml", {"wins": won})
    return ["check", "progress.yaml"]


TRIALS: list[Trial] = [
    Limit("size", size, 16 * MB, "16 MB"),
    Sum("values", values, 4_000_000, "4000000"),
    Limit("nesting", nesting, 32, "32 levels"),
    Limit("text", text, 4000, "4000"),
    Limit("carried", carried, 5000, "5000"),
    Limit("extends", extends, 64, "64"),
    Limit("links", links, 200, "200"),
    Sum("expansion", expansion, 7, "64 MB", step=20),
    Limit("files", files, 20_000, "20000"),
    Limit("mods", mods, 500, "500"),
    Limit("levels", levels, 200, "200"),
    Limit("wins", wins, 100_000, "100000"),
    Sum("maps", maps, 125, "512 MB", step=5),
    Sum("ground", ground, 4, "1000 million"),
    Growth("keys", keys, 100_000),
    Growth("cues", cues, 10_000),
    Growth("diamonds", diamonds, 10),
    Growth("definitions", definitions, 1000),
    Growth("mistakes", mistakes, 500),
]

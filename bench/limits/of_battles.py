"""What a battle asks of the simulation."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from trials import Growth, Limit, Maker, Trial

Data = dict[str, Any]

LARGEST = {"size": [1000, 1000]}
BOMB = {"radius": 15, "speed": 1, "multiplier": 0}


def fought(battle: Callable[[int], Data], seconds: float = 0.25) -> Maker:
    def make(folder: Path, size: int) -> list[str]:
        (folder / "battle.yaml").write_text(json.dumps({"time_limit": seconds, **battle(size)}))
        return ["run", "battle.yaml", "--threads", "1"]

    return make


def block(count: int = 1, x: float = 0, y: float = 0, **keys: Any) -> Data:
    return {"unit": "clubman", "at": [x, y], "count": count, **keys}


def teams(*blocks: Data) -> list[Data]:
    return [{"units": [one]} for one in blocks]


def duel(**keys: Any) -> Data:
    return {"teams": teams(block(x=-5), block(x=5)), **keys}


def army(count: int, **keys: Any) -> Data:
    return {"map": LARGEST, "teams": teams(block(count, **keys))}


def armies(count: int, unit: Data, gap: float = 2, **keys: Any) -> Data:
    """Two deep blocks of one kind, face to face."""
    depth = int((count / 8) ** 0.5) + 1
    sides = [
        block(count // 2, x * (depth + gap) / 2, unit="own", spacing=1, columns=count // depth // 2)
        for x in (-1, 1)
    ]
    own = {"id": "own", "extends": "clubman", "health": 1e6, **unit}
    return {"map": LARGEST, "teams": teams(*sides), "definitions": {"units": [own], **keys}}


def scattered(index: int, count: int, side: float) -> list[float]:
    columns = int(count**0.5) + 1
    return [side * (index % columns / columns - 0.5), side * (index // columns / columns - 0.5)]


def single_pile(count: int) -> Data:
    return {"teams": [{"units": [block()] * (count // 2)}] * 2}


def spawned_pile(count: int) -> Data:
    spawn = {"time": 0, "every": 0.017, "times": 10, "team": "0"}
    return duel(script=[{**spawn, "spawn": block(count // 10, unit="knight", spacing=0)}])


def converging(count: int) -> Data:
    cue = {"time": 0, "team": "0", "grab": {"to": [0, 0, 1], "strength": 200}}
    return {**army(count, order={"move_to": [0, 0]}), "script": [cue]}


def crates(count: int, side: float) -> Data:
    return duel(things=[{"kind": "crate", "at": scattered(i, count, side)} for i in range(count)])


def platforms(count: int, side: int = 100, gap: float = 0.95) -> Data:
    slab = {"kind": "platform", "size": [side, side, 0.1]}
    things = [{**slab, "height": 3 + gap * (i * 7 % count) % 190} for i in range(count)]
    return duel(map={"size": [side, side]}, things=things)


def same_floors(count: int) -> Data:
    floor = {"kind": "platform", "size": [40, 40, 0.2]}
    return {"teams": teams(block(500)), "things": [floor] * count}


def large_floor(square_metres: int) -> Data:
    sides = [1000] * (square_metres // 1_000_000) + [4] * (square_metres % 1_000_000 > 0)
    things = [{"kind": "platform", "size": [side, side, 0.1], "height": 3} for side in sides]
    return duel(map=LARGEST, things=things)


def rough_ground(square_metres: int) -> Data:
    side = int(square_metres**0.5)
    ground = {"cell": 1, "hills": {"height": 1.5, "width": 2}}
    units = [block(x=0, y=i, unit={"extends": "clubman", "scale": 0.5 + i / 5}) for i in range(16)]
    return {"map": {"size": [side, side], "ground": ground}, "teams": [{"units": units}]}


def forest(count: int) -> Data:
    posts = [{"kind": "post", "at": scattered(i, count, 990)} for i in range(count)]
    return duel(map={**LARGEST, "things": posts})


def posts(count: int) -> Data:
    rows = [{"kind": "post", "at": [9, 9], "count": 64}] * (count // 64)
    return duel(map={"things": rows + [{"kind": "post", "at": [9, 9]}] * (count % 64)})


def grid(corners: int) -> Data:
    hollows = [{"at": scattered(i, 256, 200), "size": [9, 9], "edge": 9} for i in range(256)]
    ground = {"cell": 0.25, "patches": hollows}
    return duel(map={"size": [(corners - 1) / 4] * 2, "ground": ground})


def plantings(count: int) -> Data:
    sown = [2000] * (count // 2000) + [2] * (count % 2000 > 0)
    decor = [{"model": "bare", "count": some, "area": [90, 90]} for some in sown]
    boxes = [{"kind": "box", "at": scattered(i, 1000, 90)} for i in range(1000)]
    return duel(map={"things": boxes, "decor": decor}, definitions={"decor": [{"id": "bare"}]})


def summoners(count: int) -> Data:
    call = {"effect": "summon", "unit": "catapult", "count": 8, "limit": 48, "cooldown": 0.5}
    unit = {"extends": "clubman", "abilities": [call, call]}
    return {"map": LARGEST, "teams": teams(block(count, unit=unit, spacing=20))}


def auras(count: int) -> Data:
    effects = [{"effect": "heal", "amount": 1, "radius": 30}] * 6
    power = {"trigger": "time", "target": "enemy", "range": 60, "targets": 12, "cooldown": 0}
    return armies(count, {"abilities": [{**power, "effects": effects}] * 8})


def volleys(count: int, **shot: Any) -> Data:
    gun = {"id": "gun", "extends": "bow", "cooldown": 0}
    gun["shot"] = {"count": 32, "draw": 0.05, "scatter": 5, **shot}
    return armies(count, {"weapon": "gun"}, gap=20, weapons=[gun])


def fires(count: int) -> Data:
    fire = {"kind": "area", "size": [30, 30, 2], "hurts": {"per_second": 0.01}}
    return {"teams": teams(block(200)), "things": [fire] * count}


def kinds(count: int) -> Data:
    units = [{"id": f"u{i}", "extends": "clubman"} for i in range(count)]
    blocks = [block(1, *scattered(i, count, 200), unit=f"u{i}") for i in range(count)]
    return {"map": LARGEST, "teams": [{"units": blocks}], "definitions": {"units": units}}


def chained_cues(count: int) -> Data:
    order = {"unit": 0, "order": "hold"}
    links = [{"name": f"c{i + 1}", "when": {"cue": f"c{i}"}, **order} for i in range(count - 1)]
    return duel(script=[{"name": "c0", "when": {"unit": 1, "dies": True}}, *reversed(links)])


def watchers(load: int) -> Data:
    cue = {"when": {"enters": {"at": [400, 400]}}, "message": "Here"}
    return {**army(1000), "script": [cue] * (load // 1000)}


def smites(count: int) -> Data:
    return {**army(1000), "script": [{"time": 0, "smite": {"at": [0, 0, 1], **BOMB}}] * count}


def destinations(count: int) -> Data:
    places = (scattered(i, count, 900) for i in range(count))
    script = [{"time": 0, "unit": i % 2, "order": {"move_to": at}} for i, at in enumerate(places)]
    return {**forest(100), "script": script}


TRIALS: list[Trial] = [
    Limit("units", fought(army, 0.05), 20_000, "20000"),
    Limit("cues", fought(chained_cues, 0.05), 100_000, "100000"),
    Limit("script-load", fought(watchers, 0.05), 10_000_000, "limit is 10000000", step=1000),
    Limit("things", fought(posts), 4096, "4096"),
    Limit("props", fought(lambda count: crates(count, 100)), 2000, "2000"),
    Limit("grid", fought(grid), 1025, "1025"),
    Limit("cover", fought(platforms), 300, "3000000 m²"),
    Limit("large-cover", fought(large_floor), 1_000_000, "1000000 m²"),
    Limit("models", fought(plantings), 100_000, "limit is 100000", step=2),
    Growth("army", fought(army), 1000),
    Growth("one-spot", fought(lambda count: army(count, spacing=0), 0.1), 2000),
    Growth("packed", fought(lambda count: army(count, spacing=0.2), 0.05), 2000),
    Growth("pile-of-blocks", fought(single_pile), 500),
    Growth("pile-of-spawns", fought(spawned_pile, 0.5), 500),
    Growth("pile-of-riders", fought(lambda count: army(count, unit="catapult", spacing=0)), 300),
    Growth("converging", fought(converging, 1), 100),
    Growth("pile-of-crates", fought(lambda count: crates(count, 0)), 200),
    Growth("packed-crates", fought(lambda count: crates(count, count**0.5 / 5), 0.05), 200),
    Growth("platforms", fought(platforms), 20),
    Growth("same-floors", fought(same_floors, 0.05), 100),
    Growth("rough-ground", fought(rough_ground), 100_000),
    Growth("forest", fought(forest), 400),
    Growth("summons", fought(summoners, 0.5), 100),
    Growth("auras", fought(auras), 500),
    Growth("volleys", fought(volleys, 1.5), 100),
    Growth("bombs", fought(lambda count: volleys(count, blast=BOMB), 1.5), 50),
    Growth("fires", fought(fires, 0.5), 200),
    Growth("kinds", fought(kinds, 0.05), 500),
    Growth("chained-cues", fought(chained_cues), 1000),
    Growth("smites", fought(smites, 0.05), 1000),
    Growth("destinations", fought(destinations, 0.05), 500),
]

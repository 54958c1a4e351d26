"""What a battle asks of the simulation."""

import json
from pathlib import Path
from typing import Any

from trials import Growth, Limit, Trial


def fight(folder: Path, seconds: float, **battle: Any) -> list[str]:
    (folder / "battle.yaml").write_text(json.dumps({"time_limit": seconds, **battle}))
    return ["run", "battle.yaml", "--threads", "1"]


def army(folder: Path, count: int) -> list[str]:
    block = {"unit": "clubman", "at": [0, 0], "count": count}
    return fight(folder, 0.05, map={"size": [1000, 1000]}, teams=[{"units": [block]}])


TRIALS: list[Trial] = [
    Limit("units", army, 20_000, "20000"),
    Growth("army", army, 1000),
]

"""Replays and journals, the commands' options, and what a peer may send."""

import json
import struct
from pathlib import Path

from of_files import DUEL, MB, battle, mod, write
from trials import Growth, Limit, Refusal, Trial

SAMPLE = Path(__file__).parent.parent.parent / "tests/formats/1/replays/classic.replay"
HEADER_BYTES = 16


def sample_blocks() -> tuple[bytes, list[bytes]]:
    data = SAMPLE.read_bytes()
    blocks, at = [], HEADER_BYTES
    while at < len(data):
        (size,) = struct.unpack_from("<I", data, at)
        blocks.append(data[at + 4 : at + 4 + size])
        at += 4 + size
    return data[:HEADER_BYTES], blocks


def replay_size(folder: Path, count: int) -> list[str]:
    """Each block is padded with a frame that zstd passes over."""
    header, blocks = sample_blocks()
    spare = count - SAMPLE.stat().st_size
    with (folder / "a.replay").open("wb") as file:
        file.write(header)
        for i, block in enumerate(blocks):
            pad = spare // len(blocks) + (i < spare % len(blocks))
            file.write(struct.pack("<I", len(block) + pad) + block)
            file.write(struct.pack("<II", 0x184D2A50, pad - 8))
            file.seek(pad - 8, 1)
        file.truncate()
    return ["check", "a.replay"]


def replay_unpacked(folder: Path, count: int) -> list[str]:
    header, blocks = sample_blocks()
    claim = struct.pack("<IBI", 0xFD2FB528, 0xA0, 64 * MB) + bytes(4)
    parts = [struct.pack("<I", len(block)) + block for block in [blocks[0]] + [claim] * count]
    (folder / "a.replay").write_bytes(header[:-4] + struct.pack("<I", count) + b"".join(parts))
    return ["check", "a.replay"]


def journal(folder: Path, units: int, pairs: list[list[int]], seeds: int, venues: int = 1) -> None:
    settings = {
        "seeds": seeds,
        "units": [{"id": f"u{i}", "name": f"U{i}", "cost": 50 + i} for i in range(units)],
        "pairs": pairs,
        "venues": [{"map": f"m{i}", "rules": "classic"} for i in range(venues) if venues > 1],
    }
    tasks = 2 * len(pairs) * seeds * venues
    plan = {"command": "balance", "settings": settings}
    lines = [{"format": 1, "tasks": tasks, "shard": 1, "shards": 1, "plan": plan}]
    fight = {"reason": "eliminated", "ticks": 500, "fight": "0123456789abcdef", "left": [0.5, 0]}
    for i in range(tasks):
        lines.append({"task": i, **fight, "outcome": "win" if i % 3 else "loss", "edge": 0.1})
    write(folder / "run/journal.jsonl", "".join(json.dumps(line) + "\n" for line in lines))


MERGE = ["merge", "run", "--out", "whole"]


def records(folder: Path, count: int) -> list[str]:
    journal(folder, 2, [[0, 1]], count // 2)
    return MERGE


def each_against_each(folder: Path, count: int) -> list[str]:
    units = round((2 * count) ** 0.5)
    journal(folder, units, [[a, b] for b in range(units) for a in range(b)], 1)
    return MERGE


def one_against_all(folder: Path, count: int) -> list[str]:
    journal(folder, count + 1, [[0, i + 1] for i in range(count)], 1)
    return MERGE


def venues(folder: Path, count: int) -> list[str]:
    journal(folder, 2, [[0, 1]], 20, count)
    return MERGE


def compared(folder: Path, count: int) -> list[str]:
    one_against_all(folder, count)
    return ["compare", "run", "run"]


def heading(folder: Path, count: int) -> list[str]:
    plan = {"command": "soak", "settings": {"spare": [[]] * (count // 2)}}
    write(folder / "run/journal.jsonl", json.dumps({"shard": 1, "shards": 1, "plan": plan}) + "\n")
    return MERGE


def fights(folder: Path, count: int) -> list[str]:
    return ["balance", *mod(folder, "units", [{"extends": "clubman"}] * count)[2:]]


def sweep(folder: Path, count: int) -> list[str]:
    starts = range(1, count, 50)
    return ["balance", *(f"--sweep=clubman.health={start}:{start + 49}:1" for start in starts)]


HOST = ["host", "battle.yaml", "--bind", "127.0.0.1", "--port", "0", "--headless"]


def army(folder: Path, count: int) -> list[str]:
    battle(folder)
    write(folder / "army.yaml", json.dumps(DUEL[0]["units"]).ljust(count))
    return [*HOST, "--army", "army.yaml"]


TRIALS: list[Trial] = [
    Limit("replay_size", replay_size, 1000 * MB, "1000 MB"),
    Refusal("replay_unpacked", replay_unpacked, 501, "32000 MB"),
    Limit("heading", heading, 1_999_900, "2000000", step=100),
    Growth("records", records, 20_000),
    Growth("each_against_each", each_against_each, 3000),
    Growth("one_against_all", one_against_all, 1000),
    Growth("venues", venues, 100),
    Growth("compared", compared, 1000),
    Refusal("fights", fights, 600, "1000000"),
    Refusal("sweep", sweep, 550, "500"),
    Refusal("army", army, 4 * MB + 1, "4 MB"),
]

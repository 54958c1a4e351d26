"""One round of the library's measurements for bench/compare, as a line of JSON.

Usage: library.py FRACAS_PROGRAM BATTLE_FILE
"""

import json
import statistics
import subprocess
import sys
import time

import fracas

THREADS = 2
TICKS_BETWEEN_COPIES = 30


def from_command(program: str, path: str) -> tuple[float, str]:
    """The wall time of the whole command, and its hash."""
    start = time.perf_counter()
    output = subprocess.check_output([program, "run", path, "--threads", str(THREADS), "--json"])
    return time.perf_counter() - start, json.loads(output)["hash"]


def from_python(path: str) -> tuple[float, float, int, str]:
    """The wall time from loading to the end, the median time of a copy, the ticks and the hash."""
    start = time.perf_counter()
    battle = fracas.Battle(path, threads=THREADS)
    copies, aside = [], 0.0
    while battle.result is None:
        battle.step()
        battle.units()
        if battle.ticks % TICKS_BETWEEN_COPIES == 0:
            before = time.perf_counter()
            other = battle.copy()
            copies.append(time.perf_counter() - before)
            del other
            aside += time.perf_counter() - before
    hash_ = battle.hash
    return time.perf_counter() - start - aside, statistics.median(copies), battle.ticks, hash_


def main(program: str, path: str) -> None:
    command_seconds, command_hash = from_command(program, path)
    python_seconds, copy_seconds, ticks, python_hash = from_python(path)
    figures = {
        "scene": "library",
        "threads": THREADS,
        "mean_ms": 1000 * python_seconds / ticks,
        "command_ms": 1000 * command_seconds / ticks,
        "copy_ms": 1000 * copy_seconds,
        "hashes": [command_hash, python_hash],
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])

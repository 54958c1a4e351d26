"""Tries each limit just under and just over, and measures growth, with memory capped at 1 GB.

The trials are the lists `TRIALS` of the files `of_*.py` in this folder. Exits with 1 if an input
under a limit fails, a refusal is slow or unclear, or growth is out of proportion.
"""

import argparse
import importlib
import sys
from fnmatch import fnmatch
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main() -> int:
    sys.dont_write_bytecode = True
    from trials import Trial, measure

    parser = argparse.ArgumentParser(prog="python3 bench/limits", description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"], help="such as 'battles/*'")
    parser.add_argument("--program", type=Path, default=HERE.parent.parent / "build/fracas")
    options = parser.parse_args()
    chosen: dict[str, Trial] = {}
    for path in sorted(HERE.glob("of_*.py")):
        for trial in importlib.import_module(path.stem).TRIALS:
            name = f"{path.stem.removeprefix('of_')}/{trial.name}"
            if any(fnmatch(name, pattern) for pattern in options.names):
                chosen[name] = trial
    if not chosen:
        parser.error("no trial has such a name")
    print("| Trial | Size | s | MB | Size | s | MB |\n|---|---|---|---|---|---|---|")
    faults = []
    for name, trial in chosen.items():
        runs = [measure(options.program.resolve(), trial.make, size) for size in trial.sizes()]
        cells = (f"{run.size:,} | {run.seconds:.2f} | {run.megabytes:.0f}" for run in runs)
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)
        faults += [f"{name}: {fault}" for fault in trial.faults(*runs)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

"""The kinds of trial, and how one run is measured."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

MEMORY_CAP_BYTES = 1 << 30
TIME_CAP_S = 60
REFUSAL_S = 1.0
REFUSED = 2  # the exit status of bad input
TIMES = 10
SLACK = 2.0  # for caches, and for arrays that double
NOISE_S = 0.3

# Writes an input of a given size into an empty folder, and returns the arguments of `fracas`.
Maker = Callable[[Path, int], list[str]]


@dataclass(frozen=True)
class Run:
    size: int
    status: int
    seconds: float  # of processor time
    megabytes: float
    output: str

    def faults(self, status: int = 0) -> Iterator[str]:
        if self.status != status:
            yield f"exit status {self.status} at {self.size:,}: {self.output[-300:].strip()}"


def measure(program: Path, make: Maker, size: int) -> Run:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "input")
        folder.mkdir()
        figures = Path(name, "figures")
        # A child of Python's own would start with Python's peak memory.
        timer = ["time", "--quiet", "--format=%U %S %M", f"--output={figures}"]
        caps = ["prlimit", f"--as={MEMORY_CAP_BYTES}", f"--cpu={TIME_CAP_S}", "--core=0"]
        done = subprocess.run(
            [*timer, *caps, str(program), *make(folder, size)],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        user, system, kilobytes = map(float, figures.read_text().split())
    return Run(size, done.returncode, user + system, kilobytes / 1024, done.stdout)


@dataclass(frozen=True)
class Limit:
    """An input of size `most` is taken, and one of `most + step` is quickly refused with `says`."""

    name: str
    make: Maker
    most: int
    says: str
    step: int = 1

    def sizes(self) -> tuple[int, int]:
        return self.most, self.most + self.step

    def faults(self, under: Run, over: Run) -> Iterator[str]:
        yield from under.faults()
        yield from over.faults(REFUSED)
        if self.says not in over.output:
            yield f"the refusal does not say '{self.says}': {over.output[-300:].strip()}"
        if over.seconds > self.patience(under):
            yield "the refusal is slow"

    def patience(self, under: Run) -> float:
        return REFUSAL_S


@dataclass(frozen=True)
class Sum(Limit):
    """A limit on what many things add up to, which is found only by reading those that fit."""

    def patience(self, under: Run) -> float:
        return SLACK * under.seconds + NOISE_S


@dataclass(frozen=True)
class Refusal:
    """A limit whose largest job takes hours, or waits for a player. It is tried just over, and at
    ten times that."""

    name: str
    make: Maker
    over: int
    says: str

    def sizes(self) -> tuple[int, int]:
        return self.over, TIMES * self.over

    def faults(self, *runs: Run) -> Iterator[str]:
        for run in runs:
            yield from run.faults(REFUSED)
            if self.says not in run.output or run.seconds > REFUSAL_S:
                yield f"no quick refusal says '{self.says}': {run.output[-300:].strip()}"


@dataclass(frozen=True)
class Growth:
    """An input of ten times the `usual` size costs about ten times as much, or less."""

    name: str
    make: Maker
    usual: int

    def sizes(self) -> tuple[int, int]:
        return self.usual, TIMES * self.usual

    def faults(self, small: Run, large: Run) -> Iterator[str]:
        yield from small.faults()
        yield from large.faults()
        if large.seconds > SLACK * TIMES * small.seconds + NOISE_S:
            yield "time grows out of proportion"
        if large.megabytes > SLACK * TIMES * small.megabytes:
            yield "memory grows out of proportion"


Trial = Limit | Refusal | Growth

"""A battle in progress."""

import json
import threading
import time
from collections.abc import Mapping
from typing import Any, NamedTuple, NoReturn

from fracas._arguments import PathLike, c_string, document, whole
from fracas._catalog import Mods, catalog_for
from fracas._native import Error, check, ffi, lib, text_of, warn
from fracas._units import UnitReader, Units

# Python sees Ctrl-C only between calls, so a long step is made in runs of about this length.
_RUN_SECONDS = 0.02
_MOST_TICKS_A_RUN = 64


class Team(NamedTuple):
    """How a team stands. `strength` is the cost of the living, each weighted by its condition."""

    name: str
    units: int
    alive: int
    damage_dealt: float
    strength: float


class Battle:
    """A battle, from the id of a shipped one, the path of a file, or a dict of a file's keys.

    `seed` and `solver` replace the battle's own, and `data` names mod folders or packs. `threads`
    changes nothing but the speed.
    """

    def __init__(
        self,
        source: PathLike | Mapping[str, Any],
        *,
        seed: int | None = None,
        data: Mods = None,
        threads: int = 1,
        solver: str | None = None,
    ) -> None:
        if isinstance(source, Mapping):
            texts = {"text": document("battle", source)}
        else:
            texts = {"source": c_string("battle", source)}
        if solver is not None:
            texts["solver"] = c_string("solver", solver)
        members = {name: ffi.new("char[]", text) for name, text in texts.items()}
        members["size"] = ffi.sizeof("FracasBattleDef")
        members["seed"] = lib.FRACAS_OWN_SEED if seed is None else whole("seed", seed)
        members["threads"] = whole("threads", threads, 1, lib.FRACAS_MAX_THREADS)
        catalog = catalog_for(data)
        self._adopt(lib.fracas_battle_create(catalog.handle, ffi.new("FracasBattleDef *", members)))
        warn(lib.fracas_battle_warnings(self._handle), 1)

    def _adopt(self, handle: Any) -> None:
        check(handle.id)
        self._handle = ffi.gc(handle, lib.fracas_battle_destroy)
        self._lock = threading.RLock()  # calls give up the interpreter's own
        self._units = UnitReader()

    def _standing(self) -> Any:
        result = lib.fracas_battle_result(self._handle)
        check(result.ticks >= 0)
        return result

    def _json(self, function: Any) -> Any:
        text = function(self._handle)
        check(text)
        return json.loads(ffi.string(text))

    def step(self, ticks: int = 1) -> list[dict[str, Any]]:
        """Moves on by `ticks`, or to the end, and returns their events as in `--events`."""
        left = whole("ticks", ticks)
        events: list[dict[str, Any]] = []
        run = 1
        with self._lock:
            while True:
                start = time.monotonic()
                check(lib.fracas_battle_step(self._handle, min(run, left)))
                events += self._json(lib.fracas_battle_events_json)
                left -= run
                if left <= 0 or self._standing().over:
                    return events
                quick = time.monotonic() - start < _RUN_SECONDS
                run = min(2 * run, _MOST_TICKS_A_RUN) if quick else max(run // 2, 1)

    def command(self, command: Mapping[str, Any]) -> None:
        """Sends one entry of a battle's `script`. With no `time` or `when` it acts next tick."""
        if not isinstance(command, Mapping):
            raise Error(f"command: must be a dict of a cue's keys, not {type(command).__name__}")
        text = document("command", command)
        with self._lock:
            check(lib.fracas_battle_command(self._handle, text))
            warn(lib.fracas_battle_warnings(self._handle), 1)

    def units(self) -> Units:
        """Every unit so far, living or dead, in a record array of your own, by unit number."""
        with self._lock:
            units = lib.fracas_battle_units(self._handle)
            check(units.count >= 0)
            return self._units.read(units)

    def copy(self) -> "Battle":
        """A battle that goes on exactly as this one would."""
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        with self._lock:
            other._adopt(lib.fracas_battle_copy(self._handle))
        return other

    def save(self, path: PathLike) -> None:
        """Saves a battle file whose script has every command so far, and so repeats the fight."""
        with self._lock:
            check(lib.fracas_battle_save(self._handle, c_string("path", path)))

    @property
    def hash(self) -> str:
        """Covers all state that affects the future, in 16 hexadecimal digits."""
        with self._lock:
            value = lib.fracas_battle_hash(self._handle)
            check(value)
        return f"{value:016x}"

    @property
    def result(self) -> dict[str, Any] | None:
        """What `fracas run --json` prints, or None until the battle is over."""
        with self._lock:
            result: dict[str, Any] | None = self._json(lib.fracas_battle_result_json)
        return result

    @property
    def ticks(self) -> int:
        """How many ticks have been fought."""
        with self._lock:
            return int(self._standing().ticks)

    @property
    def teams(self) -> list[Team]:
        """How each team stands, by team number."""
        with self._lock:
            result = self._standing()
            return [
                Team(text_of(t.name), t.units, t.alive, t.damage_dealt, t.strength)
                for t in result.teams[0 : result.team_count]
            ]

    @property
    def map_size(self) -> tuple[float, float]:
        """The map's extent in x and y, in metres. Its centre is the origin."""
        size = ffi.new("float[2]")
        with self._lock:
            check(lib.fracas_battle_map_size(self._handle, size))
        return size[0], size[1]

    def __copy__(self) -> "Battle":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Battle":
        return self.copy()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Battle cannot be pickled; make it in the process that steps it")

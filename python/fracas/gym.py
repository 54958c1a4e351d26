"""Gymnasium environments. Importing this registers `fracas/Unit-v0` and `fracas/Team-v0`."""

import abc
import itertools
from collections.abc import Mapping
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fracas._arguments import INT_MAX, PathLike, whole
from fracas._battle import Battle
from fracas._catalog import Mods, mod_folders
from fracas._native import Error
from fracas._units import Units

__all__ = ["TeamEnv", "UnitEnv"]

Observation: TypeAlias = NDArray[np.float32]
Source: TypeAlias = PathLike | Mapping[str, Any]

# What an observation calls 1. It is clipped there.
_SIGHT_METERS = 20
_TOP_SPEED = 10  # m/s

_AIM_METERS = 2  # how far off a unit aims while it has no enemy
_MARCH_METERS = 10  # how far one order sends a squad
_EDGE_METERS = 1  # how near to the map's edge


class _BattleEnv(gymnasium.Env[Observation, NDArray[Any]], abc.ABC):
    """One side of a battle. `battle` is the episode's, to read, copy or save."""

    _team: int

    def __init__(self, battle: Source, ticks_per_step: int, data: Mods, **options: Any) -> None:
        self._source = battle
        self._options = {"data": mod_folders(data), **options}
        self._ticks_per_step = whole("ticks_per_step", ticks_per_step, 1)
        self.battle = Battle(battle, **self._options)

    @abc.abstractmethod
    def _act(self, action: NDArray[Any]) -> None:
        """Sends the commands that an action stands for."""

    @abc.abstractmethod
    def _features(self) -> NDArray[Any]:
        """The observation, before it is clipped."""

    def _is_out(self) -> bool:
        return False

    def _observe(self) -> Observation:
        features = np.clip(np.nan_to_num(self._features()), -1, 1)
        return np.asarray(features, np.float32)

    def _tally(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The cost that the team and its enemies have fielded, and have lost. No unit is free."""
        units = self.battle.units()
        sides, worth = units.team != self._team, np.maximum(units.cost, 1) * ~units.mount
        fielded, lost = (np.bincount(sides, w, 2) for w in (worth, worth * (1 - units.condition)))
        return fielded.astype(np.float64), lost.astype(np.float64)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the battle again, with a seed of its own that `info` gives."""
        super().reset(seed=seed)
        battle_seed = int(self.np_random.integers(INT_MAX))
        self.battle = Battle(self._source, seed=battle_seed, **self._options)
        return self._observe(), {"seed": battle_seed}

    def step(self, action: NDArray[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Acts, and fights for `ticks_per_step`. `info` has the events."""
        action = np.asarray(action)
        finite = action.dtype.kind in "biuf" and np.isfinite(action).all()
        if action.shape != self.action_space.shape or not finite:
            raise Error(f"action: {action} is not in {self.action_space}")
        (_, lost_before), going = self._tally(), self.battle.result is None
        if going:
            self._act(action)
        events = self.battle.step(self._ticks_per_step)
        fielded, lost = self._tally()
        own, theirs = (lost - lost_before) / np.maximum(fielded, 1)
        reward, result = float(theirs - own), self.battle.result
        if going and result and result["winner"] is not None:
            reward += 1 if result["winner"] == self.battle.teams[self._team].name else -1
        truncated = result is not None and result["reason"] == "time_limit"
        terminated = (result is not None and not truncated) or self._is_out()
        return self._observe(), reward, terminated, truncated, {"events": events}


class UnitEnv(_BattleEnv):
    """Controls one unit, as a player does, until the battle ends or the unit dies."""

    def __init__(
        self,
        battle: Source = "demo",
        *,
        unit: int = 0,
        neighbors: int = 4,
        ticks_per_step: int = 6,
        data: Mods = None,
        threads: int = 1,
        solver: str | None = None,
    ) -> None:
        super().__init__(battle, ticks_per_step, data, threads=threads, solver=solver)
        units = self.battle.units()
        self._unit = whole("unit", unit, 0, len(units) - 1)
        self._team = int(units.team[unit])
        self._neighbors = whole("neighbors", neighbors)
        self.action_space = spaces.Box(-1, 1, (7,), np.float32)
        self.observation_space = spaces.Box(-1, 1, self._features().shape, np.float32)

    def _nearest(self, units: Units, *, enemies: bool) -> NDArray[np.intp]:
        side = (units.team != self._team) == enemies
        ids = np.flatnonzero(side & units.alive & ~units.mount & (units.id != self._unit))
        distances = np.linalg.norm(units.com[ids] - units.com[self._unit], axis=1)
        return ids[np.argsort(distances, kind="stable")]

    def _features(self) -> NDArray[Any]:
        units = self.battle.units()
        com, facing = units.com[self._unit], units.facing[self._unit]
        features = [
            [units.condition[self._unit], np.cos(facing), np.sin(facing)],
            2 * com[:2] / self.battle.map_size,
            units.velocity[self._unit] / _TOP_SPEED,
        ]
        for enemies in (True, False):
            ids = self._nearest(units, enemies=enemies)[: self._neighbors]
            rows = np.zeros((self._neighbors, 7))
            rows[: len(ids), 0] = units.condition[ids]
            rows[: len(ids), 1:4] = (units.com[ids] - com) / _SIGHT_METERS
            rows[: len(ids), 4:] = units.velocity[ids] / _TOP_SPEED
            features.append(rows.ravel())
        return np.concatenate(features)

    def _act(self, action: NDArray[Any]) -> None:
        units = self.battle.units()
        if not units.alive[self._unit]:
            return
        move, turn, buttons = np.split(np.clip(action, -1, 1), [2, 4])
        com = units.com[self._unit]
        # It aims as far off, and as high, as the nearest enemy is, so that shots can land.
        enemies = self._nearest(units, enemies=True)
        offset = units.com[enemies[0]] - com if len(enemies) else np.array([_AIM_METERS, 0, 0])
        angle = np.arctan2(turn[1], turn[0]) if turn.any() else np.arctan2(offset[1], offset[0])
        reach = np.hypot(offset[0], offset[1])
        aim = com + np.array([reach * np.cos(angle), reach * np.sin(angle), offset[2]])
        pressed = dict(zip(("attack", "parry", "dodge"), buttons > 0, strict=True))
        self.battle.command({"unit": self._unit, "control": {"move": move, "aim": aim, **pressed}})

    def _is_out(self) -> bool:
        return not self.battle.units().alive[self._unit]


class TeamEnv(_BattleEnv):
    """Gives orders to one team's squads. A squad is a run of placed units of one type."""

    # The choices for a squad. After these come eight marches, from +x round toward +y.
    _ORDERS = (None, "attack", "hold")
    _MARCHES = 8

    def __init__(
        self,
        battle: Source = "demo",
        *,
        team: int = 0,
        ticks_per_step: int = 60,
        data: Mods = None,
        threads: int = 1,
        solver: str | None = None,
    ) -> None:
        super().__init__(battle, ticks_per_step, data, threads=threads, solver=solver)
        self._team = whole("team", team, 0, len(self.battle.teams) - 1)
        units = self.battle.units()
        # A crew is numbered after what it serves on, and a rider before its mount.
        placed = units[~units.mount & ((units.carrier < 0) | (units.carrier > units.id))]
        runs = itertools.groupby(placed, lambda unit: (unit["team"], unit["type"]))
        squads = [(side, np.array([unit["id"] for unit in run])) for (side, _), run in runs]
        self._own = [ids for side, ids in squads if side == team]
        self._others = [ids for side, ids in squads if side != team]
        if not self._own:
            raise Error(f"team: {self.battle.teams[team].name} has no units to give orders to")
        choices = len(self._ORDERS) + self._MARCHES
        self.action_space = spaces.MultiDiscrete([choices] * len(self._own))
        self.observation_space = spaces.Box(-1, 1, self._features().shape, np.float32)

    def _features(self) -> NDArray[Any]:
        units, squads = self.battle.units(), self._own + self._others
        rows = np.zeros((len(squads), 5))
        for row, ids in zip(rows, squads, strict=True):
            living = ids[units.alive[ids]]
            if len(living):
                row[0] = units.condition[ids].mean()
                row[1:3] = 2 * units.com[living, :2].mean(axis=0) / self.battle.map_size
                row[3:] = units.velocity[living, :2].mean(axis=0) / _TOP_SPEED
        return rows.ravel()

    def _march(self, places: NDArray[Any], direction: int) -> dict[str, Any]:
        angle = 2 * np.pi * direction / self._MARCHES
        goal = places.mean(axis=0) + _MARCH_METERS * np.array([np.cos(angle), np.sin(angle)])
        limit = np.maximum(np.divide(self.battle.map_size, 2) - _EDGE_METERS, 0)
        return {"move_to": np.clip(goal, -limit, limit)}

    def _act(self, action: NDArray[Any]) -> None:
        if not self.action_space.contains(action):
            raise Error(f"action: {action} is not in {self.action_space}")
        units = self.battle.units()
        for choice, ids in zip(action.tolist(), self._own, strict=True):
            living = ids[units.alive[ids]]
            if not choice or not len(living):
                continue
            march = choice - len(self._ORDERS)
            order = (
                self._march(units.com[living, :2], march) if march >= 0 else self._ORDERS[choice]
            )
            self.battle.command({"unit": ids[0], "count": len(ids), "order": order})


gymnasium.register("fracas/Unit-v0", "fracas.gym:UnitEnv")
gymnasium.register("fracas/Team-v0", "fracas.gym:TeamEnv")

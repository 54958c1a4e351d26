"""Catalogs, which battles share for as long as the mods' files stay the same."""

import contextlib
import functools
import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from fracas._arguments import PathLike, c_string
from fracas._native import check, ffi, lib, text_of, warn

Mods: TypeAlias = PathLike | Iterable[PathLike] | None

_CATALOGS_KEPT = 8
_MOD_DEPTH = 4  # a mod may lie a folder too deep, and keep its meshes two down


class UnitType(NamedTuple):
    """A kind of unit."""

    name: str
    faction: str
    role: str
    cost: int


class Catalog:
    """The shipped data with mods laid over it."""

    def __init__(self, mods: tuple[bytes, ...]) -> None:
        folders = [ffi.new("char[]", mod) for mod in mods]
        pointers = ffi.new("char *[]", folders)
        definition = ffi.new(
            "FracasCatalogDef *",
            {"size": ffi.sizeof("FracasCatalogDef"), "mod_count": len(mods), "mods": pointers},
        )
        handle = lib.fracas_catalog_create(definition)
        check(handle.id)
        self.handle = ffi.gc(handle, lib.fracas_catalog_destroy)


def _stamps(path: bytes, depth: int) -> Iterator[tuple[object, ...]]:
    # What cannot be read is for the library to report.
    with contextlib.suppress(OSError):
        status = os.stat(path)
        yield path, status.st_dev, status.st_ino, status.st_size, status.st_ctime_ns
        is_followed = depth >= _MOD_DEPTH - 1 or not os.path.islink(path)
        for name in os.listdir(path) if depth and is_followed else ():
            if not name.startswith(b"."):
                yield from _stamps(os.path.join(path, name), depth - 1)


@functools.lru_cache(_CATALOGS_KEPT)
def _load(mods: tuple[bytes, ...], _stamps: object) -> Catalog:
    return Catalog(mods)


def mod_folders(data: Mods) -> list[PathLike]:
    """The folders that a `data` argument names."""
    if data is None:
        return []
    return [data] if isinstance(data, str | bytes) or not isinstance(data, Iterable) else list(data)


def catalog_for(data: Mods) -> Catalog:
    """The catalog with these mods as they are now."""
    mods = tuple(c_string("data", folder) for folder in mod_folders(data))
    catalog = _load(mods, frozenset(stamp for mod in mods for stamp in _stamps(mod, _MOD_DEPTH)))
    warn(lib.fracas_catalog_warnings(catalog.handle), 2)
    return catalog


def unit_types(data: Mods = None) -> dict[str, UnitType]:
    """Every kind of unit in the shipped data and the mod folders `data`, by id."""
    catalog = catalog_for(data)
    types = lib.fracas_catalog_unit_types(catalog.handle)
    check(types.count >= 0)
    return {
        text_of(t.id): UnitType(text_of(t.name), text_of(t.faction), text_of(t.role), t.cost)
        for t in types.items[0 : types.count]
    }

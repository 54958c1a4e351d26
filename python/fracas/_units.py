"""The library's array of units as a NumPy record array."""

from typing import Any, TypeAlias

import numpy as np

from fracas._native import ffi, text_of

Units: TypeAlias = "np.recarray[Any, Any]"

_FIELDS = {
    "id": "i4",
    "team": "i4",
    "alive": "?",
    "health": "f4",
    "condition": "f4",
    "com": "3f4",
    "velocity": "3f4",
    "facing": "f4",
    "damage_dealt": "f4",
    "kills": "i4",
    "cost": "i4",
    "carrier": "i4",
    "mount": "?",
}
_NAMES = list(_FIELDS)
_LAYOUT = np.dtype(
    {
        "names": _NAMES,
        "formats": list(_FIELDS.values()),
        "offsets": [ffi.offsetof("FracasUnit", name) for name in _NAMES],
        "itemsize": ffi.sizeof("FracasUnit"),
    }
)


class UnitReader:
    """Reads one battle's units. A unit never changes its type, so each is decoded once."""

    def __init__(self) -> None:
        self._types: list[str] = []
        self._blank = self._make_blank()

    def _make_blank(self) -> "np.ndarray[Any, Any]":
        types = np.array(self._types, dtype=str)
        blank = np.zeros(len(types), [*_FIELDS.items(), ("type", types.dtype)])
        blank["type"] = types
        return blank

    def read(self, units: Any) -> Units:
        """A copy of a FracasUnits."""
        if units.count > len(self._types):
            self._types += [text_of(u.type) for u in units.items[len(self._types) : units.count]]
        if units.count != len(self._blank):
            self._blank = self._make_blank()
        records = self._blank.copy()
        if units.count:
            memory = ffi.buffer(units.items, units.count * _LAYOUT.itemsize)
            records[_NAMES] = np.frombuffer(memory, _LAYOUT)
        return records.view(np.recarray)

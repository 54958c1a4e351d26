"""Load, step, command and copy ragdoll battles, with no window."""

from fracas._battle import Battle, Team
from fracas._catalog import UnitType, unit_types
from fracas._native import DataWarning, Error, lib, text_of

__all__ = ["TICKS_PER_SECOND", "Battle", "DataWarning", "Error", "Team", "UnitType", "unit_types"]
__version__: str = text_of(lib.fracas_version())

TICKS_PER_SECOND: int = lib.FRACAS_TICKS_PER_SECOND

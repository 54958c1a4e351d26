"""Python's values as libfracas takes them."""

import json
import os
import re
from collections.abc import Mapping
from numbers import Integral
from typing import TypeAlias

import numpy as np

from fracas._native import Error

PathLike: TypeAlias = str | os.PathLike[str]

INT_MAX = 2**31 - 1

# JSON lets these stand in a string, but YAML refuses them or reads them as line breaks.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def whole(name: str, value: object, least: int = 0, most: int = INT_MAX) -> int:
    """A whole number within a range."""
    if (
        isinstance(value, bool)
        or not isinstance(value, Integral)
        or not least <= int(value) <= most
    ):
        raise Error(f"{name}: '{value}' is not a whole number in {least}..{most}")
    return int(value)


def c_string(name: str, value: PathLike) -> bytes:
    """A path or a word."""
    try:
        encoded = os.fsencode(value)
    except (TypeError, UnicodeError) as error:
        raise Error(f"{name}: {error}") from None
    if b"\0" in encoded:
        raise Error(f"{name}: text cannot hold a NUL character")
    return encoded


def _plain(value: object) -> object:
    if isinstance(value, np.floating):
        return float(value)
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    raise TypeError(f"a file cannot hold a value of type {type(value).__name__}")


def document(name: str, value: object) -> bytes:
    """A dict as the text of a file. NaN and infinity pass, for the loader to refuse by name."""
    try:
        # YAML has no surrogate pairs, which is how JSON would escape an emoji.
        text = json.dumps(value, default=_plain, ensure_ascii=False)
        return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", text).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise Error(f"{name}: {error}") from None

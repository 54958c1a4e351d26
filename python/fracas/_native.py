"""libfracas, declared to cffi from its own header."""

import re
import warnings
from pathlib import Path
from typing import Any

import cffi

_FOLDER = Path(__file__).parent
_DECLARATION = re.compile(
    r"^(enum \{.*?;|typedef struct .*?^\} \w+;)|^FRACAS_API (.*?;)", re.MULTILINE | re.DOTALL
)

ffi: Any = cffi.FFI()
ffi.cdef("\n".join(map("".join, _DECLARATION.findall((_FOLDER / "fracas.h").read_text("utf-8")))))
lib: Any = ffi.dlopen(str(_FOLDER / "libfracas.so"))


class Error(Exception):
    """Bad input, with the message that the `fracas` command would print."""

    __module__ = "fracas"


class DataWarning(UserWarning):
    """Doubtful input that was loaded all the same, in the words of the `fracas` command."""

    __module__ = "fracas"


def text_of(pointer: Any) -> str:
    """A C string. File names in it need not be UTF-8."""
    raw: bytes = ffi.string(pointer)
    return raw.decode(errors="replace")


def check(succeeded: object) -> None:
    """Raises the library's last error unless a call succeeded."""
    if not succeeded:
        raise Error(text_of(lib.fracas_last_error()))


def warn(lines: Any, depth: int) -> None:
    """Issues each line of a C string as a warning, for the caller `depth` frames up."""
    check(lines)
    for line in filter(None, text_of(lines).split("\n")):
        warnings.warn(line, DataWarning, stacklevel=depth + 2)

"""The two builds of the program, and how to run and wait for them."""

import contextlib
import json
import os
import subprocess
import time
from pathlib import Path

PATIENCE = 240  # s

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["FRACAS_WINDOWS_BUILD_FOLDER"])
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
PROFILE = DRIVE / "users" / os.environ["USER"]
PLAYERS_FILES = PROFILE / "AppData/Roaming/fracas"
INSTALLED = DRIVE / "Игры και 遊び" / "Fracas ü"

WINDOWS = ["wine", str(INSTALLED / "fracas.exe")]
LINUX = [os.environ["FRACAS_PROGRAM"]]


def windows_path(path):
    return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


def only(paths):
    (path,) = paths
    return path


def run(*command, status=0):
    ended = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE,
    )
    assert status in (None, ended.returncode), ended.stderr + ended.stdout
    return ended


def start(*command):
    return subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    )


def result(*command):
    return json.loads(run(*command, "--json").stdout)


def await_true(condition):
    """Returns the first true value of a function."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return value


def running(program):
    """The ids of the processes of this Wine that have that name."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            named = (process / "comm").read_text(errors="replace").strip() == program
            if named and os.environb[b"WINEPREFIX"] in (process / "environ").read_bytes():
                found.append(int(process.name))
    return found


def install(folder):
    # The installer takes the rest of its command line, which must have no quotes.
    run("wine", only(BUILD.glob("*-setup.exe")), "/S", *f"/D={folder}".split(" "))

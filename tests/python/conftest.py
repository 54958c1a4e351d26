import json
import os
import subprocess

import pytest


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def program():
    """Runs `fracas`, and returns its JSON, or its message if it refuses."""

    def run(*arguments):
        command = [os.environ["FRACAS_PROGRAM"], *map(str, arguments), "--json"]
        ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        return ran.stderr.rstrip("\n") if ran.returncode else json.loads(ran.stdout)

    return run


@pytest.fixture
def duel():
    return {
        "teams": [
            {"units": [{"unit": "swordsman", "at": [-2.5, 0], "count": 3}]},
            {"units": [{"unit": "clubman", "at": [2.5, 0]}]},
        ]
    }

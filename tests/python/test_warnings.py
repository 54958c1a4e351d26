"""Warnings and packs, as Python meets them."""

import warnings
import zipfile
from pathlib import Path

import pytest

import fracas

FAULTS = Path(__file__).parent.parent / "faults" / "modding"


def test_a_doubtful_battle_warns_at_the_callers_line() -> None:
    with pytest.warns(fracas.DataWarning, match="7:13: warning: the unit 'archer' keeps") as caught:
        fracas.Battle(FAULTS / "redefined-bow.yaml")
    assert [warning.filename for warning in caught] == [__file__]


def test_a_doubtful_mod_warns_each_time_that_it_is_used() -> None:
    for _ in range(2):
        with pytest.warns(fracas.DataWarning, match="is not read") as caught:
            fracas.unit_types(FAULTS / "skipped")
        assert [warning.filename for warning in caught] == [__file__] * 5


def test_a_doubtful_command_warns_once() -> None:
    battle = fracas.Battle("demo")
    spawn = {"unit": {"extends": "archer", "weapon": {"cooldown": 1}}, "at": [0, 0]}
    with pytest.warns(fracas.DataWarning, match="extends: bow"):
        battle.command({"team": 0, "spawn": spawn})
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        battle.command({"unit": 0, "shove": [1, 0, 0]})


def test_a_pack_is_a_mod(tmp_path: Path) -> None:
    pack = tmp_path / "ogres.zip"
    for cost in (123, 4567):
        with zipfile.ZipFile(pack, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("ogres/units/ogre.yaml", f"cost: {cost}")
        assert fracas.unit_types(pack)["ogre"].cost == cost
    with zipfile.ZipFile(pack, "a") as archive:
        archive.writestr("../ogre.yaml", "")
    with pytest.raises(fracas.Error, match="leads out of the pack's folder"):
        fracas.unit_types(pack)

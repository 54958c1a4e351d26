"""Bad input raises fracas.Error, and harms nothing."""

from pathlib import Path

import numpy as np
import pytest

import fracas

ENDLESS = {}
ENDLESS["unit"] = ENDLESS


@pytest.mark.parametrize(
    ("method", "argument", "message"),
    [
        ("command", {"unit": 4, "kill": True}, "no unit 4"),
        ("command", {"unit": 2**70, "kill": True}, "unit"),
        ("command", {"unit": 0, "shove": [float("nan"), 0, 0]}, "shove.*NaN"),
        ("command", {"unit": 0, "shove": np.array([0, -np.inf, 0])}, "shove.*Infinity"),
        ("command", {"unit": 0, "control": {"aim": np.full(3, np.nan, "f4")}}, "aim.*NaN"),
        ("command", {"unit": 0, "shove": {1, 2, 3}}, "type set"),
        ("command", {"message": "a\0b"}, "NUL"),
        ("command", {"message": "\ud800"}, "surrogate"),
        ("command", ENDLESS, "Circular"),
        ("command", None, "command"),
        ("command", "{unit: 0, kill: true}", "must be a dict.*not str"),
        ("command", [{"unit": 0, "kill": True}], "must be a dict.*not list"),
        ("step", -1, "ticks"),
        ("step", 1.5, "ticks"),
        ("step", float("nan"), "ticks"),
        ("step", 2**40, "ticks"),
        ("save", "no/such/folder.yaml", "cannot write"),
        ("save", "a\0.yaml", "NUL"),
    ],
)
def test_a_bad_call_leaves_the_battle_as_it_was(duel, capfd, method, argument, message):
    battle, untouched = fracas.Battle(duel), fracas.Battle(duel)
    battle.step(10)
    with pytest.raises(fracas.Error, match=message):
        getattr(battle, method)(argument)
    battle.step(20)
    untouched.step(30)
    assert battle.hash == untouched.hash
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("source", ["bäd.yaml", "missing.yaml", "dmeo"])
def test_a_bad_file_gets_the_commands_message(program, source):
    Path("bäd.yaml").write_text("seed: .nan\nteams: [{units: [{unit: swordman, at: [0, 0]}]}]\n")
    with pytest.raises(fracas.Error) as raised:
        fracas.Battle(source)
    assert str(raised.value) == program("run", source)


def test_a_replay_is_not_mistaken_for_badly_saved_text(program):
    program("run", "demo", "--seconds", 0.1, "--record", "fight.replay")
    with pytest.raises(fracas.Error, match="a binary file, not YAML"):
        fracas.Battle("fight.replay")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"source": {"teams": [{}], "time_limit": float("inf")}}, "time_limit"),
        ({"source": 7}, "battle"),
        ({"source": "demo\0"}, "NUL"),
        ({"seed": -1}, "seed"),
        ({"seed": 2**32 + 1}, "seed"),
        ({"threads": 0}, "threads"),
        ({"solver": "bullet"}, "no solver 'bullet'"),
        ({"data": ["nowhere"]}, "no folder 'nowhere'"),
        ({"data": 7}, "data"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(fracas.Error, match=message):
        fracas.Battle(**{"source": "demo", **options})

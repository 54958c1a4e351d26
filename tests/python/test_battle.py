"""The package gives what the command gives."""

import copy
import json
import os
import pickle
import shutil
from pathlib import Path
from types import MappingProxyType

import numpy as np
import pytest

import fracas


def lines_of(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def test_the_hash_is_that_of_a_run_as_long(program):
    battle = fracas.Battle("demo", seed=7, threads=2, solver="ode")
    battle.step(120)
    assert battle.result is None
    assert battle.ticks == 120
    assert battle.hash == program("run", "demo", "--seed", 7, "--seconds", 2)["hash"]


def test_the_solver_is_replaced_and_saved(program, duel):
    battle = fracas.Battle({**duel, "time_limit": 0.2}, solver="crowd")
    battle.step(10**6)
    battle.save("saved.yaml")
    assert battle.result["solver"] == "crowd"
    assert battle.hash == program("run", "saved.yaml")["hash"]
    other = fracas.Battle(Path("saved.yaml"), solver="ode")
    other.step(10**6)
    assert other.hash == program("run", "saved.yaml", "--solver", "ode")["hash"] != battle.hash


@pytest.mark.parametrize(("seed", "rules"), [(0, "classic"), (1, "gritty"), (2, "brawl")])
def test_events_and_the_result_are_those_of_the_command(program, duel, seed, rules):
    Path("duel.yaml").write_text(json.dumps({**duel, "rules": rules, "time_limit": 12}))
    expected = program("run", "duel.yaml", "--seed", seed, "--events", "events.jsonl")
    battle = fracas.Battle(Path("duel.yaml"), seed=seed)
    events = battle.step(0) + battle.step(101) + battle.step(10**6) + battle.step()
    assert any(event["type"] == "hit" for event in events)
    assert events == lines_of("events.jsonl")
    result = battle.result
    assert result.pop("timing").keys() == expected.pop("timing").keys()
    assert result == expected
    assert [team.alive for team in battle.teams] == [team["alive"] for team in result["teams"]]


def test_units_are_those_of_the_trace(program, duel):
    Path("duel.yaml").write_text(json.dumps(duel))
    program("run", "duel.yaml", "--trace", "trace.jsonl")
    battle = fracas.Battle("duel.yaml")
    seen = []
    for line in lines_of("trace.jsonl"):
        seen.append((battle.units(), line["units"]))
        battle.step()
    for units, traced in seen:
        assert units.id.tolist() == [unit["id"] for unit in traced]
        assert units.alive.tolist() == [unit["alive"] for unit in traced]
        np.testing.assert_allclose(units.health, [unit["health"] for unit in traced], 1e-6)
        np.testing.assert_allclose(units.com, [unit["points"]["com"] for unit in traced], 1e-6)
    assert units.team.tolist() == [0, 0, 0, 1]
    assert units.type.tolist() == ["swordsman"] * 3 + ["clubman"]
    assert units.condition[3] == 0


def test_units_grow_with_spawns_and_mounts(duel):
    battle = fracas.Battle(duel)
    assert len(battle.units()) == 4
    battle.command({"team": "Blue", "spawn": {"unit": "lancer", "at": [9, 9]}})
    battle.step(2)
    rider, mount = battle.units()[4:]
    assert (rider.type, rider.team, rider.carrier, rider.mount) == ("lancer", 1, 5, False)
    assert rider.cost == fracas.unit_types()["lancer"].cost
    assert mount.mount


def test_a_battle_may_have_no_units():
    battle = fracas.Battle({"teams": [{}], "map": {"extends": "flat", "size": [30, 20]}})
    assert battle.units().com.shape == (0, 3)
    assert battle.map_size == (30, 20)


@pytest.mark.parametrize("make_copy", [fracas.Battle.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(duel, make_copy):
    battle = fracas.Battle(duel)
    battle.step(30)
    same, shoved = make_copy(battle), make_copy(battle)
    shoved.command({"unit": 0, "shove": [0, 300, 0]})
    events = battle.step(10)
    hash_, units = battle.hash, battle.units()
    del battle
    shoved.step(10)
    assert shoved.units().velocity[0, 1] > units.velocity[0, 1] + 1
    assert (same.step(10), same.hash) == (events, hash_)
    with pytest.raises(TypeError, match="cannot be pickled"):
        pickle.dumps(same)


def test_a_saved_battle_repeats_the_fight(program, duel):
    battle = fracas.Battle(duel, seed=5)
    for command in [
        {"unit": 0, "control": {"move": [0.6, 0.8], "aim": [2, 0, 1.4], "attack": True}},
        {"unit": 1, "count": 2, "order": {"move_to": [0, 5]}},
        {"unit": 0, "control": None},
        {"unit": 1, "count": 2, "order": "attack"},
    ]:
        battle.step(23)
        battle.command(command)
    battle.step(10**6)
    battle.save(Path("fight é.yaml"))
    assert program("run", "fight é.yaml")["hash"] == battle.hash


@pytest.fixture
def on_a_height_map(duel):
    shutil.copy(Path(__file__).parents[2] / "data/maps/tarn.png", "hills.png")
    return fracas.Battle({**duel, "map": {"ground": {"image": "hills.png", "image_height": 1}}})


def test_a_height_map_is_saved_along_after_a_change_of_folder(program, on_a_height_map):
    on_a_height_map.step(30)
    os.mkdir("results")
    os.chdir("results")
    on_a_height_map.save("fight.yaml")
    assert program("run", "fight.yaml", "--seconds", 0.5)["hash"] == on_a_height_map.hash


@pytest.mark.parametrize("folder", [".", "results"])
def test_a_height_map_that_is_gone_is_named_once(on_a_height_map, folder):
    os.remove("hills.png")
    os.makedirs(folder, exist_ok=True)
    with pytest.raises(fracas.Error) as raised:
        on_a_height_map.save(Path(folder, "fight.yaml"))
    assert str(raised.value).count("hills.png: No such file") == 1
    assert not Path(folder, "fight.yaml").exists()


def test_numpy_values_and_tuples_are_plain_ones(duel):
    plain, fancy = fracas.Battle(duel, seed=3), fracas.Battle(duel, seed=np.int64(3))
    plain.command({"unit": 1, "shove": [100.5, 0.00001, 0]})
    plain.command({"unit": 0, "control": {"move": [0.5, 0], "attack": True}})
    fancy.command({"unit": np.uint8(1), "shove": (np.float32(100.5), np.longdouble(1e-5), 0)})
    control = MappingProxyType({"move": np.array([0.5, 0]), "attack": np.bool_(True)})
    fancy.command({np.str_("unit"): np.array(0), "control": control})
    assert plain.step(40) == fancy.step(np.int32(40))
    assert plain.hash == fancy.hash


@pytest.mark.parametrize("name", ["Röd 赤 🔥", 'a: "b" #\\ \t\n', "null", "\u200c\u200b\ufeff"])
def test_text_stays_text(duel, name):
    duel["teams"][0]["name"] = name
    battle = fracas.Battle({**duel, "time_limit": 0.1})
    battle.step(6)
    assert battle.teams[0].name == battle.result["teams"][0]["name"] == name


def test_control_characters_are_replaced(duel):
    duel["teams"][0]["name"] = "a\x7f\x85\u2028\u202e"
    with pytest.warns(fracas.DataWarning, match="acts on a terminal"):
        battle = fracas.Battle({**duel, "time_limit": 0.1})
    battle.step(6)
    assert battle.teams[0].name == battle.result["teams"][0]["name"] == "a????"


def test_a_mod_is_read_again_when_it_changes(program, duel):
    ogre = Path("möd/units/ogre.yaml")
    ogre.parent.mkdir(parents=True)
    duel["teams"][1]["units"][0]["unit"] = "ogre"
    for cost in (5, 60):
        ogre.write_text(f"{{extends: clubman, cost: {cost}}}")
        assert fracas.Battle(duel, data=[Path("möd")]).units().cost[3] == cost
    listed = program("list", "units", "--data", "möd")
    assert fracas.unit_types("möd") == {
        unit["id"]: (unit["name"], unit["faction"], unit["role"], unit["cost"]) for unit in listed
    }
    assert "ogre" not in fracas.unit_types()


def test_battles_share_a_catalog(duel, monkeypatch):
    fracas.Battle(duel)
    monkeypatch.setattr("fracas._catalog.Catalog", lambda _: pytest.fail("loaded again"))
    assert fracas.Battle(duel).ticks == 0

"""The Gymnasium environments. Debian lacks Gymnasium, so tests/check_wheel runs these."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import fracas
from fracas.gym import TeamEnv, UnitEnv

pytestmark = pytest.mark.filterwarnings("error")


def battle_of(ours, theirs, **keys):
    return {"teams": [{"units": ours}, {"units": theirs}], **keys}


def block(unit, x, y=0, **keys):
    return {"unit": unit, "at": [x, y], **keys}


def play(env, action, seed=1):
    """Repeats one action to the end; returns the total reward, terminated and truncated."""
    env.reset(seed=seed)
    total, ended = 0, (False, False)
    while not any(ended):
        observation, reward, *ended, _ = env.step(np.array(action, env.action_space.dtype))
        assert observation in env.observation_space
        total += reward
    return total, *ended


@pytest.mark.parametrize("name", ["fracas/Unit-v0", "fracas/Team-v0"])
def test_gymnasiums_own_check_passes(name):
    check_env(gymnasium.make(name).unwrapped)


def test_a_unit_walks_where_it_is_told():
    env = UnitEnv(battle_of([block("swordsman", 0)], [block("clubman", 30, order="idle")]))
    env.reset(seed=1)
    for _ in range(20):
        env.step(np.array([0, 1, 0, 1, -1, -1, -1], "f4"))
    unit = env.battle.units()[0]
    assert unit.com[1] > 2 > abs(unit.com[0])
    assert unit.facing == pytest.approx(np.pi / 2, abs=0.5)


@pytest.mark.parametrize("seed", [1, 2])
def test_shooting_pays_and_waiting_does_not(seed):
    env = UnitEnv(
        battle_of([block("archer", 0)], [block("clubman", 8, order="idle")], time_limit=25)
    )
    reward, terminated, truncated = play(env, [0, 0, 0, 0, 1, -1, -1], seed)
    assert (reward, terminated, truncated) == (pytest.approx(2), True, False)
    assert play(env, [0, 0, 0, 0, -1, -1, -1], seed) == (0, False, True)


def test_the_episode_ends_when_the_unit_dies():
    script = [{"time": 0.5, "unit": 1, "kill": True}]
    armies = battle_of([block("clubman", 0, count=2)], [block("clubman", 30)], script=script)
    env = UnitEnv(armies, unit=1)
    assert play(env, [1, 1, 1, 1, 1, 1, 1]) == (pytest.approx(-0.5), True, False)
    assert env.battle.result is None


def test_each_squad_follows_its_own_order():
    ours = [block("clubman", 0, 3, count=2), block("lancer", 0, -6), block("catapult", -10)]
    small = {"extends": "flat", "size": [60, 20]}
    env = TeamEnv(battle_of([block("clubman", 25, order="idle")], ours, map=small), team=1)
    assert env.action_space.shape == (3,)
    env.reset(seed=1)
    for _ in range(3):
        env.step(np.array([5, 2, 0]))  # toward +y, where the map ends; hold; as before
    com = env.battle.units().com
    assert com[1:3, 1].min() > 5
    assert np.linalg.norm(com[3, :2] - [0, -6]) < 2


def test_a_teams_win_is_rewarded_and_its_loss_punished():
    armies = battle_of([block("swordsman", -3, count=4)], [block("clubman", 3)])
    assert play(TeamEnv(armies), [1])[0] > 1
    assert play(TeamEnv(armies, team=1), [1])[0] < -1


@pytest.mark.parametrize("team", [0, 1])
def test_arrivals_are_no_reward_and_their_loss_is_a_share(team):
    script = [
        {"time": 0.5, "team": team, "spawn": block("clubman", 30, count=3, order="idle")},
        {"time": 0.5, "team": 1, "spawn": block("clubman", 40, order="idle")},
        {"time": 1.5, "unit": 1, "kill": True},
    ]
    env = TeamEnv(battle_of([block("clubman", 0, order="idle")], [], script=script))
    env.reset(seed=1)
    rewards = [env.step(np.array([0]))[1] for _ in range(2)]
    assert rewards == pytest.approx([0, 0.25 if team else -0.25])


@pytest.mark.parametrize(
    ("make", "action"),
    [
        (UnitEnv, [np.nan] * 7),
        (UnitEnv, [None] * 7),
        (UnitEnv, [0]),
        (TeamEnv, [0, 11]),
        (TeamEnv, [0.5, 0]),
        (TeamEnv, ["hold", "attack"]),
    ],
)
def test_a_bad_action_changes_nothing(make, action):
    env = make()
    before = env.battle.hash
    with pytest.raises(fracas.Error, match="action"):
        env.step(np.array(action))
    assert env.battle.hash == before


def test_a_unit_or_team_that_is_not_there_is_refused():
    with pytest.raises(fracas.Error, match="unit"):
        UnitEnv(unit=58)
    with pytest.raises(fracas.Error, match="team"):
        TeamEnv(team=2)

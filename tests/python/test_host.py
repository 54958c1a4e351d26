"""The library as a guest: locales, forks, threads, signals and the limits of memory."""

import locale
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import fracas


def run_python(code):
    """What a process of its own prints, which must be nothing on standard error."""
    ran = subprocess.run([sys.executable, "-Bc", code], capture_output=True, text=True, check=False)
    assert (ran.returncode, ran.stderr) == (0, "")
    return ran.stdout


def test_a_decimal_comma_changes_nothing(duel, monkeypatch):
    def fight(folder):
        # A new mod folder makes the shipped data load again.
        os.mkdir(folder)
        battle = fracas.Battle(duel, data=folder)
        battle.command({"unit": 0, "shove": [10.5, 0, 0]})
        events = battle.step(200)
        battle.save("saved.yaml")
        return events, battle.hash, Path("saved.yaml").read_text()

    expected = fight("point")
    subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./with_comma"], check=True)
    monkeypatch.setenv("LOCPATH", os.getcwd())
    before = locale.setlocale(locale.LC_NUMERIC)
    locale.setlocale(locale.LC_NUMERIC, "with_comma")
    try:
        assert fight("comma") == expected
        assert locale.localeconv()["decimal_point"] == ","
    finally:
        locale.setlocale(locale.LC_NUMERIC, before)


def test_a_fork_goes_on_with_a_threaded_battle():
    battles = [fracas.Battle("demo", threads=3)]
    battles[0].step(5)

    def go_on():
        both = [battles[0].copy(), battles.pop()]
        for battle in both:
            battle.step(10)
        return [battle.hash for battle in both]

    context = multiprocessing.get_context("fork")
    hashes = context.Queue()
    child = context.Process(target=lambda: hashes.put(go_on()), daemon=True)
    child.start()
    assert hashes.get(timeout=300) == go_on()


def test_threads_may_share_one_battle(duel):
    shared, alone = fracas.Battle(duel), fracas.Battle(duel)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: (shared.step(5), shared.copy(), shared.units()), range(20)))
    alone.step(100)
    assert shared.hash == alone.hash


def test_ctrl_c_stops_a_long_step_between_ticks():
    day = {"time_limit": 86400, "teams": [{"units": [{"unit": "clubman", "at": [0, 0]}]}]}
    battle, twin, ticks = fracas.Battle(day), fracas.Battle(day), 10**6
    # A test that is run in the background inherits an order to ignore the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT]).start()
        battle.step(ticks)
    assert battle.ticks < ticks
    twin.step(battle.ticks)
    assert battle.hash == twin.hash


MEASURED = """
import resource, fracas
def size():
    return int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
battle = fracas.Battle("demo", threads=2)
"""


@pytest.mark.parametrize(
    "command",
    [
        {"unit": 0, "control": {"move": [1, 0]}},
        {"message": "Onward"},
        {"time": 200, "team": "Red", "spawn": {"unit": "clubman", "at": [0, 0]}},
    ],
)
def test_a_command_keeps_little_more_than_its_line_in_the_log(command):
    code = f"""
before = size()
for _ in range(3000):
    battle.command({command})
print((size() - before) // 3000)"""
    assert int(run_python(MEASURED + code)) < 2000


def test_dropped_battles_are_released():
    code = """
def churn():
    for _ in range(100):
        battle.copy()
    return size()
print(-churn() + churn())"""
    assert int(run_python(MEASURED + code)) < 1e6


def test_a_hash_that_finds_no_memory_is_an_error_and_no_exit():
    code = """
import ctypes
from fracas._native import lib
cue = {"when": {"team": "blue", "alive_below": 1}, "message": "Done"}
battle = fracas.Battle({"extends": "demo", "script": [cue]})
battle.step()
before, take_hash, malloc = battle.hash, lib.fracas_battle_hash, ctypes.CDLL(None).malloc
limits = resource.getrlimit(resource.RLIMIT_AS)
resource.setrlimit(resource.RLIMIT_AS, (size(), limits[1]))
while malloc(1024):
    pass
starved = take_hash(battle._handle)
resource.setrlimit(resource.RLIMIT_AS, limits)
print(starved, battle.hash == before)"""
    assert run_python(MEASURED.replace(", threads=2", "") + code) == "0 True\n"


def test_running_out_of_memory_loses_one_battle_and_no_more():
    code = """
spare = battle.copy()
battle.command({"team": "Red", "spawn": {"unit": "clubman", "at": [0, 0], "count": 5000}})
limits = resource.getrlimit(resource.RLIMIT_AS)
resource.setrlimit(resource.RLIMIT_AS, (size() + 5 * 2**20, limits[1]))
for attempt in (lambda: battle.step(3), battle.units):
    try:
        attempt()
    except fracas.Error as error:
        print(error)
del battle
resource.setrlimit(resource.RLIMIT_AS, limits)
spare.step(3)
print(spare.ticks)"""
    first, second, ticks = run_python(MEASURED + code).splitlines()
    assert first == "out of memory"
    assert "can only be destroyed" in second
    assert ticks == "3"

"""Soak and balance, whose workers start afresh on Windows."""

import contextlib
import json
import os
import signal
from pathlib import Path

import pytest
from machines import LINUX, PATIENCE, WINDOWS, await_true, result, run, running, start

BATTLES = 8
SOAK = ("soak", "--battles", str(BATTLES), "--seed", "3", "--jobs", "2", "--solver", "crowd")


def records(folder):
    journal = Path(folder, "journal.jsonl")
    lines = journal.read_text().split("\n")[1:-1] if journal.exists() else []
    return sorted(map(json.loads, lines), key=lambda record: record["task"])


def freeze_if_waiting(process):
    """Wine 8 deadlocks on a SIGINT that comes while it forks. It waits in read, system call 0."""
    process.send_signal(signal.SIGSTOP)
    os.waitpid(process.pid, os.WUNTRACED)
    waiting = Path(f"/proc/{process.pid}/syscall").read_text().startswith("0 ")
    if not waiting:
        process.send_signal(signal.SIGCONT)
    return waiting


def hearers_of_ctrl_c(leader):
    hearers = []
    for process in running("fracas.exe"):
        with contextlib.suppress(ProcessLookupError):
            hearers += [process] * (os.getpgid(process) == leader.pid)
    return hearers


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    out = tmp_path_factory.mktemp("soak")
    run(*LINUX, *SOAK, "--out", out)
    return records(out)


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT], ids=["kill", "ctrl-c"])
def test_a_soak_that_is_stopped_resumes_and_finds_what_linux_does(stop, unbroken):
    soak = start(*WINDOWS, *SOAK, "--out", "итоги 一")
    await_true(lambda: len(running("fracas.exe")) >= 3)
    await_true(lambda: records("итоги 一"))
    await_true(lambda: freeze_if_waiting(soak))  # or it could finish meanwhile
    assert "another run" in run(*WINDOWS, *SOAK, "--out", "итоги 一", status=2).stderr
    assert hearers_of_ctrl_c(soak) == [soak.pid]
    os.killpg(soak.pid, stop)
    soak.send_signal(signal.SIGCONT)
    said = soak.communicate(timeout=PATIENCE)[1]
    assert stop == signal.SIGKILL or "The same command resumes" in said
    await_true(lambda: not running("fracas.exe"))
    assert 0 < len(records("итоги 一")) < BATTLES
    run(*WINDOWS, *SOAK, "--out", "итоги 一")
    assert records("итоги 一") == unbroken


def test_a_named_battle_is_soaked_on_the_solver_that_is_asked_for():
    Path("бой 一.yaml").write_text(
        "{time_limit: 5, teams: [{units: [{unit: clubman, at: [-2, 0]}]},"
        " {units: [{unit: archer, at: [2, 0]}]}]}"
    )
    for name, program in (("windows", WINDOWS), ("linux", LINUX)):
        run(*program, "soak", "бой 一.yaml", "--solver", "crowd", "--out", name)
    assert records("windows") == records("linux") != []


def test_balance_agrees_with_linux_and_warns_once():
    Path("мод/units").mkdir(parents=True)
    Path("мод/units/brute.yaml").write_text("{extends: clubman, health: 200}")
    Path("мод/units/stray.json").write_text("{}")
    balance = ("balance", "brute", "archer", "--data", "мод", "--seeds", "2", "--budget", "400")
    balance += ("--solver", "crowd", "--jobs", "2", "--out")
    assert run(*WINDOWS, *balance, "windows").stderr.count("stray.json") == 1
    result(*LINUX, *balance, "linux")
    assert len(records("linux")) == 4
    assert records("windows") == records("linux")


@pytest.mark.parametrize("edit", ["{extends: clubman, health: 9}", "{extends: ["])
def test_a_mod_that_is_edited_meanwhile_stops_the_run_and_is_blamed_on_no_fight(edit):
    Path("mod/units").mkdir(parents=True)
    Path("mod/units/brute.yaml").write_text("extends: clubman")
    arguments = ("brute", "archer", "--data", "mod", "--seeds", "500", "--budget", "200")
    balance = start(*WINDOWS, "balance", *arguments, "--jobs", "1", "--out", "out")
    await_true(lambda: records("out"))
    Path("mod/units/brute.yaml").write_text(edit)
    said = balance.communicate(timeout=PATIENCE)[1]
    assert balance.returncode and "Stopped with" in said
    assert "has changed" in said or "brute.yaml" in said
    assert not any("error" in record for record in records("out"))

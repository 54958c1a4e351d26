"""The installed game in its window, with real clicks and keys."""

import json
import os
import shutil
import socket
from pathlib import Path

import numpy as np
import pytest
from machines import (
    BUILD,
    INSTALLED,
    LINUX,
    PATIENCE,
    PLAYERS_FILES,
    PROFILE,
    WINDOWS,
    await_true,
    only,
    result,
    run,
    running,
    start,
    windows_path,
)
from screen import WIDTH, Window, find_windows, photograph

GREEN, YELLOW, RED, CREAM = (127, 212, 92), (255, 201, 63), (229, 91, 69), (255, 247, 230)
PALE_GREEN = (197, 231, 168)

# A place in the window, and the colour by which a screen is known there.
PLACING = (572, 40), GREEN
SAVING = (760, 435), GREEN
OPENING = (260, 178), YELLOW
MY_BATTLES = (260, 178), (255, 255, 255)
WATCHING = (450, 33), RED
WORKSHOP = (1075, 660), GREEN
MAP_TILES = (1050, 540), CREAM
MAP_EDITOR = (795, 33), GREEN
LEVEL_MAKER = (950, 86), YELLOW
PROVED = (1030, 372), GREEN
EXPORTED = (690, 430), GREEN
INVITING = (540, 497), GREEN
GUEST_IS_READY = (900, 40), PALE_GREEN
MATCH_OVER = (910, 655), GREEN

LAUNCHER = ["wine", str(INSTALLED / "Play Fracas.exe")]


@pytest.fixture(autouse=True)
def new_player(request):
    run("xdotool", "mousemove", "640", "400")  # a button under it has another colour
    yield
    photograph(BUILD / f"{request.node.name}.png")
    run("wine", "taskkill", "/f", "/im", "fracas.exe", status=None)
    await_true(lambda: not running("fracas.exe"))
    for folder in PROFILE.glob("AppData/*/fracas"):
        shutil.rmtree(folder)


def await_file(pattern, folder=PLAYERS_FILES):
    return only(await_true(lambda: list(folder.glob(pattern))))


def open_game():
    game = start(*LAUNCHER)
    window = Window()
    window.await_colour(*PLACING)
    return game, window


def test_a_battle_is_placed_saved_opened_again_and_fought():
    game, window = open_game()
    window.click(560, 380)
    window.click(720, 380)
    window.click(134, 33)
    window.await_colour(*SAVING)
    window.type("Who? Me")
    window.press("Return")
    saved = await_file("battles/*.yaml")
    assert saved.name == "Who- Me.yaml"
    assert [team["units"] for team in result(*LINUX, "run", saved)["teams"]] == [1, 1]
    window.close()
    assert game.wait(PATIENCE) == 0

    game, window = open_game()
    window.click(84, 33)
    window.await_colour(*OPENING)
    window.click(432, 175)
    window.await_colour(*MY_BATTLES)
    window.click(400, 245)
    window.await_colour(*PLACING)
    window.click(640, 40)
    window.await_colour(*WATCHING)
    window.press("ctrl+s")
    run(*LINUX, "check", await_file("replays/Who- Me*.replay"))


def test_the_demo_is_seen_heard_and_photographed():
    heard = Path(os.environ["FRACAS_HEARD"])
    heard.unlink(missing_ok=True)
    start(*LAUNCHER, "demo")
    window = Window()
    window.await_colour(*WATCHING)
    await_true(lambda: heard.exists() and np.fromfile(heard, np.uint8).any())
    window.click(640, 300)
    window.press("F12")
    assert await_file("Pictures/Fracas/*.png", PROFILE).stat().st_size > 10000


def test_the_editors_save_what_linux_loads():
    _, window = open_game()
    window.click(1190, 215)
    window.await_colour(*WORKSHOP)
    window.press("ctrl+s")
    await_file("mods/workshop/units/*.yaml")
    window.press("Escape")
    window.await_colour(*PLACING)
    window.click(1190, 255)
    window.await_colour(*MAP_TILES)
    window.press("Escape")
    window.await_colour(*MAP_EDITOR)
    window.click(640, 400)
    window.press("ctrl+s")
    await_file("mods/workshop/maps/*.yaml")
    run(*LINUX, "check", "--data", PLAYERS_FILES / "mods/workshop", "--strict")


def test_a_level_is_made_proved_exported_and_shown_in_its_folder():
    _, window = open_game()
    for place in ((560, 380), (560, 340), (560, 420), (520, 380), (720, 380)):
        window.click(*place)
    window.click(1190, 295)
    window.await_colour(*LEVEL_MAKER)
    window.click(780, 665)
    window.await_colour(*PLACING)
    window.click(640, 40)
    window.await_colour(*PROVED)
    window.click(1030, 390)
    window.await_colour(*LEVEL_MAKER)
    window.click(1015, 33)
    window.await_colour(*EXPORTED)
    pack = await_file("exports/*.zip")
    (level,) = result(*LINUX, "prove", "my_campaign", "--data", pack, "--seeds", "1")["levels"]
    assert level["verdict"] == "won"
    window.click(520, 435)
    await_true(lambda: find_windows("--name", "^exports$"))
    run("wine", "taskkill", "/im", "explorer.exe", status=None)


def test_a_match_is_hosted_in_the_window_for_a_guest_on_linux():
    Path("дуэль.yaml").write_text(
        "{time_limit: 8, teams: [{units: [{unit: clubman, at: [-2, 0]},"
        " {unit: clubman, at: [-2, 1]}]}, {units: [{unit: clubman, at: [2, 0]}]}]}"
    )
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = str(spare.getsockname()[1])
    code = ("--code", "7G2M-XQ4T")
    start(*WINDOWS, "host", "дуэль.yaml", "--bind", "127.0.0.1", "--port", port, *code)
    window = Window()
    window.await_colour(*INVITING)
    guest = start(*LINUX, "join", f"127.0.0.1:{port}", *code, "--headless", "--json")
    try:
        window.await_colour(*GUEST_IS_READY)
        window.click(680, 280)
        window.click(640, 40)
        fought = json.loads(guest.communicate(timeout=PATIENCE)[0])
    finally:
        guest.kill()
    assert guest.returncode == 0  # which a mismatch of hashes would not give
    assert [team["units"] for team in fought["teams"]] == [3, 1]
    window.await_colour(*MATCH_OVER)


def test_a_replay_opens_as_by_a_double_click(here):
    run(*LINUX, "run", "demo", "--seconds", "60", "--record", "бой 一.replay")
    # Windows joins the user's associations to the machine's, and Wine does not.
    run("wine", "reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
    start("wine", "start", windows_path(here / "бой 一.replay"))
    Window().await_colour(*WATCHING)


@pytest.mark.parametrize("program", ["fracas.exe", "Play Fracas.exe"])
def test_a_double_click_leaves_no_console_open(program):
    start("wine", "start", windows_path(INSTALLED / program))
    window = Window()
    window.await_colour(*PLACING)
    assert find_windows("--class", r"\.exe$") == [window.id]


def test_the_window_fits_a_screen_that_is_scaled_up():
    scale = ("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/f")
    run(*scale, "/t", "REG_DWORD", "/d", "144")
    try:
        start(*LAUNCHER)
        window = Window()
        await_true(lambda: WIDTH < window.far_corner()[0] <= 1400 and window.far_corner()[1] <= 900)
    finally:
        run(*scale, "/t", "REG_DWORD", "/d", "96")


def test_the_launcher_shows_why_the_game_did_not_open():
    game = start(*LAUNCHER, "--threads", "0")
    (box,) = await_true(lambda: find_windows("--class", "^play fracas.exe$"))
    run("xdotool", "mousemove", "--window", box, "20", "20", "click", "1", "key", "Return")
    assert game.wait(PATIENCE) == 2

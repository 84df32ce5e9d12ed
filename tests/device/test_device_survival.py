"""The console outlives any game, and what was saved outlives the power and the release."""

import pytest

from monocade.storage.log import CAPACITY, ERASED
from tests.rig import moves
from tests.rig.device import Device, with_heap, with_probe
from tests.rig.tour import Tour
from tests.rig.twin import Twin

# Version 1.0 wrote this: a setting, a signed score, two games' options and an unfinished game.
_RELEASED_SAVES = (
    b"MC\x01\x0f\x0c\x00console/optionsbrightness=2B\xfe;\x00"
    b"MC\x01\r\t\x00snake/optionsarena=box\x9d\xb6\xeb\x00"
    b"MC\x01\x10\x0f\x00snake/scores/box\x02\x00\x00\x00AAA\x07speed 4zku\x00"
    b"MC\x01\x10\x0f\x00snake/scores/box\x02\x00\x00\x00BCA\x07speed 4\x96M\xf9\x00"
    b"MC\x01\x10\x03\x00console/initialsBCA}Si\x00"
    b"MC\x01\r\x0e\x00mines/optionslevel=beginner\x7f\x9c\xbe\x00"
    b"MC\x01\x10~\x00mines/unfinishedlevel=beginner\nsize=auto\nmines=auto\nguessing=off\n"
    b"countdown=off\x00\x01\x01\x04\x04\x08\x00\xce\x01\x00\x04\x01 \x00\x10\x00\x00\x00\x04\x01"
    b"\x00\x00\x02\x00\x02\x00B\x00\x00\x00\xc0\x01\xe0\x01\xf8\x01\xf8\x00\xfc\x01\xfc\x01\xfc"
    b"\x01\xbc\x01\x00\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
    b"\xe4O\x9c\x00"
)
_RELEASED_BOARD = """
    ########F ######111 #####2100 ###211011 ###10001# ##2100011 ##2000000 ##3001110 ##2001#10
"""


@pytest.fixture(scope="module")
def device(build, board, files):
    """It has a small heap, which fills sooner."""
    device = Device(build, board, with_heap(with_probe(files), 140_000), lockstep=True)
    device.turn()
    return device


def misbehave(device, fault):
    """Return the heap that was free while the game still behaved."""
    free = device.ask("shell.start('unruly', {})\nfree_heap()")
    device.wait(30)
    device.serial.clear()
    device.ask(f"shell.play.session.game.fault = {fault!r}")
    return free


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        ("list", "MemoryError"),
        ("chain", "MemoryError"),
        ("global", "MemoryError"),
        ("drawing", "MemoryError"),
        ("recursion", "RuntimeError"),
        ("exit", "SystemExit"),
    ],
)
def test_a_game_that_fails_is_given_up_and_its_memory_comes_back(device, fault, error):
    free = misbehave(device, fault)
    device.wait(1000)
    heading, text = device.ask("shell.scene.heading, shell.scene.text")
    assert heading == "The game crashed"
    assert error in text
    # CircuitPython may have had no room for a traceback.
    assert error == "MemoryError" or text.startswith("unruly.py line")
    device.tap("a")
    assert device.scene() == "Launcher"
    assert device.ask("free_heap()") > free - 5000  # The launcher takes some.


def test_a_leak_that_cannot_be_released_restarts_the_board(device):
    misbehave(device, "foreign")
    for _ in range(4):  # What the game's code took may last for the crash page and the launcher.
        device.wait(1000)
        if "soft reboot" in device.serial.text:
            break
        device.tap("a")
    assert "soft reboot" in device.serial.text
    assert device.scene() == "Launcher"


@pytest.mark.parametrize("how", ["Ctrl-C", "reload"])
def test_the_computer_can_stop_a_game_that_never_returns(device, how):
    """`supervisor.reload` raises what a write to the drive does."""
    device.ask(f"""
import supervisor
shell.start('recorder', {{}})
def spin(keys):
    print('spin' + 'ning')
    while True:
        {"supervisor.reload()" if how == "reload" else "pass"}
shell.play.session.game.tick = spin""")
    device.serial.clear()
    device.serial.wait_for("spinning")
    if how == "Ctrl-C":
        device.serial.type("\x03")
        device.serial.wait_for("Press any key")
        assert "KeyboardInterrupt" in device.serial.text
        device.serial.type("\x04")
    device.serial.wait_for("soft reboot")
    assert device.scene() == "Launcher"


def test_paused_games_continue_after_a_power_cut(build, board, files, games):
    twin = Twin(build, board, files, games)
    twin.start("mines")
    twin.press("a")
    moves.settle(twin)
    moves.move_cursor(twin, *moves.nearest_cell(twin.game, twin.game.round.field.mines))
    twin.press("b")
    left = {"Minesweeper": twin.game.report()}
    assert "F" in "".join(left["Minesweeper"]["board"])
    twin.press("b", ticks=90)  # A pause that lasts is saved.
    twin.start("snake", arena="box", speed=9)
    twin.press("up")
    moves.eat(twin)
    twin.press("b")
    left["Snake"] = twin.game.report()
    twin.wait(40)

    again = Twin(build, board, files, games, nvm=twin.device.nvm, noise=1)
    assert again.seed != twin.seed, "each power-on should give different games"
    tour = Tour(again)
    for title, report in left.items():
        again.open(title)
        tour.choose("Continue")
        again.wait(30)
        assert again.game.report() == report
        assert again.device.ask("bytes(shell.play.session.game.save())") == again.game.save()
    assert again.device.ask("shell.play.session.game.score") == 1


def test_the_saves_of_version_1_0_open_whole(build, board, files, games):
    twin = Twin(build, board, files, games, nvm=_RELEASED_SAVES.ljust(CAPACITY, ERASED))
    ask = twin.device.ask
    assert ask("shell.settings['brightness']") == 2
    twin.open("Snake")
    assert twin.shell.scene.card[1:3] == ("box", "best 2")
    twin.open("Minesweeper")
    twin.press("a")
    moves.settle(twin)
    report = twin.game.report()
    assert ask("bytes(shell.play.session.game.save())") == twin.game.save()
    assert (report["board"], report["cursor"]) == (_RELEASED_BOARD.split(), [8, 0])
    assert ask("shell.play.session.game.score") > 412
    assert ask("shell.play.scores.entries('snake', 'box')") == [(2, "BCA", "speed 4")]
    assert ask("shell.play.scores.initials()") == "BCA"

"""The console outlives any game."""

import pytest

from tests.rig.device import Device, with_heap, with_probe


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
    assert error == "MemoryError" or ", in turn\n" in device.serial.text.replace("\r", "")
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

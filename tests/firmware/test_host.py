"""The real loop on a host that has no board, bus or displayio."""

import subprocess
import sys
from pathlib import Path

from monocade.input import BUTTONS, MENU, RIGHT, A
from monocade_emulator.machine.machine import Machine
from tests.firmware.bare_host import BareHost, start


def test_it_shows_sounds_and_saves_what_a_board_does():
    host = BareHost()
    loop = start(host)
    machine = Machine(storage=bytearray(host.storage))
    pictures, tones = set(), set()
    for button in (A, A, RIGHT, MENU):  # Snake starts, and is paused, which saves it.
        for down, turns in ((True, 3), (False, 150)):
            host.events.append((list(BUTTONS.values()).index(button), down))
            machine.set_button(button, down)
            for _ in range(turns):
                loop.turn()
                machine.tick()
                assert (host.picture, host.tone) == (machine.picture(), machine.hardware.tone)
                pictures.add(bytes(host.picture))
                tones.add(host.tone)
    assert len(pictures) > 10
    assert len(tones) > 2
    assert host.storage == machine.hardware.storage != BareHost().storage


def test_it_loads_nothing_of_boards_or_their_parts():
    code = (
        "import sys; from tests.firmware.bare_host import BareHost, start;"
        "start(BareHost()).turn(); print(*sys.modules)"
    )
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    parts = ("monocade_boards", "monocade_emulator", "monocade_firmware.panels.")
    parts += ("monocade_firmware.inputs", "monocade_firmware.hosts")
    assert [name for name in loaded if name.startswith(parts)] == ["monocade_firmware.panels.panel"]

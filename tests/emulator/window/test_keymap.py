from pathlib import Path

import pygame
import pytest

from monocade_emulator.errors import CommandError
from monocade_emulator.window import keymap


def test_the_users_file_changes_only_what_it_names(sdl):
    keymap.default_path().parent.mkdir(parents=True)
    text = (
        '[Keys]\r\nA = ["J", "Enter"]\r\nrewind = "x"\r\nmute = []\r\n[gamepad]\r\nb = "back"\r\n'
    )
    keymap.default_path().write_bytes(text.encode("utf-8-sig"))
    keys = keymap.load()
    legends = {action: keys.legends(action) for action in ("a", "rewind", "b", "mute", "up2")}
    assert legends == {"a": ["J", "Enter"], "rewind": ["X"], "b": [], "mute": [], "up2": ["W"]}
    assert keys.gamepad[pygame.CONTROLLER_BUTTON_BACK] == "b"
    assert pygame.CONTROLLER_BUTTON_B not in keys.gamepad


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[keys]\na = z", "line 2"),
        ('a = "z"', r"'a' belongs under \[keys\]"),
        ("keys = 3", "on a line of its own"),
        ('[keys]\njump = "z"', "no action 'jump'"),
        ('[keys]\na = "any"', "no key 'any'"),
        ('[keys]\na = "q"\nb = "Q"', "both a and b"),
        ('[gamepad]\na = "z"', "no gamepad button 'z'"),
    ],
)
def test_a_mistake_is_named(workdir, text, cause):
    Path("k.toml").write_text(text)
    with pytest.raises(CommandError, match="k.toml: .*" + cause):
        keymap.load(Path("k.toml"))

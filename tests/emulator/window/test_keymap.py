import re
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


def test_every_action_has_a_key_that_a_mac_does_not_keep_for_itself(sdl):
    keys = keymap.defaults()
    for action in keymap.DEFAULT_KEYS:
        assert [key for key in keys.legends(action)[:2] if not re.fullmatch(r"F\d+", key)], action


def test_a_file_that_gives_the_letters_other_jobs_keeps_them(workdir):
    Path("k.toml").write_text('[keys]\nfreeze = "p"\na = "k"\nb = "l"\nleft2 = "f"\n')
    keys = keymap.load(Path("k.toml")).keys
    found = [keys[keymap.SCANCODES[name]] for name in ("p", "k", "l", "f", "escape", "f11")]
    assert found == ["freeze", "a", "b", "left2", "menu", "fullscreen"]

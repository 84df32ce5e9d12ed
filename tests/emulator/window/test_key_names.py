from pathlib import Path

import pygame
import pytest

from monocade.input import named
from monocade_emulator.window import keymap
from monocade_emulator.window.key_names import KeyNames
from tests.emulator.support import live, write_game

PROMPTER = """
from monocade.game import Game
from monocade.input import named

class Prompter(Game):
    frame_ticks = 0

    def draw(self, screen):
        self.prompt = named("PRESS A")
"""


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Hold A", "Hold Z"),
        ("A B", "Z X"),
        ("B, right click", "X, right click"),
        ("Pad, Pad 2", "Arrows, WASD"),
        ("PRESS A, OR STEER PAD 2", "PRESS Z, OR STEER WASD"),
        ("Tap pad", "Tap Arrows"),
        ("Left/Right", "Left/Right"),
        ("ABBA has a paddle", "ABBA has a paddle"),
    ],
)
def test_buttons_get_the_names_of_the_default_keys(sdl, text, shown):
    assert KeyNames(keymap.defaults(), lambda: False)(text) == shown


def test_the_names_follow_the_users_file(sdl):
    keys = 'a = "space"\nb = []\nup = "i"\nleft = "j"\ndown = "k"\nright = "l"\nup2 = "tab"'
    Path("k.toml").write_text(f'[keys]\n{keys}\n[gamepad]\na = ["b", "y"]\nb = "a"\n')
    names = KeyNames(keymap.load(Path("k.toml")), lambda: False)
    assert names("A B Up+Down Pad, Pad 2") == "Space B I+K IJKL, Pad 2"
    names.on_gamepad = True
    assert names("A B Up+Down Pad") == "B A Up+Down Pad"


def test_a_letter_is_not_offered_where_it_would_be_typed(sdl):
    assert KeyNames(keymap.defaults(), lambda: True)("A: done") == "Enter: done"


def test_a_games_prompt_follows_the_device_that_was_used_last(open_window):
    assert named("PRESS A") == "PRESS A"
    window = open_window(live(write_game(PROMPTER)))
    prompts = [window.run.machine.game.prompt]
    button = pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=0)
    for event in (button, pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_UP, mod=0)):
        pygame.event.post(event)
        window.turn(1)
        prompts.append(window.run.machine.game.prompt)
    assert prompts == ["PRESS Z", "PRESS A", "PRESS Z"]

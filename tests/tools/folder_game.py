"""A game in a folder, with a module, a sub-folder and pictures."""

from pathlib import Path

from PIL import Image

GAME = """\
from monocade.game import Cartridge, Game
from monocade.input import A
from . import art
from .levels.first import LENGTH, share


class Quest(Game):
    title = "The Quest"
    cartridge = Cartridge(icon="art/icon.png")
    frame_ticks = 1

    def tick(self, keys):
        if keys.pressed & A:
            self.score = share(0)

    def draw(self, screen):
        screen.sprite(art.HERO, 0, 0)
        screen.fill(0, 8, LENGTH, 1)
"""
FILES = {
    "game.py": GAME,
    "art.py": 'from monocade.sprite import Sprite\n\nHERO = Sprite("art/hero.png")\n',
    "levels/first.py": "LENGTH = 5\n\n\ndef share(among):\n    return LENGTH // among\n",
    "test_quest.py": "import pytest\n",
    "make_levels.py": "import pathlib\n",
    ".hidden.py": "secret\n",
    "__pycache__/game.cpython-311.pyc": "stale",
}
HERO = "#..# .##. ##.."
ICON = "########## #........# #.#.##.#.# ##########"


def save_picture(path, art):
    """Save text art as a PNG, in which anything but `#` and `.` is transparent."""
    rows = art.split()
    colours = {"#": (255, 240, 200, 255), ".": (20, 20, 90, 255)}
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    image.putdata([colours.get(pixel, (255, 255, 255, 0)) for pixel in "".join(rows)])
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    image.save(path, "PNG")


def write_folder(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    save_picture(folder / "art/hero.png", HERO)
    save_picture(folder / "art/icon.png", ICON)
    save_picture(folder / "art/unused.png", ICON)
    return folder

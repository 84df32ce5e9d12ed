"""Seeded games of any size, for timing what grows with a user's game."""

import random
from pathlib import Path

from PIL import Image

_TILES = "abcd"


def tile_world(folder, columns):
    """Write a game that scrolls along a full map of 32 rows, and return its path."""
    pick = random.Random(columns)
    rows = "\n".join("".join(pick.choices(_TILES, k=columns)) for _ in range(32))
    tiles = {name: "\n".join(_art(pick) for _ in range(8)) for name in _TILES}
    legend = ", ".join(f"{name!r}: Sprite({art!r})" for name, art in tiles.items())
    path = Path(folder, f"world{columns}.py")
    path.write_text(f'''from monocade.game import Game
from monocade.sprite import Sprite
from monocade.tilemap import TileMap

ROWS = """
{rows}"""
TILES = {{{legend}}}


class World(Game):
    def start(self):
        self.level = TileMap(ROWS, TILES)
        self.ticks = 0

    def tick(self, keys):
        self.ticks += 1

    def draw(self, screen):
        self.level.draw(screen, self.ticks * 2 // 3 % {8 * columns - 128}, 40)
''')
    return path


def zoo(folder, animals):
    """Write a folder game with a module and a 16x16 PNG for each animal, and return its path."""
    pick = random.Random(animals)
    path = Path(folder, f"zoo{animals}")
    path.mkdir(exist_ok=True)
    for animal in range(animals):
        Image.frombytes("1", (16, 16), pick.randbytes(32)).save(path / f"animal{animal}.png")
        (path / f"animal{animal}.py").write_text(f"""from monocade.sprite import Sprite

PICTURE = Sprite("animal{animal}.png")


def show(screen, ticks):
    screen.sprite(PICTURE, (ticks // 3 + {pick.randrange(112)}) % 112, {pick.randrange(48)})
""")
    names = ", ".join(f"animal{animal}" for animal in range(animals))
    (path / "game.py").write_text(f"""from monocade.game import Game

from . import {names}

ANIMALS = ({names},)


class Zoo(Game):
    def start(self):
        self.ticks = 0

    def tick(self, keys):
        self.ticks += 1

    def draw(self, screen):
        for animal in ANIMALS:
            animal.show(screen, self.ticks)
""")
    return path


def _art(pick):
    return "".join(pick.choices("#.", k=8))


# For each kind: what its size counts, its maker, and a small size. The large is ten times that.
WORLDS = {
    "A tile map of 32 rows": ("columns", tile_world, 64),
    "A folder game": ("modules and PNGs", zoo, 3),
}

"""Random frames of every primitive, against a model that works a pixel at a time."""

import random

import pytest

from monocade import shapes
from monocade.display import kernels
from monocade.font import LARGE, SMALL
from monocade.screen import BLACK, INVERT
from monocade.sprite import FLIP_X, FLIP_Y, Sprite
from monocade.tilemap import TileMap
from tests.core.pixels import (
    EVERYWHERE,
    INKS,
    Model,
    art_pixels,
    box,
    column_pixels,
    line_pixels,
    random_art,
    text_pixels,
)

SIZES = [(1, 1), (8, 5), (8, 8), (9, 17), (16, 16), (24, 24), (25, 3), (3, 30), (45, 9), (140, 70)]
TEXTS = [
    "",
    "i",
    "Wavy jig 10%",
    "é漢 ~",
    "A line that is far too long to fit on one screen, by far",
]


class Painter(Model):
    """Each `draw_` method makes a random call, and tells the model what it should have done."""

    def __init__(self, seed):
        super().__init__()
        self.rng = rng = random.Random(seed)
        self.sprites = []
        for width, height in rng.sample(SIZES, 3):
            characters = rng.choice(["#.", "#.", "#.......", "#.o", "#o"])
            frames = [random_art(rng, width, height, characters) for _ in range(rng.choice([1, 3]))]
            opaque = rng.random() < 0.2
            art = "\n".join(map("|".join, zip(*frames, strict=True)))
            solid = opaque or ("o" in art and "." not in art)
            self.sprites.append((Sprite(art, opaque=opaque), frames, solid))

    def place(self):
        rng = self.rng
        x = rng.choice([rng.randint(-20, 140), rng.randint(0, 110), rng.randint(-8, 1), 121])
        return x, rng.choice([rng.randint(-20, 70), rng.randint(0, 50), 8 * rng.randint(-1, 8)])

    def area(self):
        most = self.rng.choice([4, 17, 26, 150])
        return *self.place(), self.rng.randint(-1, most), self.rng.randint(-1, most)

    def draw_pixel(self, ink):
        place = self.place()
        self.screen.pixel(*place, ink)
        self.ink({place}, ink)
        assert self.screen.lit(*place) == (place in self.pixels)

    def draw_fill(self, ink):
        area = self.area()
        self.screen.fill(*area, ink)
        self.ink(box(*area), ink)

    def draw_rect(self, ink):
        x, y, width, height = area = self.area()
        self.screen.rect(*area, ink)
        self.ink(box(*area) - box(x + 1, y + 1, width - 2, height - 2), ink)

    def draw_line(self, ink):
        ends = *self.place(), *self.place()
        self.screen.line(*ends, ink)
        self.ink(line_pixels(*ends), ink)

    def draw_stamp(self, ink):
        columns, place = self.rng.randbytes(self.rng.randint(0, 40)), self.place()
        self.screen.stamp(columns, *place, ink)
        self.ink(column_pixels(columns, *place), ink)

    def draw_paste(self, _):
        columns, (x, y) = self.rng.randbytes(self.rng.randint(0, 140)), self.place()
        self.screen.paste(columns, x, y >> 3)
        self.ink(box(x, y & ~7, len(columns), 8), BLACK)
        self.ink(column_pixels(columns, x, y & ~7), INVERT)

    def draw_sprite(self, ink):
        sprite, frames, opaque = self.rng.choice(self.sprites)
        frame, flip = self.rng.choice([(0, 0), (self.rng.randint(-3, 5), self.rng.randrange(4))])
        rows = frames[frame % len(frames)][:: -1 if flip & FLIP_Y else 1]
        rows = [row[:: -1 if flip & FLIP_X else 1] for row in rows]
        place = self.place()
        dark, light = (art_pixels(rows, *place, c) for c in ("#.o" if opaque else "o", "#"))
        self.screen.sprite(sprite, *place, ink, frame, flip)
        self.ink(dark, BLACK)
        self.ink(light, ink)

    def draw_text(self, ink):
        text, place, font = self.rng.choice(TEXTS), self.place(), self.rng.choice([SMALL, LARGE])
        pixels, after = text_pixels(text, *place, font)
        assert self.screen.text(text, *place, font, ink) == after
        self.ink(pixels, ink)

    def draw_number(self, ink):
        most = 10 ** self.rng.randint(0, 12)
        value, digits = self.rng.randint(-most, most), self.rng.choice([0, 1, 1, 4, 9, 11])
        place, font = self.place(), self.rng.choice([SMALL, LARGE])
        pixels, after = text_pixels("-" * (value < 0) + str(abs(value)).zfill(digits), *place, font)
        assert self.screen.number(value, *place, font, ink, digits) == after
        self.ink(pixels, ink)

    def draw_circle(self, ink):
        (x, y), radius = self.place(), self.rng.randint(-1, self.rng.choice([4, 20, 150]))

        def inside(i, j):
            return radius >= 0 and 4 * ((i - x) ** 2 + (j - y) ** 2) < (2 * radius + 1) ** 2

        near = box(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1)
        pixels = {pixel for pixel in near if inside(*pixel)}
        if self.rng.random() < 0.5:
            shapes.fill_circle(self.screen, x, y, radius, ink)
        else:
            shapes.circle(self.screen, x, y, radius, ink)
            sides = ((0, 1), (1, 0), (0, -1), (-1, 0))
            pixels = {(i, j) for i, j in pixels if not all(inside(i + a, j + b) for a, b in sides)}
        self.ink(pixels, ink)

    def draw_triangle(self, ink):
        a, b, c = self.place(), self.place(), self.place()
        pixels = line_pixels(*a, *b) | line_pixels(*b, *c) | line_pixels(*c, *a)
        if self.rng.random() < 0.5:
            shapes.triangle(self.screen, *a, *b, *c, ink)
        else:
            shapes.fill_triangle(self.screen, *a, *b, *c, ink)
            for x in {x for x, _ in pixels}:
                ys = [j for i, j in pixels if i == x]
                pixels |= box(x, min(ys), 1, max(ys) + 1 - min(ys))
        self.ink(pixels, ink)


@pytest.mark.parametrize("seed", range(24))
def test_every_primitive_draws_and_presents_the_models_pixels(seed):
    painter = Painter(seed)
    rng = painter.rng
    calls = [getattr(painter, name) for name in dir(painter) if name.startswith("draw_")]
    calls += [painter.draw_sprite, painter.draw_fill] * 2
    for _ in range(40):
        if rng.random() < 0.5:
            painter.clear()
        for _ in range(rng.randint(1, 6)):
            if rng.random() < 0.2:
                painter.clip(*rng.choice([(), painter.area(), (3, 5, 118, 50)]))
            rng.choice(calls)(rng.choice(INKS))
        painter.check()


@pytest.mark.parametrize("seed", range(4))
def test_small_areas_are_presented_without_a_search(seed):
    rng, model = random.Random(seed), Model()
    for _ in range(60):
        x, y = rng.choice([0, 50, 110]), rng.randint(0, 46)
        for _ in range(rng.randint(1, 2)):
            area = [start + rng.randint(0, 9) for start in (x, y, 0, 0)]
            model.screen.invert(*area)
            model.ink(box(*area), INVERT)
        assert not model.screen.drawn
        model.check()


@pytest.mark.parametrize("most", [3, 12, 90])
def test_every_shape_of_triangle_is_filled_to_its_lines(most):
    painter = Painter(most)
    painter.place = lambda: (painter.rng.randint(-1, most), painter.rng.randint(-1, most))
    for _ in range(6000 // (most + 5)):
        painter.clear()
        painter.draw_triangle(INVERT)
        painter.check()


@pytest.mark.parametrize("is_bytecode", [False, True])
@pytest.mark.parametrize("size", [(8, 8), (16, 16), (8, 16), (16, 8)])
@pytest.mark.parametrize("shape", [(40, 3), (3, 30), (30, 14)])
def test_a_tile_map_shows_its_cells_however_it_moves_and_changes(
    size, shape, is_bytecode, monkeypatch
):
    monkeypatch.setattr(kernels, "is_bytecode", is_bytecode)
    rng, model = random.Random(repr((size, shape))), Model()
    (width, height), (columns, rows) = size, shape
    arts = {cell: random_art(rng, *size, "#....") for cell in "abc"}
    grid = [list(row) for row in random_art(rng, *shape, "abc.")]
    tiles = {cell: Sprite("\n".join(art)) for cell, art in arts.items()}
    level = TileMap("\n".join(map("".join, grid)), tiles)
    x = y = 0
    for _ in range(30):
        x += rng.choice([0, 1, -3, 8, -8, 21, -21, rng.randint(-150, 150) - x])
        y += rng.choice([0, 0, 0, 0, 1, -1, 8, rng.randint(-30, 60) - y])
        for _ in range(rng.choice([0, 0, 8])):
            column, row = rng.randrange(columns), rng.randrange(rows)
            grid[row][column] = rng.choice("abc.")
            level.set(column, row, grid[row][column])
        if rng.random() < 0.15:
            arts["b"] = random_art(rng, *size, "#....")
            level.set_tile("b", Sprite("\n".join(arts["b"])))
        if rng.random() < 0.3:
            model.screen.fill(30, 3, 60, 40, INVERT)
            model.ink(box(30, 3, 60, 40), INVERT)
            model.clip(rng.randrange(60), rng.randrange(30), rng.randrange(99), rng.randrange(60))
        level.draw(model.screen, x, y)
        model.ink(EVERYWHERE, BLACK)
        for row in range(max(y // height, 0), min((y + 64) // height + 1, rows)):
            for column in range(max(x // width, 0), min((x + 128) // width + 1, columns)):
                art = arts.get(grid[row][column], [])
                model.ink(art_pixels(art, column * width - x, row * height - y, "#"), INVERT)
        model.check()

import random

import pytest

from monocade.games.mines.field import MineField, blank, span
from monocade.games.mines.rules import Clicks
from tests.core.mines.support import cells_of, field_of, neighbours, settle


def random_field(rng):
    width, height = rng.choice([(30, 24), (30, 1), (1, 24), (9, 9), (17, 5)])
    places = rng.sample(range(width * height), max(1, int(width * height * rng.random() / 5)))
    mines = blank(height)
    for place in places:
        mines[place // width] |= 1 << place % width
    field = MineField(width, height, len(places))
    field.lay(mines)
    return field


def flood(field, start):
    """The cells that opening `start` uncovers, one at a time."""
    mines, flags = cells_of(field.mines), cells_of(field.flags)
    opened, stack = set(), [start]
    while stack:
        cell = stack.pop()
        if cell not in opened and cell not in flags:
            opened.add(cell)
            around = neighbours(cell, field.width, field.height)
            if not around & mines:
                stack += around
    return opened


def safe_cells(field):
    mines = cells_of(field.mines)
    return [(x, y) for x in range(field.width) for y in range(field.height) if (x, y) not in mines]


@pytest.mark.parametrize("seed", range(40))
def test_an_opening_floods_as_far_as_a_plain_search_and_stops_at_flags(seed):
    rng = random.Random(seed)
    field = random_field(rng)
    (x, y), *flagged = rng.sample(safe_cells(field), 6)
    for cell in flagged:
        field.toggle_flag(*cell)
    field.open(y, 1 << x)
    settle(field)
    expected = flood(field, (x, y))
    assert cells_of(field.opened) == expected
    assert field.safe_left == len(safe_cells(field)) - len(expected)
    mines = cells_of(field.mines)
    for cell in expected:
        assert field.number(*cell) == len(neighbours(cell, field.width, field.height) & mines)


@pytest.mark.parametrize("seed", range(20))
def test_3bv_is_the_regions_plus_the_numbers_that_no_region_opens(seed):
    field = random_field(random.Random(seed))
    mines, left, regions = cells_of(field.mines), set(safe_cells(field)), 0
    for cell in safe_cells(field):
        if cell in left and not neighbours(cell, field.width, field.height) & mines:
            left -= flood(field, cell)
            regions += 1
    assert Clicks(field).total() == regions + len(left)
    assert not any(field.opened)


def test_a_flag_guards_its_cell_and_open_cells_take_none():
    field = field_of("F#.")
    assert not field.open(0, 1)
    assert not field.toggle_flag(2, 0)
    assert (field.exploded, field.mines_left) == (False, 0)
    assert field.toggle_flag(0, 0)
    field.open(0, 1)
    assert (field.exploded, field.mines_left, cells_of(field.hit)) == (True, 1, {(0, 0)})


@pytest.mark.parametrize(
    ("art", "opens", "explodes"),
    [
        ("F## #.# ###", True, False),
        ("*## #.# ###", False, False),
        ("Ff# #.# ###", False, False),
        ("*f# #.# ###", True, True),
    ],
)
def test_a_number_opens_its_neighbours_only_with_exactly_its_flags(art, opens, explodes):
    field = field_of(art)
    assert field.chord(1, 1) == opens
    assert field.exploded == explodes
    assert (field.number(2, 2) == 0) == opens


@pytest.mark.parametrize("width", [1, 7, 8, 9, 16, 24, 30])
def test_planes_survive_packing_and_stray_bits_are_refused(width):
    plane = [span(0, width - 1), 1, 0]
    field = MineField(width, 2, 1)
    assert field.unpack(field.pack(plane)) == plane
    with pytest.raises(ValueError, match="another size"):
        MineField(width, 3, 1).unpack(field.pack(plane))
    if width % 8:
        with pytest.raises(ValueError, match="outside"):
            field.unpack(field.pack([1 << width, 0, 0]))

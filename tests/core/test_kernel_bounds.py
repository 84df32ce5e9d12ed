"""No call makes a kernel touch a byte outside its buffers, which machine code would not notice.

The kernels run here as machine code would run them, with numbers that wrap at 32 bits, but on
buffers that refuse a negative index as well as one that is too large.
"""

import contextlib
import inspect
import operator
import random
from array import array
from importlib import import_module

import pytest

from monocade.display import kernels, line_kernels, shape_kernels, tile_kernels, tiles
from monocade.font import LARGE, Font
from monocade.screen import Screen
from monocade.sprite import Sprite
from monocade.tilemap import TileMap
from monocade_firmware.panels import lcd_kernels, sh1107_kernels
from tests.core.scribbles import FAR_OFF, Scribbler


class OutOfBoundsError(BaseException):
    pass


class Word(int):
    def __new__(cls, value):
        return super().__new__(cls, (operator.index(value) + 2**31) % 2**32 - 2**31)


def _wrapping(name):
    return lambda *numbers: Word(getattr(int, name)(*numbers))


for _name in ("add", "sub", "mul", "floordiv", "mod", "and", "or", "xor", "lshift", "rshift"):
    for _method in (f"__{_name}__", f"__r{_name}__"):
        setattr(Word, _method, _wrapping(_method))
Word.__neg__, Word.__invert__ = _wrapping("__neg__"), _wrapping("__invert__")


class Pointer:
    """Machine code would take a number for an address, and knows nothing of a subclass."""

    def __init__(self, buffer):
        if type(buffer) not in (bytes, bytearray, memoryview, array):
            raise OutOfBoundsError(f"{buffer!r} is no buffer")
        self._view = memoryview(buffer)

    def _checked(self, at):
        if not 0 <= at < len(self._view):
            raise OutOfBoundsError(f"index {at} of {len(self._view)}")
        return at

    def __getitem__(self, at):
        return Word(self._view[self._checked(at)])

    def __setitem__(self, at, value):
        self._view[self._checked(at)] = value


def as_machine_code(kernel):
    is_number = [
        p.annotation in (int, "int") for p in inspect.signature(kernel).parameters.values()
    ]

    def run(*arguments):
        result = kernel(
            *[(Word if n else Pointer)(a) for n, a in zip(is_number, arguments, strict=True)]
        )
        return result and int(result)

    return run


def guard_kernels(monkeypatch):
    for module in (kernels, shape_kernels):
        for name, value in vars(module).items():
            is_own = inspect.isfunction(value) and value.__module__ == module.__name__
            if is_own and name == value.__name__:  # The `far_` ones are never machine code.
                monkeypatch.setattr(module, name, as_machine_code(value))
    lines = as_machine_code(line_kernels.line), line_kernels.far_line
    monkeypatch.setattr(import_module("monocade.display.lines"), "NEAR_AND_FAR", lines)
    monkeypatch.setattr(tiles, "tile_page", as_machine_code(tile_kernels.tile_page))


@pytest.fixture
def _guarded(monkeypatch):
    guard_kernels(monkeypatch)


def wild(rng):
    sign = rng.choice((-1, 1))
    return rng.choice(
        [rng.randint(-9, 140), sign * rng.choice(FAR_OFF) + rng.randint(-9, 9), rng.getrandbits(32)]
    )


def frames(seed):
    scribbler = Scribbler(seed)
    return [(scribbler.scribble(), bytes(scribbler.screen.back)) for _ in range(80)]


@pytest.mark.parametrize("seed", range(6))
def test_any_numbers_stay_in_bounds_and_draw_the_same_in_32_bits(seed, monkeypatch):
    unlimited = frames(seed)
    guard_kernels(monkeypatch)
    assert frames(seed) == unlimited


@pytest.mark.usefixtures("_guarded")
def test_the_guards_notice():
    screen = Screen()
    for first, size in ((1, 9), (0, 2**20)):
        with pytest.raises(OutOfBoundsError):
            kernels.blit(screen.back, bytes(8), size, 8, first, 8, 16, screen._clip, 0, 0, 1)
    with pytest.raises(OutOfBoundsError):
        Pointer(bytes(8))[-1]


class Liar(bytes):
    def __len__(self):
        return 100_000

    def __bytes__(self):
        return self


class LyingText(str):
    def encode(self, *_):
        return Liar(b"ab")


def spoil(rng, thing):
    """Give some of its attributes wrong values."""
    for name in rng.sample(sorted(vars(thing)), rng.randint(1, 2)):
        data = rng.randbytes(rng.choice([0, 1, 9, 130, 520, 700]))
        odd = [data, bytearray(data), Liar(data), [data, data[:3]], list(data), None, 1.5, "text"]
        is_number = isinstance(getattr(thing, name), int) and rng.random() < 0.9
        setattr(thing, name, wild(rng) if is_number else rng.choice([*odd, rng.randrange(999)]))


class Restless(Sprite):
    """Its members differ each time that they are read."""

    rng = random.Random()
    width = height = strip_width = property(lambda self: wild(self.rng), lambda *_: None)
    pages = property(lambda self: bytes(self.rng.randrange(40)), lambda *_: None)


@pytest.mark.usefixtures("_guarded")
@pytest.mark.parametrize("seed", range(6))
def test_altered_sprites_fonts_and_maps_stay_in_bounds(seed):
    rng = Restless.rng = random.Random(seed)
    screen, drawn = Screen(), 0
    screen.back = bytearray(1)
    for _ in range(150):
        sprite, font = Sprite("#o.#|..##\n" * 11), Font(LARGE.table)
        tile = Sprite("#.##..#.\n" * 8)
        level = TileMap("#.#\n.##", {"#": tile})
        for thing in (sprite, font):
            spoil(rng, thing)
        setattr(
            tile, *rng.choice([("pages", rng.randbytes(3)), ("strip_width", 3), ("height", 24)])
        )
        setattr(level, rng.choice(["tile_width", "tile_height", "columns"]), rng.randint(-9, 40))
        level._cells[0] = rng.choice([rng.randbytes(rng.randrange(9)), Liar(b"#")])
        place = rng.randint(-9, 130), rng.randint(-20, 66)
        for draw, arguments in (
            (screen.sprite, (sprite, *place, wild(rng) % 4, wild(rng))),
            (screen.sprite, (Restless("#o."), *place)),
            (
                screen.text,
                (
                    rng.choice([rng.randbytes(20), Liar(b"ab"), LyingText()]),
                    *place,
                    font,
                    wild(rng),
                ),
            ),
            (screen.stamp, (Liar(b"ab"), *place)),
            (level.draw, (screen, place[0] % 9, place[1] % 9)),
            (screen.mark, (wild(rng), wild(rng))),
        ):
            with contextlib.suppress(Exception):  # To refuse is fine.
                draw(*arguments)
                drawn += 1
        screen.drawn = False
        screen.present(lambda start, end: None)
    assert drawn > 450


def test_the_panels_kernels_stay_in_bounds():
    rng = random.Random(0)
    back = bytearray(rng.randbytes(1024))
    turn, spread = as_machine_code(sh1107_kernels.turn), as_machine_code(lcd_kernels.spread)
    turned, waiting = bytearray(2048), bytearray(16)
    for _ in range(40):
        turn(turned, back, waiting, wild(rng), wild(rng), wild(rng))
        run, colours = rng.choice([2, 8, 18]), array("i", bytes(4 * rng.randrange(99)))
        spread(colours, array("i", [-1] * 16 * run), len(colours), run, back, wild(rng), wild(rng))
        assert colours.count(-1) == len(colours) // run * run
    assert set(waiting) == {0xFF}

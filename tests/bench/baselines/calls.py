"""Times each drawing call on the board, and prints a line of microseconds for it."""

import gc
import time

from caves import ROCKS, rows

from monocade.font import LARGE, SMALL
from monocade.screen import BLACK, INVERT, WHITE, Screen
from monocade.shapes import circle, fill_triangle
from monocade.sprite import Sprite
from monocade.tilemap import TileMap

# At every height within a page, and some cut by an edge.
PLACES = [(37 * n % 124 - 2, 13 * n % 60 - 2) for n in range(40)]
screen = Screen()


def timed(draw, cases):
    """Return the mean, from the first call on. The clock steps by 31 us, so one would not do."""
    gc.collect()
    start = time.monotonic_ns()
    for arguments in cases:
        draw(*arguments)
    return (time.monotonic_ns() - start) // 1000 // len(cases)


def report(name, draw, cases, inks=((WHITE,), (BLACK,), (INVERT,))):
    loop = timed(max, [(0, 0)] * 200)
    times = [timed(draw, [case + ink for case in cases]) - loop for ink in inks]
    print("call", name, times[0], max(times), sep="|")
    time.sleep(0)


def run():
    report("`pixel`", screen.pixel, PLACES)
    for name, row in (("8x8", "#" * 8), ("8x8 with `o`", ".o####o."), ("16x16", "#" * 16)):
        sprite = Sprite((row + "\n") * len(row))
        report(f"`sprite` {name}", screen.sprite, [(sprite, x, y) for x, y in PLACES])
    for name, font in (("SMALL", SMALL), ("LARGE", LARGE)):
        cases = [("SCORE 1234", x >> 1, y, font) for x, y in PLACES]
        report(f"`text`, ten characters of `{name}`", screen.text, cases)
    report("`fill` 2x2", screen.fill, [(x, y, 2, 2) for x, y in PLACES])
    report("`fill` 126x62", screen.fill, [(1, 1, 126, 62)] * 8)
    report("The first `line`, which loads its kernel", screen.line, [(0, 0, 2, 1)])
    report("`line`, corner to corner", screen.line, [(0, 0, 127, 63)] * 8)
    report("`circle` of radius 10", circle, [(screen, x, y, 10) for x, y in PLACES])
    report("`fill_triangle`, a third", fill_triangle, [(screen, 5, 5, 120, 15, 50, 60)] * 8)
    level = TileMap(rows(), {"abcd"[frame]: ROCKS.pose(frame) for frame in range(4)})
    level.draw(screen)  # The first draw also prepares the tiles.
    for name, across, down in (("sideways", 2, 0), ("down", 0, 1)):
        cases = [(screen, n * across, 3 + n * down) for n in range(24)]
        report(f"Tile map, scrolling {name}", level.draw, cases, [()])
    print("done")
    while True:
        time.sleep(0.01)  # For USB to deliver it.

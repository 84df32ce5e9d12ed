"""Times each drawing call on the board, and prints a line of microseconds for it."""

import gc
import time

from caves import BAT, ROCKS, rows

from monocade.font import LARGE, SMALL
from monocade.screen import BLACK, INVERT, WHITE, Screen
from monocade.sprite import Sprite
from monocade.tilemap import TileMap

BUSY = bytes([(37 * at + at // 7) & 0xFF for at in range(1024)])
INKS = (WHITE, BLACK, INVERT)
screen = Screen()


def picture(width, height, opaque=False):
    pages = [BUSY[128 * page : 128 * page + width] for page in range(height // 8)]
    return Sprite((width, height, pages, None, 1), opaque=opaque)


def timed(draw, arguments, background, times):
    """The clock steps by 31 us, so a quick call is repeated."""
    screen.clear()
    if background:
        screen.back[:] = background
    start = time.monotonic_ns()
    for _ in range(times):
        draw(*arguments)
    return (time.monotonic_ns() - start) // 1000 // times


def report(name, draw, case, times=1, inks=INKS, warming=1):
    """Print the worst of the inks: at first, then once cached on each background."""
    worst = [0, 0, 0]
    for ink in inks:
        arguments = list(case)
        arguments.append(ink)
        screen.forget()
        gc.collect()
        first = timed(draw, arguments, None, 1)
        for _ in range(warming):
            draw(*arguments)
        cleared, busy = (timed(draw, arguments, under, times) for under in (None, BUSY))
        worst = max(worst[0], first), max(worst[1], cleared), max(worst[2], busy)
    print("call", name, *worst, sep="|")
    time.sleep(0)


def scroll(name, across, down):
    level = TileMap(rows(), {"abcd"[frame]: ROCKS.pose(frame) for frame in range(4)})
    times = [timed(level.draw, (screen, n * across, 3 + n * down), None, 1) for n in range(24)]
    print("call", name, max(times[1:]), sum(times[8:]) // 16, sum(times[8:]) // 16, sep="|")
    time.sleep(0)


def run():
    report("`pixel`", screen.pixel, (5, 5), 20)
    for name, sprite in (("8x8", BAT), ("16x16", picture(16, 16))):
        report(f"`sprite` {name}", screen.sprite, (sprite, 11, 13), 10)
        report(f"`sprite` {name}, cut by an edge", screen.sprite, (sprite, -1, 13), 10)
    report("`sprite` 128x64", screen.sprite, (picture(128, 64), 1, 3))
    case = (picture(128, 64, True), 0, 0)
    report("`sprite` 128x64, opaque and aligned", screen.sprite, case, inks=(WHITE,))
    for name, font in (("SMALL", SMALL), ("LARGE", LARGE)):
        case = ("SCORE 1234", 11, 13, font)
        report(f"`text`, ten characters of `{name}`", screen.text, case, warming=2)
    report("`fill` 2x2", screen.fill, (11, 15, 2, 2), 20)
    report("`fill` 126x62", screen.fill, (1, 1, 126, 62), inks=(WHITE, BLACK))
    report("`fill` 126x62, `INVERT`", screen.fill, (1, 1, 126, 62), inks=(INVERT,))
    report("`line`, corner to corner", screen.line, (0, 0, 127, 63))
    scroll("Tile map, 2 px sideways", 2, 0)
    scroll("Tile map, 1 px down", 0, 1)
    print("done")
    while True:
        time.sleep(0.01)  # For USB to deliver it.

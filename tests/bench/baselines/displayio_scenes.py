"""Scenes of tests/bench/games through displayio, in a bare loop with no console around it.

Each shows five frames, with a `sleep(0)` after each. The last is number `last`.
"""

import time

import adafruit_displayio_ssd1306
import board
import busio
import displayio
from caves import BAT, BATS, ROCKS, WAYS, rows
from flock import BIRD, ROWS, TILES, Bird
from i2cdisplaybus import I2CDisplayBus


def bitmap_of(sprite):
    bitmap = displayio.Bitmap(8 * sprite.frames, 8, 2)
    for x in range(bitmap.width):
        for y in range(8):
            bitmap[x, y] = sprite.pose(x // 8).pages[x % 8] >> y & 1
    return bitmap


def palette_of(see_through):
    palette = displayio.Palette(2)
    palette[0] = 0
    palette[1] = 0xFFFFFF
    if see_through:
        palette.make_transparent(0)
    return palette


def show_level(wiring, tiles, cells):
    displayio.release_displays()
    wires = wiring.bus
    i2c = busio.I2C(getattr(board, wires.scl), getattr(board, wires.sda), frequency=wires.frequency)
    bus = I2CDisplayBus(i2c, device_address=0x3C)
    display = adafruit_displayio_ssd1306.SSD1306(bus, width=128, height=64, auto_refresh=False)
    size = {"width": len(cells[0]), "height": len(cells), "tile_width": 8, "tile_height": 8}
    level = displayio.TileGrid(bitmap_of(tiles), pixel_shader=palette_of(False), **size)
    for index, cell in enumerate("".join(cells)):
        level[index] = "abcd".index(cell)
    display.root_group = displayio.Group()
    display.root_group.append(level)
    return display, level


def caves(wiring, last):
    display, level = show_level(wiring, ROCKS, rows())
    for x, y in BATS:
        bat = displayio.TileGrid(bitmap_of(BAT), pixel_shader=palette_of(True), x=x, y=y)
        display.root_group.append(bat)
    for way in ("sideways", "down"):
        for frame in range(last - 4, last + 1):
            level.x = -frame * WAYS[way][0]
            level.y = -frame * WAYS[way][1]
            display.refresh()
            time.sleep(0)


def flock(wiring, last):
    display, level = show_level(wiring, TILES, ROWS)
    bitmap, palette = bitmap_of(BIRD), palette_of(True)
    birds = [(Bird(n), displayio.TileGrid(bitmap, pixel_shader=palette)) for n in range(100)]
    for _, grid in birds:
        display.root_group.append(grid)
    for frame in range(1, last + 1):
        level.x = -frame
        for bird, grid in birds:
            bird.fly()
            grid.x = bird.x
            grid.y = bird.y
        if frame > last - 5:
            display.refresh()
            time.sleep(0)

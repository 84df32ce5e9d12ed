"""Three other ways to show Snake on the board, with Monocade's rules and tiles.

Each gets every advantage: a bare loop with no console around it, no score, no sound, the bus at
400 kHz, and only the cells that changed are drawn. The benchmark writes the module `given`.
"""

import time

import adafruit_displayio_ssd1306
import adafruit_ssd1306
import board
import busio
import displayio
import keypad
from coil import coil
from given import CHOICES, COURSES, TILES, WIRING
from i2cdisplaybus import I2CDisplayBus

from monocade.games.snake.game import SnakeGame

CELL = 4
LEFT = 4
TOP = 8


class FullFrame:
    """adafruit_ssd1306, whose `show` sends the whole buffer."""

    def __init__(self, i2c, field):
        self.field = field
        self.display = adafruit_ssd1306.SSD1306_I2C(128, 64, i2c)

    def draw(self, cell):
        stride = self.field.stride
        y = TOP + (cell // stride - 1) * CELL
        at = 1 + (y >> 3) * 128 + LEFT + (cell % stride - 1) * CELL
        shift = y & 7
        keep = 0xF0 >> shift
        buffer = self.display.buffer
        for column in TILES[self.field.cells[cell]]:
            buffer[at] = buffer[at] & keep | column << shift
            at += 1

    def show(self):
        self.display.show()

    def show_step(self, old_tail, tail, neck, head):
        self.draw(old_tail)
        self.draw(tail)
        self.draw(neck)
        self.draw(head)
        self.display.show()


class OneRefresh:
    """displayio with a tile for each cell. A refresh sends the box around all that changed."""

    def __init__(self, i2c, field):
        self.cells = field.cells
        sheet = displayio.Bitmap(CELL * len(TILES), CELL, 2)
        for x, column in enumerate(b"".join(TILES)):
            for y in range(CELL):
                sheet[x, y] = column >> y & 1
        palette = displayio.Palette(2)
        palette[0] = 0
        palette[1] = 0xFFFFFF
        # The grid includes the field's border, so that a cell is its own index.
        self.grid = displayio.TileGrid(
            sheet,
            pixel_shader=palette,
            width=field.stride,
            height=field.height + 2,
            tile_width=CELL,
            tile_height=CELL,
            x=LEFT - CELL,
            y=TOP - CELL,
        )
        bus = I2CDisplayBus(i2c, device_address=0x3C)
        display = adafruit_displayio_ssd1306.SSD1306(bus, width=128, height=64, auto_refresh=False)
        display.root_group = displayio.Group()
        display.root_group.append(self.grid)
        self.show = display.refresh

    def draw(self, cell):
        self.grid[cell] = self.cells[cell]

    def show_step(self, old_tail, tail, neck, head):
        grid = self.grid
        cells = self.cells
        grid[old_tail] = cells[old_tail]
        grid[tail] = cells[tail]
        grid[neck] = cells[neck]
        grid[head] = cells[head]
        self.show()


class RefreshEachEnd(OneRefresh):
    """displayio at its best: two small boxes in place of one large one."""

    def show_step(self, old_tail, tail, neck, head):
        grid = self.grid
        cells = self.cells
        grid[old_tail] = cells[old_tail]
        grid[tail] = cells[tail]
        self.show()
        grid[neck] = cells[neck]
        grid[head] = cells[head]
        self.show()


def play(rival, match, keys, path):
    """Each step lies between two sleeps of its own, where the rig times it."""
    snake = match.snakes[0]
    field = match.field
    event = keypad.Event()
    for cell in range(len(field.cells)):
        if field.cells[cell] not in (0, field.cells[0]):  # Neither free nor the border.
            rival.draw(cell)
    rival.show()
    for direction in path:
        snake.turn(int(direction))
        old_tail = snake.tail
        neck = snake.head
        time.sleep(0.01)
        keys.events.get_into(event)
        if match.step():
            rival.draw(match.food)
        rival.show_step(old_tail, snake.tail, neck, snake.head)
        time.sleep(0)


def run():
    """Play each course, a tail cell, a body and a path, with each rival."""
    pins = [getattr(board, name) for name in WIRING.buttons.values()]
    keys = keypad.Keys(pins, value_when_pressed=False, interval=0.004, debounce_threshold=2)
    bus = WIRING.bus
    i2c = busio.I2C(getattr(board, bus.scl), getattr(board, bus.sda), frequency=bus.frequency)
    for tail, body, path in COURSES:
        for kind in (FullFrame, OneRefresh, RefreshEachEnd):
            displayio.release_displays()
            game = SnakeGame(CHOICES, 1)
            match = game.match
            coil(match, tail, body)
            play(kind(i2c, match.field), match, keys, path)

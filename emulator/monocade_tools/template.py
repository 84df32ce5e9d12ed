"""A wall, a ball and a paddle: keep the rally going. Change anything, save, and watch.

Play it:           monocade play FILE.py
Check it:          monocade check FILE.py
Put it on a board: monocade flash --game FILE.py

So that it runs the same everywhere and can be replayed, use whole numbers only (// and not /),
take random numbers from self.random, and count ticks to tell the time.
"""

from monocade import sound
from monocade.game import LOST, Cartridge, Game
from monocade.input import DOWN, UP, Input
from monocade.options import Option
from monocade.screen import Screen
from monocade.sprite import Sprite

# The screen is 128 by 64 pixels. Positions are kept in sixteenths of a pixel, so that things
# can move by less than a whole pixel in a tick.
FINE = 16
TOP = 8  # The score line is above this.
PADDLE_X = 4
PADDLE_HEIGHT = 14

# A # is lit and a . is see-through. Sprite("ball.png") would read a picture beside this file.
BALL = Sprite("""
    .##.
    ####
    ####
    .##.
""")
BOUNCE = (880, 2)  # A sound is hertz, length, hertz, length... in hundredths of a second.


class MyGame(Game):
    cartridge = Cartridge(tick_ms=30)  # One tick for each frame. It may also be 20 or 10.
    # These two fill the setup screen and its Controls page. An option's first value is its default.
    options = (Option("speed", ("normal", "fast")),)
    controls = (("Up/Down", "Move the paddle"),)

    def start(self) -> None:
        """Set up a new game. Keep everything that changes on self, so that it can be rewound."""
        self.paddle = 29 * FINE
        self.x = 20 * FINE
        self.y = self.random.between(16, 52) * FINE
        self.dx = 42 if self.choices["speed"] == "fast" else 27
        self.dy = 15

    def tick(self, keys: Input) -> None:
        """Move everything on by 30 ms. keys.held is down now; keys.pressed has just gone down."""
        if keys.held & UP:
            self.paddle = max(self.paddle - 36, TOP * FINE)
        if keys.held & DOWN:
            self.paddle = min(self.paddle + 36, (64 - PADDLE_HEIGHT) * FINE)

        self.x += self.dx
        self.y += self.dy
        inside = min(max(self.y, TOP * FINE), (64 - BALL.height) * FINE)
        if self.y != inside:
            self.y = inside
            self.dy = -self.dy
            self.sound = BOUNCE
        if self.x >= (127 - BALL.width) * FINE:
            self.x = (127 - BALL.width) * FINE
            self.dx = -self.dx
            self.sound = BOUNCE
        if self.x <= (PADDLE_X + 2) * FINE:
            self.meet_paddle()

    def meet_paddle(self) -> None:
        # How far the middle of the ball is below the middle of the paddle, in pixels.
        off = (self.y - self.paddle) // FINE + (BALL.height - PADDLE_HEIGHT) // 2
        if abs(off) <= (PADDLE_HEIGHT + BALL.height) // 2:
            self.x = (PADDLE_X + 2) * FINE
            self.dx = 3 - self.dx  # Back again, a little faster.
            self.dy = 3 * off + self.random.between(-9, 9)
            self.score += 1
            self.sound = sound.SCORE
        else:
            self.state = LOST  # The console does the rest: game over, initials and best scores.
            self.sound = sound.LOSE

    def draw(self, screen: Screen) -> None:
        """Draw everything, after each tick. Only what has changed is sent to the panel."""
        screen.number(self.score, screen.text("SCORE ", 0, 0), 0)
        screen.fill(0, TOP - 1, 128, 1)
        screen.fill(127, TOP, 1, 64 - TOP)
        screen.fill(PADDLE_X, self.paddle // FINE, 2, PADDLE_HEIGHT)
        screen.sprite(BALL, self.x // FINE, self.y // FINE)

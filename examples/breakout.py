"""Breakout, as built in docs/writing-a-game.md: monocade play examples/breakout.py"""

from monocade import sound
from monocade.game import LOST, PLAYING, READY, WON, Cartridge, Game
from monocade.input import LEFT, RIGHT, A, Input
from monocade.options import Option
from monocade.screen import BLACK, Screen
from monocade.sprite import Sprite

FINE = 16  # Positions are in sixteenths of a pixel.
CEILING = 8
PADDLE_Y = 61
BALL = 2
COLUMNS = 10
BRICK_WIDTH = 12  # Each with a gap of one pixel to its right and below.
BRICK_HEIGHT = 4
WALL_X = 4
WALL_Y = 16

HEART = Sprite("""
    ##.##
    #####
    #####
    .###.
    ..#..
""")
BOUNCE = (440, 2)
BREAK = (1175, 2, 1568, 2)


class Breakout(Game):
    cartridge = Cartridge(tick_ms=30)
    options = (Option("rows", (2, 3, 4, 5), default=4), Option("paddle", ("wide", "narrow")))
    controls = (("Left/Right", "Move"), ("A", "Serve"))

    def start(self) -> None:
        self.bricks = bytearray([1] * (COLUMNS * self.choices["rows"]))
        self.width = 22 if self.choices["paddle"] == "wide" else 14
        self.paddle = (128 - self.width) // 2 * FINE
        self.lives = 3
        self.state = READY
        self.hold_ball()
        # What the screen shows, for draw_changes.
        self.shown_bricks = bytearray(self.bricks)
        self.shown_x = self.shown_y = self.shown_paddle = self.shown_score = self.shown_lives = 0

    def hold_ball(self) -> None:
        self.x = self.paddle + (self.width - BALL) // 2 * FINE
        self.y = (PADDLE_Y - BALL) * FINE
        self.dx = self.dy = 0

    def tick(self, keys: Input) -> None:
        if keys.held & LEFT:
            self.paddle = max(self.paddle - 54, 0)
        if keys.held & RIGHT:
            self.paddle = min(self.paddle + 54, (128 - self.width) * FINE)
        if self.dy:
            self.move_ball()
            return
        self.hold_ball()
        if keys.pressed & A:
            self.state = PLAYING
            self.dx = self.random.between(9, 18) * (1 if self.random.below(2) else -1)
            self.dy = -18

    def move_ball(self) -> None:
        # One axis at a time, so that we know which way to bounce.
        x = self.x + self.dx
        if x < 0 or x > (128 - BALL) * FINE or self.break_brick(x, self.y):
            self.dx = -self.dx
        else:
            self.x = x
        y = self.y + self.dy
        if y < CEILING * FINE or self.break_brick(self.x, y):
            self.dy = -self.dy
        elif y > (PADDLE_Y - BALL) * FINE >= self.y and self.over_paddle():
            # The further from the paddle's middle, the flatter the ball leaves.
            off = self.x + (BALL - self.width) * FINE // 2 - self.paddle
            self.dx = off * 60 // (self.width * FINE) or 3
            self.dy = -18 - self.score // 3
            self.y = (PADDLE_Y - BALL) * FINE
            self.sound = BOUNCE
        elif y >= 64 * FINE:
            self.lose_ball()
        else:
            self.y = y

    def over_paddle(self) -> bool:
        return self.paddle - BALL * FINE < self.x < self.paddle + self.width * FINE

    def break_brick(self, x: int, y: int) -> bool:
        """Break the brick under the middle of a ball at (x, y), if there is one."""
        column = (x // FINE + 1 - WALL_X) // BRICK_WIDTH
        index = (y // FINE + 1 - WALL_Y) // BRICK_HEIGHT * COLUMNS + column
        if not (0 <= column < COLUMNS and 0 <= index < len(self.bricks) and self.bricks[index]):
            return False
        self.bricks[index] = 0
        self.score += 1
        self.sound = BREAK
        if self.score == len(self.bricks):
            self.score += 10 * self.lives
            self.state = WON
            self.sound = sound.WIN
        return True

    def lose_ball(self) -> None:
        self.lives -= 1
        self.sound = sound.LOSE
        if self.lives:
            self.hold_ball()
        else:
            self.state = LOST

    def draw(self, screen: Screen) -> None:
        for index in range(len(self.bricks)):
            self.draw_brick(screen, index)
        self.draw_status(screen)
        self.draw_ball_and_paddle(screen)

    def draw_changes(self, screen: Screen) -> None:
        """Rub out what has moved and draw it again, which is far less work than a whole wall."""
        screen.invert(self.shown_x, self.shown_y, BALL, BALL)
        screen.fill(self.shown_paddle, PADDLE_Y, self.width, 2, BLACK)
        if self.score != self.shown_score or self.lives != self.shown_lives:
            self.draw_status(screen)
            for index in range(len(self.bricks)):
                if self.bricks[index] != self.shown_bricks[index]:
                    self.draw_brick(screen, index)
        self.draw_ball_and_paddle(screen)

    def draw_brick(self, screen: Screen, index: int) -> None:
        x = WALL_X + index % COLUMNS * BRICK_WIDTH
        y = WALL_Y + index // COLUMNS * BRICK_HEIGHT
        self.shown_bricks[index] = ink = self.bricks[index]  # 1 is WHITE and 0 is BLACK.
        screen.fill(x, y, BRICK_WIDTH - 1, BRICK_HEIGHT - 1, ink)

    def draw_status(self, screen: Screen) -> None:
        self.shown_score = self.score
        self.shown_lives = self.lives
        screen.fill(0, 0, 128, CEILING - 1, BLACK)
        screen.number(self.score, screen.text("SCORE ", 0, 0), 0)
        for life in range(self.lives):
            screen.sprite(HEART, 123 - 7 * life, 0)
        screen.fill(0, CEILING - 1, 128, 1)

    def draw_ball_and_paddle(self, screen: Screen) -> None:
        self.shown_paddle = self.paddle // FINE
        self.shown_x = self.x // FINE
        self.shown_y = self.y // FINE
        screen.fill(self.shown_paddle, PADDLE_Y, self.width, 2)
        # Inverting twice restores what was there, so the ball never chips a brick that it grazes.
        screen.invert(self.shown_x, self.shown_y, BALL, BALL)

    def report(self) -> dict[str, object]:
        return {"ball": [self.x // FINE, self.y // FINE], "lives": self.lives}

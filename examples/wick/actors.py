"""What moves: Wick, and the three things that can put him out."""

from monocade.geometry import cosine, sine
from monocade.input import LEFT, RIGHT, A, B
from monocade.sprite import FLIP_X
from monocade.tilemap import TileMap

from . import art

TILE = 8
SOLID = "#%B"
FLOOR = "#%B=S"  # Planks and springs hold Wick up, but let him through from below.

# Wick's position is in 256ths of a pixel, and his speed in 256ths a tick.
FINE = 256
WIDE = 6
TALL = 8  # His flame does not count.
WALK = 135
RUN = 210
GRIP = 12
JUMP = 460  # It clears three tiles.
SPRING = 610  # And this, five.
GRAVITY = 15
FASTEST_FALL = 480
GRACE = 8  # Ticks by which a jump may come after leaving a ledge, or before landing.


class Hero:
    def __init__(self, x: int, y: int) -> None:
        self.x = x  # His top left pixel.
        self.y = y
        self.fine_x = x * FINE
        self.fine_y = y * FINE
        self.dx = self.dy = self.flip = 0
        self.footing = 0  # GRACE on the ground, then counting down.
        self.wish = 0  # GRACE when A is pressed, then counting down.
        self.jumping = False

    def walk(self, world: TileMap, held: int) -> None:
        goal = RUN if held & B else WALK
        if held & RIGHT:
            self.flip = 0
        elif held & LEFT:
            self.flip = FLIP_X
            goal = -goal
        else:
            goal = 0
        if self.dx != goal:
            self.dx += max(-GRIP, min(goal - self.dx, GRIP))
        x = (self.fine_x + self.dx) // FINE
        if x != self.x:
            side = x + WIDE - 1 if self.dx > 0 else x
            if (
                not 0 <= side < world.width
                or world.at(side, self.y) in SOLID
                or world.at(side, self.y + TALL - 1) in SOLID
            ):
                self.dx = 0
                return
        self.x = x
        self.fine_x += self.dx

    def jump(self, pressed: int) -> bool:
        """Jump if A and the ground have come within GRACE ticks of each other."""
        if pressed & A:
            self.wish = GRACE
        if self.wish:
            self.wish -= 1
            if self.footing:
                self.launch(JUMP, True)
                return True
        return False

    def launch(self, speed: int, jumping: bool) -> None:
        self.dy = -speed
        self.jumping = jumping
        self.footing = self.wish = 0

    def fall(self, world: TileMap, held: int) -> bool:
        """Move up or down, and tell whether he has met a spring."""
        if self.jumping and self.dy < 0 and not held & A:
            self.dy += 3 * GRAVITY  # Letting go of A cuts a jump short.
        elif self.dy < FASTEST_FALL:
            self.dy += GRAVITY
        if self.footing:
            self.footing -= 1
        self.fine_y += self.dy
        x = self.x
        y = self.fine_y // FINE
        if self.dy < 0:
            if world.at(x, y) in SOLID or world.at(x + WIDE - 1, y) in SOLID:
                y += -y % TILE
                self.fine_y = y * FINE
                self.dy = 0
        elif (y + TALL) // TILE * TILE >= self.y + TALL:  # His feet have reached a row of tiles.
            left = world.at(x, y + TALL)
            right = world.at(x + WIDE - 1, y + TALL)
            if left in FLOOR or right in FLOOR:
                self.y = y - (y + TALL) % TILE
                self.fine_y = self.y * FINE
                if left == "S" or right == "S":
                    self.launch(SPRING, False)
                    return True
                self.dy = 0
                self.footing = GRACE
                return False
        self.y = y
        return False


class Foe:
    """It starts from a cell of the map, and `move` is called in every third tick."""

    sprite = art.MOTH
    soft = True  # Wick can land on it.

    def __init__(self, column: int, row: int) -> None:
        self.x = self.home_x = column * TILE
        self.y = self.home_y = row * TILE + TILE - self.sprite.height
        self.flip = 0

    def move(self, world: TileMap, clock: int) -> None:
        raise NotImplementedError


class Snail(Foe):
    sprite = art.SNAIL

    def move(self, world: TileMap, clock: int) -> None:
        if clock % 2:
            nose = self.x - 1 if self.flip else self.x + self.sprite.width
            if world.at(nose, self.y) in "#%B^S" or world.at(nose, self.y + TILE) not in FLOOR:
                self.flip ^= FLIP_X
            else:
                self.x += -1 if self.flip else 1


class Moth(Foe):
    def move(self, world: TileMap, clock: int) -> None:
        angle = clock * 3 // 2 + self.home_x
        self.x = self.home_x + cosine(angle, 14)
        self.y = self.home_y + sine(angle, 11)


class Drip(Foe):
    sprite = art.DRIP
    soft = False

    def move(self, world: TileMap, clock: int) -> None:
        falling = (clock + 2 * self.home_x) % 170 - 70  # It hangs for a while first.
        self.x = self.home_x + 2
        if falling <= 0:
            self.y = self.home_y + 2
        elif self.y > 0:
            self.y = self.home_y + 2 + falling * falling // 90
            if world.at(self.x, self.y + 2) in FLOOR:
                self.y = -99  # Out of the way, until the next one forms.

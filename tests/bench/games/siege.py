"""An arena shooter in the style of a desktop program: vectors with operators, and properties."""

from monocade.game import Game
from monocade.geometry import cosine, sine
from monocade.input import DOWN, LEFT, RIGHT, UP, A
from monocade.options import Option
from monocade.shapes import circle
from monocade.sprite import FLIP_X, Sprite

UNIT = 32
KNIGHT = Sprite(
    "..##..|..##..\n.####.|.####.\n#.##.#|.####.\n..##..|..##..\n.#..#.|..##..\n.#..#.|..#.#."
)
GHOUL = Sprite(".###.|.###.\n#o#o#|#o#o#\n#####|#####\n#.#.#|.#.#.")
OGRE = Sprite("#.....#\n#######\n#o###o#\n#######\n.#ooo#.\n.#####.\n.#...#.")


class Vector:
    def __init__(self, x=0, y=0):
        self.x = x
        self.y = y

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __sub__(self, other):
        return Vector(self.x - other.x, self.y - other.y)

    def reach(self):
        return abs(self.x) + abs(self.y)

    def scaled(self, length):
        reach = self.reach() or 1
        return Vector(self.x * length // reach, self.y * length // reach)


class Actor:
    radius = 3

    def __init__(self, place, velocity=None):
        self.place = place
        self.velocity = velocity or Vector()
        self.health = 1
        self.number = 0

    @property
    def alive(self):
        return self.health > 0

    @property
    def pixel(self):
        return self.place.x // UNIT, self.place.y // UNIT

    def update(self, arena):
        self.place = self.place + self.velocity

    def touches(self, other):
        reach = (self.radius + other.radius) * UNIT
        return (
            abs(self.place.x - other.place.x) < reach and abs(self.place.y - other.place.y) < reach
        )


class Arrow(Actor):
    radius = 1

    def update(self, arena):
        super().update(arena)
        x, y = self.pixel
        if not (0 <= x < 128 and 8 <= y < 64):
            self.health = 0

    def draw(self, screen, beat):
        x, y = self.pixel
        screen.line(x, y, x - self.velocity.x // 12, y - self.velocity.y // 12)


class Ghoul(Actor):
    speed = 5
    sprite = GHOUL

    def __init__(self, place, phase):
        super().__init__(place)
        self.phase = phase

    def update(self, arena):
        if (arena.clock + self.phase) % 8 == 0:
            self.velocity = (arena.knight.place - self.place).scaled(self.speed)
        super().update(arena)

    def draw(self, screen, beat):
        x, y = self.pixel
        flip = FLIP_X if self.velocity.x < 0 else 0
        screen.sprite(self.sprite, x - self.radius, y - self.radius, frame=beat, flip=flip)


class Ogre(Ghoul):
    radius = 4
    speed = 3
    sprite = OGRE

    def __init__(self, place, phase):
        super().__init__(place, phase)
        self.health = 4


class Ripple(Actor):
    def update(self, arena):
        self.health = max(0, self.health - 1)

    def draw(self, screen, beat):
        circle(screen, *self.pixel, 8 - self.health // 3)


class Knight(Actor):
    def __init__(self, place):
        super().__init__(place)
        self.aim = Vector(1, 0)
        self.rest = 0

    def steer(self, keys, arena):
        way = Vector(
            (1 if keys.held & RIGHT else 0) - (1 if keys.held & LEFT else 0),
            (1 if keys.held & DOWN else 0) - (1 if keys.held & UP else 0),
        )
        self.velocity = way.scaled(14)
        if way.reach():
            self.aim = way
        self.rest -= 1
        if keys.held & A and self.rest <= 0:
            self.rest = 16
            arena.actors.append(Arrow(self.place, self.aim.scaled(40)))

    def update(self, arena):
        super().update(arena)
        self.place.x = min(max(self.place.x, 20 * UNIT), 108 * UNIT)
        self.place.y = min(max(self.place.y, 18 * UNIT), 54 * UNIT)

    def draw(self, screen, beat):
        x, y = self.pixel
        screen.sprite(KNIGHT, x - 3, y - 3, frame=beat)


class Siege(Game):
    options = (Option("crowd", (24, 11)),)

    def start(self):
        self.clock = self.wounds = 0
        self.knight = Knight(Vector(64 * UNIT, 36 * UNIT))
        self.actors = [self.knight]

    def tick(self, keys):
        self.clock += 1
        self.knight.steer(keys, self)
        for actor in self.actors:
            actor.update(self)
        foes = [actor for actor in self.actors if isinstance(actor, Ghoul)]
        for arrow in [actor for actor in self.actors if isinstance(actor, Arrow)]:
            for foe in foes:
                if arrow.touches(foe):
                    self.strike(foe)
                    arrow.health = 0
                    break
        for foe in foes:
            if foe.alive and foe.touches(self.knight):
                foe.health = 0
                self.wounds += 1
                self.sound = (110, 4)
        if len(foes) < self.choices["crowd"] and self.clock % 9 == 0:
            angle = self.random.below(360)
            place = Vector(64 * UNIT + cosine(angle, 70 * UNIT), 36 * UNIT + sine(angle, 40 * UNIT))
            self.actors.append(self.random.choice((Ghoul, Ghoul, Ogre))(place, self.clock))
        self.actors = [actor for actor in self.actors if actor.alive]
        for number, actor in enumerate(self.actors):
            actor.number = number

    def strike(self, foe):
        foe.health -= 1
        if not foe.alive:
            self.score += 10
            self.sound = (660, 2, 880, 2)
            ripple = Ripple(foe.place)
            ripple.health = 20
            self.actors.append(ripple)

    def draw(self, screen):
        for actor in sorted(self.actors, key=lambda actor: (actor.place.y, actor.number)):
            actor.draw(screen, self.clock // 12)
        screen.text(f"Score {self.score}", 0, 0)
        screen.text(f"Wounds {self.wounds}", 80, 0)

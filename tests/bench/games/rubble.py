"""Rocks that split when shot, drawn in lines. Each thing is a dict, and each rule a function."""

from monocade.game import Game
from monocade.geometry import cosine, sine
from monocade.input import LEFT, RIGHT, UP, A
from monocade.music import tune

WIDE, HIGH = 128 << 6, 64 << 6
RADII = {"large": 9, "medium": 5, "small": 3}
PIECES = {"large": "medium", "medium": "small"}
BEAT = tune("beat:d=8,o=3,b=140:e,p,f,p,e,p,f,p")


def thing(kind, x, y, heading, speed, **more):
    made = {"kind": kind, "x": x, "y": y, "dx": cosine(heading, speed), "dy": sine(heading, speed)}
    made.update(more)
    return made


def rock(random, size, x, y):
    corners = [
        (cosine(angle, RADII[size] + random.below(3)), sine(angle, RADII[size] + random.below(3)))
        for angle in range(0, 360, 60)
    ]
    return thing("rock", x, y, random.below(360), random.between(4, 12), size=size, corners=corners)


def drift(things):
    for one in things:
        one["x"] = (one["x"] + one["dx"]) % WIDE
        one["y"] = (one["y"] + one["dy"]) % HIGH


def fade(things):
    for one in things[:]:
        one["life"] -= 1
        if one["life"] <= 0:
            things.remove(one)


def within(one, other, radius):
    dx = (one["x"] - other["x"]) >> 6
    dy = (one["y"] - other["y"]) >> 6
    return dx * dx + dy * dy <= radius**2


def outline(screen, one, corners):
    x, y = one["x"] >> 6, one["y"] >> 6
    for index, (x0, y0) in enumerate(corners):
        x1, y1 = corners[(index + 1) % len(corners)]
        screen.line(x + x0, y + y0, x + x1, y + y1)


class Rubble(Game):
    def start(self):
        self.ship = thing("ship", WIDE // 2, HIGH // 2, 0, 0, angle=0, wait=0)
        self.rocks, self.shots, self.sparks = [], [], []
        self.bumps = 0
        self.console.music = BEAT

    def tick(self, keys):
        if len(self.rocks) < 16:
            self.rocks.append(rock(self.random, "large", self.random.below(WIDE), 0))
        self.fly(keys, self.ship)
        drift([self.ship] + self.rocks + self.shots + self.sparks)  # noqa: RUF005
        fade(self.shots)
        fade(self.sparks)
        for shot in self.shots:
            hit = [one for one in self.rocks if within(shot, one, RADII[one["size"]])]
            if hit:
                shot["life"] = 0
                self.split(hit[0])
        if any(within(self.ship, one, RADII[one["size"]] + 2) for one in self.rocks):
            self.bumps += 1

    def fly(self, keys, ship):
        if keys.held & LEFT:
            ship["angle"] -= 2
        if keys.held & RIGHT:
            ship["angle"] += 2
        if keys.held & UP:
            ship["dx"] = max(-20, min(20, ship["dx"] + cosine(ship["angle"], 1)))
            ship["dy"] = max(-20, min(20, ship["dy"] + sine(ship["angle"], 1)))
        ship["wait"] = max(0, ship["wait"] - 1)
        if keys.held & A and ship["wait"] == 0:
            ship["wait"] = 20
            self.shots.append(thing("shot", ship["x"], ship["y"], ship["angle"], 60, life=60))
            self.sound = (1200, 1, 900, 1)

    def split(self, old):
        self.rocks.remove(old)
        self.score += 100 // RADII[old["size"]]
        size = PIECES.get(old["size"])
        if size:
            self.rocks.extend([rock(self.random, size, old["x"], old["y"]) for _ in range(2)])
        for angle in range(0, 360, 72):
            self.sparks.append(thing("spark", old["x"], old["y"], angle, 25, life=25))

    def draw(self, screen):
        for one in self.rocks:
            outline(screen, one, one["corners"])
        angle = self.ship["angle"]
        hull = [(cosine(angle + turn, 4), sine(angle + turn, 4)) for turn in (0, 140, 220)]
        outline(screen, self.ship, hull)
        for one in self.shots + self.sparks:
            screen.pixel(one["x"] >> 6, one["y"] >> 6)
        screen.text("{:05d}".format(self.score), 0, 0)  # noqa: UP032
        screen.text("BUMPS " + str(self.bumps), 84, 0)

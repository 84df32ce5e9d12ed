"""A run-and-gun over a scrolling tile map, with a deep family of classes and states as text."""

from monocade.game import Cartridge, Game
from monocade.geometry import overlap
from monocade.input import LEFT, RIGHT, UP, A
from monocade.options import Option
from monocade.screen import BLACK
from monocade.sprite import Sprite
from monocade.tilemap import Camera, TileMap

GROUND = Sprite("########\n#.#.#.#.\n.#...#..\n...#...#\n#....#..\n..#....#\n.#..#...\n...#..#.")
LEDGE = Sprite("########\n.#.##.#.\n########\n" + "........\n" * 5)
SKY = Sprite("........\n..#.....\n" + "........\n" * 3 + "......#.\n........\n........")
SOLDIER = Sprite(
    ".###..|.###..\n.#o#..|.#o#..\n.#####|.#####\n###...|###...\n.##...|.##...\n#..#..|.##..."
)
TURRET = Sprite("..##..\n#####.\n.#oo#.\n.####.\n######\n######")
BAT = Sprite("#....#|......\n##oo##|..oo..\n.####.|######\n..##..|#.##.#")
STRETCH = (
    "..*......*....*.",
    "*....*......*...",
    "...*....*.....*.",
    ".*....===..*....",
    "....*.....*..*..",
    "..===..*....===.",
    "*...*....*...*..",
    "################",
)
SOLID = "#="


class Body:
    width = height = 6
    gravity = 1

    def __init__(self, game, x, y):
        self.game = game
        self.x = x * 16
        self.y = y * 16
        self.dx = self.dy = 0
        self.facing = 1
        self.grounded = False
        self.dead = False
        self.timer = 0

    def box(self):
        return self.x >> 4, self.y >> 4, self.width, self.height

    def meets(self, other):
        return overlap(*(self.box() + other.box()))

    def solid_at(self, x, y):
        return self.game.world.at(x >> 4, y >> 4) in SOLID

    def move(self):
        self.x = max(0, self.x + self.dx)
        self.dy = min(self.dy + self.gravity, 30)
        self.y += self.dy
        feet = self.y + self.height * 16
        self.grounded = self.dy >= 0 and self.solid_at(self.x + 48, feet)
        if self.grounded:
            self.y = (feet >> 7 << 7) - self.height * 16
            self.dy = 0

    def update(self):
        self.timer += 1
        self.think()
        self.move()

    def think(self):
        pass

    def draw(self, screen, left):
        x, y = (self.x >> 4) - left, self.y >> 4
        screen.sprite(self.sprite, x, y, frame=self.timer // 10, flip=self.facing < 0)


class Bullet(Body):
    width, height = 3, 1

    def __init__(self, owner):
        super().__init__(owner.game, (owner.x >> 4) + 2, (owner.y >> 4) + 2)
        self.dx = owner.facing * (26 if owner is owner.game.hero else 10)
        self.side = "hero" if owner is owner.game.hero else "foe"

    def move(self):
        self.x += self.dx
        self.dead = self.timer > 70

    def draw(self, screen, left):
        screen.fill((self.x >> 4) - left, self.y >> 4, self.width, self.height)


class Fighter(Body):
    sprite = SOLDIER
    reload = 120

    def __init__(self, game, x, y):
        super().__init__(game, x, y)
        self.mode = "walk"
        self.fired = 0

    def fire(self):
        if self.timer - self.fired >= self.reload:
            self.fired = self.timer
            self.game.bullets.append(Bullet(self))


class Hero(Fighter):
    reload = 22

    def obey(self, keys):
        self.dx = 12 * (bool(keys.held & RIGHT) - bool(keys.held & LEFT))
        if self.dx:
            self.facing = 1 if self.dx > 0 else -1
        if keys.held & UP and self.grounded:
            self.dy = -26
        if keys.held & A:
            self.fire()


class Guard(Fighter):
    def think(self):
        gap = self.game.hero.x - self.x
        self.facing = 1 if gap > 0 else -1
        if self.mode == "walk":
            self.dx = 3 * self.facing
            if abs(gap) < 40 * 16:
                self.mode = "aim"
        elif self.mode == "aim":
            self.dx = 0
            self.fire()
            if abs(gap) > 50 * 16:
                self.mode = "walk"
        self.dead = abs(gap) > 130 * 16


class Turret(Guard):
    sprite = TURRET

    def move(self):
        self.dx = 0
        super().move()


class Bat(Guard):
    sprite = BAT
    height = 4

    def move(self):
        self.x += 5 * self.facing
        self.y += 4 if self.timer % 120 < 60 else -4


class Outpost(Game):
    options = (Option("crowd", (22, 13)),)
    cartridge = Cartridge(holds_b=True)

    def start(self):
        rows = [row * 10 for row in STRETCH]
        self.world = TileMap(rows, {"#": GROUND, "=": LEDGE, "*": SKY}, outside="#")
        self.camera = Camera(self.world)
        self.hero = Hero(self, 200, 40)
        self.foes, self.bullets = [], []
        self.hurt = 0

    def tick(self, keys):
        hero = self.hero
        hero.obey(keys)
        for body in [hero] + self.foes + self.bullets:  # noqa: RUF005
            body.update()
        for bullet in self.bullets:
            for target in self.foes if bullet.side == "hero" else [hero]:
                if abs(target.x - bullet.x) < 160 and bullet.meets(target):
                    self.hit(bullet, target)
        self.foes = list(filter(lambda foe: not foe.dead, self.foes))
        self.bullets = list(filter(lambda bullet: not bullet.dead, self.bullets))
        if len(self.foes) < self.choices["crowd"] and hero.timer % 6 == 0:
            kind = self.random.choice((Guard, Guard, Turret, Bat))
            x = (hero.x >> 4) + self.random.choice((-1, 1)) * self.random.between(50, 80)
            self.foes.append(kind(self, x, self.random.between(10, 30)))
        self.camera.follow(hero.x >> 4, 32)

    def hit(self, bullet, target):
        bullet.dead = True
        if target is self.hero:
            self.hurt += 1
        else:
            target.dead = True
            self.score += 50
        self.sound = (200, 2, 100, 3)

    def draw(self, screen):
        left = self.camera.x
        self.world.draw(screen, left, 0)
        for group in (self.foes, self.bullets, (self.hero,)):
            for body in group:
                body.draw(screen, left)
        screen.fill(0, 0, 128, 7, BLACK)
        screen.number(self.score, 0, 0, digits=6)
        screen.text("HIT %d" % self.hurt, 96, 0)  # noqa: UP031

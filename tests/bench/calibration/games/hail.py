"""A hail of shots, each an object with points and rectangles of its own."""

from monocade.game import Game
from monocade.geometry import cosine, sine
from monocade.input import LEFT, RIGHT, A
from monocade.shapes import fill_circle
from monocade.sprite import Sprite

DOT = Sprite(".#.\n###\n.#.")
SHIP = Sprite("..#..\n.###.\n##o##\n#####")


class Rect:
    def __init__(self, x, y, w, h):
        self.x = x
        self.y = y
        self.w = w
        self.h = h

    @property
    def right(self):
        return self.x + self.w

    @property
    def bottom(self):
        return self.y + self.h

    def collides(self, o):
        return self.x < o.right and o.x < self.right and self.y < o.bottom and o.y < self.bottom


class Pt:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def __add__(self, o):
        return Pt(self.x + o.x, self.y + o.y)

    def __mul__(self, k):
        return Pt(self.x * k, self.y * k)


class Obj:
    def __init__(self, pos, vel, size):
        self.pos = pos
        self.vel = vel
        self.size = size
        self.ttl = 120

    def rect(self):
        return Rect(self.pos.x // 16, self.pos.y // 16, self.size, self.size)

    def step(self):
        self.pos += self.vel
        self.ttl -= 1

    @staticmethod
    def clamp(v, lo, hi):
        return max(lo, min(hi, v))


class Pellet(Obj):
    def __init__(self, pos, a):
        super().__init__(pos, Pt(cosine(a, 3), sine(a, 3)) * 2, 3)

    def step(self):
        super().step()
        if self.pos.y > 1024:
            self.ttl = 0

    def draw(self, s):
        r = self.rect()
        s.sprite(DOT, r.x, r.y)


class Beam(Obj):
    def draw(self, s):
        r = self.rect()
        s.rect(r.x, r.y, 3, 5)


class Hail(Game):
    def start(self):
        self.me = Obj(Pt(1000, 850), Pt(0, 0), 5)
        self.objs = []
        self.t = 0
        self.hits = 0
        self.log = []

    def tick(self, keys):
        self.t += 1
        me = self.me
        me.vel = Pt(8 if keys.held & RIGHT else -8 if keys.held & LEFT else 0, 0)
        me.step()
        me.pos.x = Obj.clamp(me.pos.x, 0, 1950)
        if self.t % 40 == 0:
            for a in range(20, 180, 35):
                self.objs.append(Pellet(Pt(1024 + sine(self.t, 500), 150), a))
        if keys.held & A and self.t % 25 == 0:
            self.objs.append(Beam(Pt(me.pos.x, me.pos.y), Pt(0, -12), 3))
        mine = me.rect()
        for i, o in enumerate(self.objs):
            o.step()
            if type(o) is Pellet and (i + self.t) & 1 and o.rect().collides(mine):
                o.ttl = 0
                self.hits += 1
                self.sound = (300, 3)
        self.objs = [o for o in self.objs if o.ttl > 0]
        self.score = sum(1 for o in self.objs if isinstance(o, Beam)) + self.hits

    def draw(self, screen):
        fill_circle(screen, 64 + sine(self.t, 31), 9, 6)
        self.objs.sort(key=lambda o: o.ttl * 1000 + o.pos.x)
        for o in self.objs:
            o.draw(screen)
        screen.sprite(SHIP, self.me.pos.x // 16, self.me.pos.y // 16)
        screen.text(f"{self.hits:03d} T{self.t // 100}", 0, 0)

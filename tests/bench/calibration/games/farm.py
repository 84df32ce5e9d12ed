"""Animals that are dicts, chasing the player over a tile map."""

from monocade.game import Game
from monocade.input import DOWN, LEFT, RIGHT, UP, A
from monocade.music import tune
from monocade.sprite import Sprite
from monocade.tilemap import Camera, TileMap

T = tune("a:d=16,o=5,b=160:c,e,g,e,c,p,d,f,a,f")
W = Sprite("#######.\n" * 7 + "........")
M = Sprite(".####.|.####.\n#o##o#|#o##o#\n######|######\n#.##.#|.#..#.")
DIRS = {"n": (0, -1), "s": (0, 1), "e": (1, 0), "w": (-1, 0)}
STATS = {"rat": {"speed": 3, "hp": 2}, "cat": {"speed": 5, "hp": 3}}


def sign(v):
    return (v > 0) - (v < 0)


class Farm(Game):
    def start(self):
        rows = (
            ["#" * 30]
            + [
                "#" + "".join("#" if self.random.below(9) == 0 else "." for _ in range(28)) + "#"
                for _ in range(12)
            ]
            + ["#" * 30]
        )
        self.map = TileMap(rows, {"#": W}, outside="#")
        self.cam = Camera(self.map)
        self.p = {"x": 1600, "y": 800, "dir": "e", "cool": 0}
        self.mobs = [self.mob() for _ in range(12)]
        self.shots = []
        self.bits = []
        self.t = 0
        self.seen = set()
        self.console.music = T

    def mob(self):
        kind = self.random.choice(("rat", "cat"))
        return dict(  # noqa: C408
            kind=kind,
            x=self.random.between(200, 3600),
            y=self.random.between(200, 1600),
            dir="n",
            hp=STATS[kind]["hp"],
            state="roam",
        )

    def tick(self, keys):
        self.t += 1
        p = self.p
        for b, d in ((UP, "n"), (DOWN, "s"), (LEFT, "w"), (RIGHT, "e")):
            if keys.held & b:
                p["dir"] = d
                dx, dy = DIRS[d]
                p["x"] = min(3600, max(200, p["x"] + dx * 9))
                p["y"] = min(1600, max(200, p["y"] + dy * 9))
        self.seen.add((p["x"] // 256, p["y"] // 256))
        p["cool"] -= 1
        if keys.held & A and p["cool"] < 0:
            p["cool"] = 18
            self.shots.append([p["x"], p["y"], p["dir"], 50])
        for m in self.mobs:
            dx, dy = DIRS[m["dir"]]
            v = STATS[m["kind"]]["speed"]
            if m["state"] == "chase":
                dx, dy = sign(p["x"] - m["x"]), sign(p["y"] - m["y"])
            elif abs(p["x"] - m["x"]) + abs(p["y"] - m["y"]) < 700:
                m["state"] = "chase"
            nx, ny = m["x"] + dx * v, m["y"] + dy * v
            if self.map.at(nx // 16, ny // 16) == "#":
                m["dir"] = self.random.choice("nsew")
            else:
                m["x"], m["y"] = nx, ny
        for s in list(self.shots):
            dx, dy = DIRS[s[2]]
            s[0] += dx * 24
            s[1] += dy * 24
            s[3] -= 1
            near = min(self.mobs, key=lambda m: abs(m["x"] - s[0]) + abs(m["y"] - s[1]))
            if abs(near["x"] - s[0]) < 70 and abs(near["y"] - s[1]) < 70:
                s[3] = 0
                near["hp"] -= 1
                if near["hp"] <= 0:
                    self.mobs.remove(near)
                    self.mobs.append(self.mob())
                    self.score += 1
                    self.bits += [(s[0], s[1], i * 3 - 6, -i, 20) for i in range(5)]
            if s[3] <= 0:
                self.shots.remove(s)
        self.bits = [(x + dx, y + dy, dx, dy + 1, t - 1) for x, y, dx, dy, t in self.bits if t]
        self.cam.follow(p["x"] // 16, p["y"] // 16)

    def draw(self, screen):
        cx, cy = self.cam.x, self.cam.y
        self.map.draw(screen, cx, cy)
        for m in self.mobs + [self.p]:  # noqa: RUF005
            screen.sprite(
                M, m["x"] // 16 - cx, m["y"] // 16 - cy, frame=self.t // 9, flip=m["dir"] == "w"
            )
        for s in self.shots:
            screen.fill(s[0] // 16 - cx, s[1] // 16 - cy, 2, 2)
        for x, y, *_ in self.bits:
            screen.pixel(x // 16 - cx, y // 16 - cy)
        screen.text("%d/%d" % (self.score, len(self.seen)), 0, 0)  # noqa: UP031

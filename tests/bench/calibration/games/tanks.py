"""Tanks in a maze, as flat classes whose methods call one another."""

from monocade.game import Game
from monocade.geometry import overlap
from monocade.input import DOWN, LEFT, RIGHT, UP, A
from monocade.sprite import Sprite

TANK = Sprite("#.#.#|#####\n#####|.###.\n##o##|##o##\n#####|.###.\n#...#|#####")
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Shell:
    def __init__(self, x, y, way, owner):
        self.x, self.y, self.way, self.owner = x, y, way, owner

    def update(self, game):
        dx, dy = STEPS[self.way]
        self.x += dx * 10
        self.y += dy * 10
        if game.blocked(self.x // 8, self.y // 8):
            game.shells.remove(self)
            return
        for tank in game.tanks:
            if tank is not self.owner and tank.covers(self.x // 8, self.y // 8):
                tank.stunned = 30
                game.score += 1
                game.shells.remove(self)
                return


class Tank:
    def __init__(self, x, y):
        self.x = x * 8
        self.y = y * 8
        self.way = self.reload = self.stunned = 0

    def covers(self, x, y):
        return overlap(self.x // 8, self.y // 8, 5, 5, x, y, 1, 1)

    def drive(self, game):
        dx, dy = STEPS[self.way]
        if game.blocked((self.x + dx * 24) // 8 + 2, (self.y + dy * 24) // 8 + 2):
            return False
        self.x += dx * 2
        self.y += dy * 2
        return True

    def shoot(self, game, wait):
        if self.reload <= 0:
            self.reload = wait
            game.shells.append(Shell(self.x + 16, self.y + 16, self.way, self))

    def update(self, game):
        self.reload -= 1
        if self.stunned:
            self.stunned -= 1
        elif self is not game.player:
            if not self.drive(game) or game.random.below(90) == 0:
                self.way = game.random.below(4)
            self.shoot(game, game.random.between(40, 90))


class Tanks(Game):
    def start(self):
        self.walls = [[x % 4 == 2 and y % 3 == 1 for x in range(16)] for y in range(8)]
        self.tanks = [Tank(2 + n * 13, 1 + n % 3 * 24) for n in range(9)]
        self.player = self.tanks[4]
        self.shells = []

    def blocked(self, x, y):
        return not (0 <= x < 128 and 0 <= y < 64) or self.walls[y // 8][x // 8]

    def tick(self, keys):
        for way, button in enumerate((UP, RIGHT, DOWN, LEFT)):
            if keys.held & button:
                self.player.way = way
                self.player.drive(self)
        if keys.held & A:
            self.player.shoot(self, 20)
        for tank in self.tanks:
            tank.update(self)
        for shell in list(self.shells):
            shell.update(self)

    def draw(self, screen):
        for y, row in enumerate(self.walls):
            for x, wall in enumerate(row):
                if wall:
                    screen.rect(x * 8, y * 8, 8, 8)
        for tank in self.tanks:
            screen.sprite(TANK, tank.x // 8, tank.y // 8, frame=tank.way)
        for shell in self.shells:
            screen.fill(shell.x // 8, shell.y // 8, 2, 2)
        screen.text("Hits: " + str(self.score), 0, 0)

"""Falling blocks as a beginner writes them: lists of lists, comprehensions and formatted text."""

from monocade.game import Game
from monocade.input import LEFT, RIGHT

SHAPES = {
    "I": [(0, 1), (1, 1), (2, 1), (3, 1)],
    "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "T": [(0, 1), (1, 1), (2, 1), (1, 0)],
}


class Tetris(Game):
    def start(self):
        self.board = [[0] * 10 for _ in range(20)]
        for y in range(12, 20):
            for x in range(9):
                self.board[y][(x + y) % 10] = 1
        self.t = 0
        self.lines = 0
        self.new()

    def new(self):
        self.piece = SHAPES[self.random.choice(("I", "O", "T"))]
        self.x, self.y = 3, 0

    def cells(self, dx=0, dy=0):
        return [(self.x + x + dx, self.y + y + dy) for x, y in self.piece]

    def fits(self, dx, dy):
        return all(0 <= x < 10 and y < 20 and not self.board[y][x] for x, y in self.cells(dx, dy))

    def tick(self, keys):
        self.t += 1
        if keys.pressed & LEFT and self.fits(-1, 0):
            self.x -= 1
        if keys.pressed & RIGHT and self.fits(1, 0):
            self.x += 1
        if self.t % 20 == 0:
            if self.fits(0, 1):
                self.y += 1
            else:
                for x, y in self.cells():
                    self.board[y][x] = 1
                self.new()

    def draw(self, screen):
        screen.rect(47, 0, 34, 64)
        for y, row in enumerate(self.board):
            for x, cell in enumerate(row):
                if cell:
                    screen.fill(49 + x * 3, 2 + y * 3, 3, 3)
        for x, y in self.cells():
            screen.fill(49 + x * 3, 2 + y * 3, 3, 3)
        screen.text(f"SCORE {self.t}", 2, 2)
        screen.text("LINES " + str(self.lines), 2, 12)

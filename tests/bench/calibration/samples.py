"""The pieces of code that are timed on the chip. No game is among them."""

import re

SETUP = """
from array import array
from struct import pack_into

from monocade.font import LARGE
from monocade.game import Game
from monocade.geometry import cosine, overlap, sine
from monocade.shapes import circle
from monocade.sprite import Sprite
from monocade.tilemap import TileMap

SAMPLES = []
LIMIT = 7
DOT = Sprite(".####.\\n#....#\\n#.##.#\\n#.##.#\\n#....#\\n.####.")
SLAB = Sprite("\\n".join(["#..#.##.#.#..###.#.#", ".##.#..#.#.##...#.#."] * 7))
WALL = Sprite("\\n".join(["###.###.", ".#.###.#"] * 4))
FLOOR = Sprite("\\n".join(["#.#.#.#."] * 8))
GHOST = Sprite(".oooooo.\\no######o\\no#o##o#o\\no######o\\n.oooooo.")


def nothing():
    pass


def five(a, b, c, d, e=0):
    return a


def numbers():
    for n in range(10):
        yield n


class Thing:
    kind = 1

    def __init__(self):
        self.x = 1
        self.y = 2
        self.z = 3

    def get(self):
        return self.x


class Near(Thing):
    pass


class Far(Near):
    pass


class Wide(Thing):
    a = b = c = d = e = f = g = 0

    def __init__(self, x, y=0):
        super().__init__()
        self.u = x
        self.v = y
        self.w = self.age = self.alive = 0

    def get(self):
        return super().get()

    def fetch(self):
        return Thing.get(self)

    @staticmethod
    def same(x):
        return x


class Bare:
    def __init__(self, x):
        pass


class Pair:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def __add__(self, other):
        return self

    def __lt__(self, other):
        return self.x < other.x

    @property
    def first(self):
        return self.x

    def get(self):
        return self.y


def gathering(*values):
    return values


def enclosing(x, y):
    if y:
        return lambda: x + y


class Samples(Game):
    samples = SAMPLES

    def start(self):
        self.hook = nothing
        self.row = list(range(20))
        self.pairs = [(n * 7 % 20, n) for n in range(20)]
        self.table = {"one": 1, "two": 2, "three": 3, 4: 4, "five": 5}
        self.cells = {(n % 9, n // 9) for n in range(45)}
        self.few = {(n % 3, n // 3): n for n in range(9)}
        self.buffer = bytearray(128)
        self.other = bytearray(128)
        self.words = array("H", bytes(64))
        self.things = Thing(), Far(), Thing(), Thing(), Thing()
        for thing, count in zip(self.things[2:], (14, 20, 29)):
            for n in range(count):
                setattr(thing, "n" + str(n), n)
        eight = range(8)
        queue = [Pair(n * 7 % 12, 0) for n in range(12)]
        self.objects = Wide(1), Pair(1, 2), [Far() for _ in range(8)], queue
        self.records = [{"x": n, "y": 0, "kind": "rat", "hp": 3, "dx": 0, "dy": 1} for n in eight]
        self.numbered = {n * 5: n for n in range(8)}
        self.mixed = [n * 7 % 20 for n in range(20)]
        self.map = TileMap(["#.##.#.#..###.#.##.#"] * 10, {"#": WALL})
"""

FUNCTION = """
def sample(self, screen, send, count, mark, began):
{names}
    mark(began)
    for i in range(count):
{body}
    mark(0)
SAMPLES.append(sample)
"""

# The variables that a sample may use. Each function sets only those that it needs.
VARIABLES = {name: f"self.{name}" for name in ("row", "pairs", "table", "buffer", "other", "words")}
VARIABLES |= {name: f"self.{name}" for name in ("things", "records", "numbered", "mixed")}
for _at, _name in enumerate(("thing", "far", "full", "fuller", "roomy")):
    VARIABLES[_name] = f"self.things[{_at}]"
for _at, _name in enumerate(("wide", "pair", "crowd", "queue")):
    VARIABLES[_name] = f"self.objects[{_at}]"
VARIABLES |= {"view": "memoryview(self.buffer)", "short": "memoryview(self.other)[:16]"}
VARIABLES |= {"record": "self.records[6]", "x": "5", "y": "9", "word": "'score'"}

# A line that starts with "4 " is written four times in the loop, so that the loop counts for less.
LANGUAGE = """
pass
4 a = x
4 a = 3
4 a = LIMIT
4 a = len
4 a = x + y
4 a = x << 2 | y & 7
4 a = x * y - 1
4 a = x * y
4 a = x**2
4 a = y // x
4 a = 1000 % y
4 a = -x
4 a = not x
4 a = x < y
4 a = x == y
4 a = x != 3
4 a = x is None
4 a = 0 <= x < y
4 a = x and y or i
4 a = x if i & 1 else y
4 if x: pass
4 x += 0
4 a, b = x, y
4 a, b = pairs[1]
4 a, b, c = x, y, i
4 a, b, c, d, e = things
4 a = thing.x
4 a = thing.x + thing.y + thing.z
4 a = self.score + self.outro
4 thing.x = x
4 self.outro = x
4 thing.y += 0
4 a = thing.kind
4 a = far.kind
4 a = full.kind
4 a = fuller.kind
4 a = roomy.kind
4 a = Thing.kind
4 a = row[x]
4 a = pairs[x][1]
4 row[x] = x
4 row[x] += 0
4 a = buffer[x]
4 a = words[x]
4 a = view[x]
4 buffer[x] = 0
4 buffer[x] |= 0
4 words[x] |= y
4 a = word[2]
4 a = table["two"]
4 a = numbered[15]
4 a = numbered[x] + numbered[x * 4]
4 a = y in numbered
4 a = record["x"] + record["dx"] + record["hp"]
4 record["y"] += 0
4 record["dy"] = x
4 a = record["kind"] == "cat"
4 a = word == "score"
4 a = self.few[x - 4, 2]
4 a = "one" in table
4 a = pairs[3] in self.few
for n in range(12): a = (n, 2) in self.cells
4 a = table.get("one")
4 a = table.get("six", 0)
4 nothing()
4 five(x, y, i, 1, 2)
4 five(x, y, i, d=1, e=2)
4 thing.get()
4 far.get()
4 fuller.get()
4 self.tick(x)
4 self.hook()
a = Thing()
a = Far()
a = Wide(x)
4 a = Bare(x)
a = Pair(x, y)
4 wide.get()
4 wide.fetch()
4 Wide.same(x)
4 a = wide.g
4 a = thing.get
4 a = pair + pair
4 a = pair.first
4 pair.get()
4 pair.y = x
4 if thing: pass
4 if wide: pass
4 if row: pass
4 a = thing == far
a = crowd[6] in crowd
a = crowd.index(crowd[6])
a = records.index(record)
a = thing.x + wide.x + full.x + roomy.x + fuller.x + thing.z + wide.z + full.z + roomy.z + fuller.z
a = full.n1 + fuller.n1 + roomy.n1 + full.n9 + fuller.n9 + roomy.n9
a = abs; a = all; a = any; a = bool; a = bytes; a = int; a = isinstance; a = len; \
a = list; a = max; a = min; a = enumerate; a = range; a = str; a = sum; a = tuple; a = type; \
a = zip; a = sorted
4 five(*things)
4 gathering(x, y)
4 enclosing(x, 0)
4 a, *b = things
4 a = len(row)
4 a = abs(x)
4 a = ord("a")
4 a = isinstance(x, int)
4 a = isinstance(far, Thing)
4 a = isinstance(far, Pair)
4 a = bool(x)
4 a = int(x)
4 a = type(x)
4 a = min(x, y)
4 a = max(0, min(x, 100))
4 a = min(x, y, i, 7)
a = max(row)
a = min(crowd, key=lambda n: n.x)
a = sum(row)
a = all(pairs)
4 a, b = divmod(y, x)
4 a = x, y
4 a = [x, y, i]
a = {"x": x, "y": y, "i": i}
a = [0] * 20
a = row + row
a = row[2:12]
a = list(row)
a = set(row)
a = sorted(pairs)
a = sorted(row)
a = sorted(mixed)
a = sorted(mixed, reverse=True)
a = sorted(queue)
a = sorted(crowd, key=lambda n: n.x)
row.sort(key=lambda n: n)
a = sorted(row, key=lambda n: n * 7 % 20)
a = bytearray(64)
a = bytes(buffer)
4 a = memoryview(buffer)
4 a = view[x:y]
a = buffer[x:100]
4 view[0:16] = short
4 buffer[:] = other
4 a = buffer == other
4 a = short == short[:]
4 a = pairs[1] == pairs[2]
a = 30 in row
4 a = x in (1, 2, 3)
a = (30, 1) in pairs
4 a = "e" in word
a = row.index(10)
a = row.count(10)
4 row.append(x); row.pop()
4 row.insert(0, x); row.pop(0)
4 pack_into(">HHB", other, 100, 0, 0, 0)
a = str(i + 1000)
a = word + " " + str(i)
a = f"{word} {i} of {y}"
a = f"{i}"
a = f"{i:04d}"
a = "%s %d" % (word, i)
a = "a longer line of text, with " + word
a = word.encode()
a = word.upper()
a = " ".join((word, word, word))
a = (i + 99999) * 1103515245 & 0xFFFF
for n in range(20): pass
for n in range(x, y): pass
for n in range(0, 40, x): pass
for n in row: pass
for n in short: pass
for n in (): pass
for n in word: pass
for a, b in pairs: pass
for a, b in enumerate(row): pass
for a, b in zip(row, row): pass
for a, b in table.items(): pass
for n in numbers(): pass
a = reversed(row)
a = 10|while a: a -= 1
a = [n for n in row]
a = [n + 1 for n in range(4)]
a = [n for n in row if n & 1]
a = sum(n for n in row)
a = any(n > x for n in (1, 2))
a = list(filter(lambda n: n & 1, row))
a = lambda: 0
try: pass|except ValueError: pass
try: row[99]|except IndexError: pass
a = self.random.below(100)
a = sine(i, 20) + cosine(i, 9)
a = overlap(x, y, 4, 4, i & 15, 8, 3, 3)
a = self.map.at(x, y) == "#"
"""

# The console's own code, whose names and constants are linked.
CONSOLE = """
screen.clear()
screen.pixel(i & 63, y)
screen.fill(i & 63, 11, 6, 7)
screen.fill(3, 5, 90, 20, 2)
screen.rect(i & 63, 21, 12, 14)
screen.rect(2, 3, 100, 50)
screen.line(3, 5, 60, 22)
screen.sprite(DOT, i & 63, 13)
screen.sprite(SLAB, 41, 27, 2)
screen.text("Ready?", 11, 34)
screen.text(b"Level up", 5, 45, LARGE)
screen.number(12345, 70, 3)
screen.number(42, 100, 57)
screen.clear(); self.map.draw(screen, i & 15, 0)
screen.clear(); self.map.draw(screen, 0, 8 * (i & 1) + 3)
self.map.set_tile("#", (WALL, FLOOR)[i & 1]); self.map.draw(screen, 8, 0)
screen.sprite(DOT, -2, 60, flip=1)
screen.sprite(GHOST, 70, 19)
screen.centred("It is your turn", 51)
circle(screen, 64, 30, 9)
screen.present(send)
screen.fill(40, 16, 2, 2, 2); screen.present(send)
screen.fill(0, 16, 128, 8, 2); screen.present(send)
send(130, 134)
"""

# Objects of mixed sizes, which are also made for long enough to bring on collections.
CHURN = "a = [x, y]; a = x, y, i; a = buffer[x:40]"


def samples():
    return (LANGUAGE.lstrip() + CHURN + CONSOLE).splitlines()


def game_source():
    functions = []
    for sample in samples():
        lines = [sample[2:]] * 4 if sample.startswith("4 ") else [sample]
        if sample.endswith(("pass", "-= 1")):
            lines = [part for line in lines for part in line.split("|")]
        body = "\n".join(" " * 8 + line for line in lines)
        used = (name for name in VARIABLES if re.search(rf"(?<!\.)\b{name}\b", sample))
        names = "\n".join(f"    {name} = {VARIABLES[name]}" for name in used)
        functions.append(FUNCTION.format(names=names, body=body))
    return SETUP + "".join(functions)

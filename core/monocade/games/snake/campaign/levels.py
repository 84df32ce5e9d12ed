"""The campaign's levels: mazes, then rooms, then the duel. They are in memory only briefly.

Each character of a plan is a block of 2x2 cells, so the snake can turn round in any passage. It
starts heading right: in a maze from the middle.
"""

from __future__ import annotations

from monocade.font import SMALL
from monocade.games.snake.campaign.quest import DUEL, FIRST_ROOM, SPARE_LIVES
from monocade.games.snake.campaign.quest_view import STEPS_X
from monocade.games.snake.options import Variant
from monocade.sprite import strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.campaign.quest import Level
    from monocade.options import Choices

# A name; the foods to eat; the speed; the starting length; whether the walls wrap; the exit's x and
# y, in cells; and the most steps that earn the medal for a short way.
_MAZES = (
    (b"Meadow", 5, 2, 4, False, 29, 7, 120),
    (b"Orchard", 6, 3, 4, False, 0, 0, 160),
    (b"The wall", 6, 3, 4, False, 14, 0, 160),
    (b"Two ponds", 7, 3, 5, True, 15, 13, 140),
    (b"Crossroads", 7, 4, 5, False, 29, 0, 170),
    (b"Stables", 8, 4, 5, False, 0, 13, 220),
    (b"The keep", 8, 4, 6, False, 14, 4, 180),
    (b"Slalom", 8, 5, 6, False, 29, 13, 270),
    (b"Far side", 9, 5, 6, True, 0, 7, 210),
    (b"Stairs", 9, 5, 7, False, 0, 0, 230),
    (b"Snail", 9, 6, 7, False, 19, 7, 290),
    (b"Old town", 10, 6, 8, False, 29, 0, 230),
    (b"Subway", 10, 6, 8, True, 14, 13, 180),
    (b"Labyrinth", 11, 7, 9, False, 0, 13, 270),
    (b"The lair", 12, 7, 10, False, 15, 3, 290),
)

# The mazes' plans, in the same order.
_PLANS = (
    strip("""
    ............... ............... .......#....... ............... ......###......
    ............... .#...#...#...#. .......#....... ..###.....###.. .##....#....##.
    ............... ............... .......#....... ..###.....###.. .#####...#####.
    ............... ...#.......#... ............... ............... ...............
    ............... ............... .......#....... ..###.....###.. .#####...#####.
    ............... .#...#...#...#. .......#....... ..###.....###.. .##....#....##.
    ............... ............... .......#....... ............... ......###......""")
    + strip("""
    ..#..#...#..#.. ............... ..#.....#.....# .......#....... ...#.....#.....
    ..#..#...#..#.. .######.######. ..#..#..#..#... .#####.#.#####. ....#.....#....
    ............... .#...........#. ..#..#..#..#... ..#....#....#.. .#...#.....#...
    ............... ............... ...........#... ..#.........#.. ..#.........#..
    ............... .#...........#. ...#..#..#..#.. ..#....#....#.. ...#.....#...#.
    ..#..#...#..#.. .######.######. ...#..#..#..#.. .#####.#.#####. ....#.....#....
    ..#..#...#..#.. ............... #.....#.....#.. .......#....... .....#.....#...""")
    + strip("""
    ............... ....#.....#.... ###.#######.### ..#.......#.... ##...........##
    .######.######. .##.#.#.#.#.##. ............... ..#.###.#.#.##. #..#.#####.#..#
    .#...........#. .##...#.#...##. .###.##.##.###. ......#.#....#. ..##.#...#.##..
    .#.........#.#. ............... .#...........#. .#..........##. ...............
    .#.#########.#. .##...#.#...##. .###.##.##.###. .####.#.##.#... ..##.##.##.##..
    .#...........#. .##.#.#.#.#.##. ............... ......#....#.#. #..#.......#..#
    ...###########. ....#.....#.... ###.###.###.### ..###...##...#. ##....#.#....##""")
)
_PLAN_WIDTH = 15

# A line with the name, the speed, the starting length, the steps for the medal and a tip. Then:
#   >  the snake's head    E  the exit     o  a food    *  the star    #  a wall
#   A to D  a pair of portals              k  a key     L  a lock
#   H h  a saw that sets off to the right, or left      V v  one that sets off down, or up
#   - | +  a saw's track
_ROOMS = (
    b"""Wormhole; 3; 4; 65; IN AT ONE A, OUT OF THE OTHER
.......#.......
..o....#....o..
.......#.......
..>.A..#..A....
.......#.......
...o...#...o..*
E......#.......""",
    b"""Compass; 3; 4; 130; EACH SIDE LEADS SOMEWHERE ELSE
......#o.....o.
.o....####.####
......#..#.#..*
..>A..#o..A....
......#..#.#..o
......####.####
E.....#..o.....""",
    b"""Islands; 3; 5; 100; LOOK WHERE YOU WILL COME OUT
..>.#o...#....o
...A#.B..C.....
o...#....#E...*
###############
o...#...o#.....
.D..C..D.#A..B.
....#....#....o""",
    b"""Locksmith; 4; 4; 85; A KEY OPENS ONE LOCK
.....#....#....
.k...#..o.#..o.
.....#....#....
..>..L....L...E
.....#....#....
..o..#.k..#..*.
.....#....#....""",
    b"""First things; 4; 5; 125; WHICH LOCK COMES FIRST?
k..#.......#...
k.oL.......Lo..
####.......####
.....>..k......
####.......####
*..L.......Lo..
ko.#...E...#...""",
    b"""Long way; 4; 5; 160; NOT EVERY LOCK IS WORTH A KEY
...>.k.k....#.o
###L#######.L..
..o.........###
.######L#######
.......o....#.*
#L#########.L..
o.k#E.......#o.""",
    b"""Cell block; 4; 4; 100; FIND KEYS BEFORE YOU RUN OUT
o..#...#k.k#k.o
.A.L.o.L.B.L...
...#...#...#...
#L###L###L###L#
k.k#..*#...#...
...L.B.L.A.L...
.>.#...#..o#o.E""",
    b"""Sawmill; 4; 4; 100; NO PART OF YOU MAY TOUCH A SAW
.....V....|....
..o..|....|..o.
.....|..o.|....
..>..|....|....
E....|.o..|....
.....|....|..o.
..o..|*...v....""",
    b"""Gauntlet; 4; 4; 150; CIRCLE UNTIL IT HAS PASSED
...##.o.##.o.#*
...##...##...#.
..>---------H-.
#####..####..#.
.o.##..##o.###.
...-----H----..
E..##.o.###o..#""",
    b"""Clockwork; 4; 4; 120; CROSS JUST BEHIND A SAW
....V.....|...o
..>.|..o..|....
H---+-----+----
.o..|..*..|..o.
----+-----+---h
....|..o..|....
E...|.....v....""",
    b"""Blind side; 4; 4; 120; MIND THE SAW AT THE FAR END
o...#o.|.o#.v..
....#..|..#.|.*
..>A#.A|B.#.|..
....#..V..#B|.o
....#--+-h#.|..
.C..#..|..#.|C.
..E.#o.|.o#o|..""",
    b"""Toll road; 4; 5; 180; SPEND YOUR KEYS WITH CARE
..>.k.V...#.o.k
......|...L....
###L##|...#####
.o..L.|.......E
#####.|.H------
k.k.L.|.###L###
o...#.|.#*...o.""",
    b"""Shuttle; 4; 4; 150; WAIT WHERE YOU CAN TURN
..>..o.A#o..|.*
#########...|..
.----H--#.B.|.o
A.#o.#.B#...|..
#########.C.V..
.--H---C#...|..
E.o#..o.#o..|.o""",
    b"""Switchyard; 4; 5; 135; PLAN THE WHOLE WAY FIRST
..>k.Lo.V..#..o
.....#..|..L...
A....#..|..####
######..|.A#...
*..o.#H-+--L.B.
..B..#..|..#..o
k....#o.|..#E..""",
    b"""The vault; 5; 5; 120; ALL THAT YOU HAVE LEARNED
..>..#*--H-#..o
.A...L....AL.B.
o....#k...o#...
##L####L#######
o..k#H-----#..o
.B..L..o...L...
...k#....o.#..E""",
)

_ABYSS_CARD = b"""\
.o..H-----..k..
##....A.....*##
###..o....A.###
####H-----h####
#####..o..#####
######.L.######
#######E#######"""

_DUEL_PLAN = strip("""
    .......#.......
    ..##.......##..
    ..#.........#..
    ...............
    ..#.........#..
    ..##.......##..
    .......#.......""")

# Where the status has its values.
_PLACES = ((16, 0), (0, 0), (27, 0), (0, 0), (48, 0), (55, 1))
_DUEL_PLACES = ((10, 0), (50, 0), (15, 0), (55, 0), (74, 0), (80, 1))


def load(choices: Choices, number: int, seed: int = 0, depth: int = 1) -> Level:
    """Return a level, counted from 0. The `seed` and the `depth` matter only to the abyss.

    A room is left as text, for `blocks` to fill in.
    """
    level: Level = Variant(choices)  # type: ignore[assignment]
    level.number = number
    level.seed = seed
    level.depth = depth
    level.tip = b"STEER TO GO"
    level.lives = SPARE_LIVES
    level.start = level.exit = 0
    level.text = b""
    level.taken = []
    if number < FIRST_ROOM:
        maze = _MAZES[number]
        level.name, level.foods, level.speed, level.length, level.wrap, x, y, level.par = maze
        level.walls = _PLANS[number * _PLAN_WIDTH : (number + 1) * _PLAN_WIDTH]
        level.exit = (y + 1) * (level.width + 2) + x + 1
    elif number == DUEL:
        level.name, level.foods, level.speed, level.length, level.par = b"The rival", 5, 4, 6, 300
        level.tip = b"EAT 5 FIRST, OR TRAP IT. STEER!"
        level.walls = _DUEL_PLAN
        level.players = 2
        level.pilots = None, "hard"
    else:
        if number < DUEL:
            heading, level.text = _ROOMS[number - FIRST_ROOM].split(b"\n", 1)
            level.name, speed, length, par, level.tip = heading.split(b"; ")
            level.speed, level.length, level.par = int(speed), int(length), int(par)
            level.foods = level.text.count(b"o")
        else:
            level.name = b"Floor %d" % depth
            level.speed, level.length, level.par = min(3 + depth // 4, 7), min(4 + depth // 3, 6), 0
            level.foods = min(3 + depth // 2, 7)
            level.text = _ABYSS_CARD
    level.goal = level.length + level.foods + (number != DUEL)  # The exit counts as a meal.
    last = (b"/%d" % level.par, STEPS_X + 12, 0) if level.par else (level.name, 94, 0)
    level.layout = [(b"EAT", 2, 0), last], _PLACES, 17, 0, SMALL
    if number == DUEL:
        level.layout = [(b"P1", 0, 0), (b"CPU", 36, 0), last], _DUEL_PLACES, 9, 0, SMALL
    return level

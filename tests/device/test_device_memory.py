"""Boards with little heap. The emulator's has no end, so `Twin` fails at any refusal or crash."""

import random

import pytest

from monocade.games.mines.options import LEVELS
from monocade.games.snake.campaign.quest import DUEL
from monocade.games.snake.options import ARENAS
from monocade.games.snake.saving import ABYSS
from monocade.menus.launcher import DEMO_TICKS
from tests.rig.device import PROBE_BYTES, with_heap
from tests.rig.tour import Tour
from tests.rig.twin import Twin

_SNAKES = {
    162_000: [
        *({"arena": arena, "pilot": "perfect"} for arena in ARENAS),
        {"size": "30x30", "pilot": "perfect"},
    ],
    140_000: [
        *({"arena": arena} for arena in ARENAS),
        {"maze": "rooms", "players": 2},
        {"players": "cpu"},
        {"arena": "box", "players": "cpu", "strength": "hard"},
    ],
}
_MINES = {
    162_000: [{"level": "custom", "size": "30x24"}],
    140_000: [{"level": level} for level, _ in LEVELS],
}


def watch_the_demo(twin):
    """The board runs alone, as it may choose a lighter pilot than the emulator."""
    with twin.own_clock() as device:
        device.ask(f"shell.idle = {DEMO_TICKS}")
        device.wait(1200)
        assert device.scene() == "Demo", device.serial.text
        assert device.ask("shell.scene.session.game.match.steps") > 0
        device.tap("a")
        assert device.scene() == "Launcher"
    twin.home()


@pytest.fixture(scope="module", params=_SNAKES, ids="{:,} bytes".format)
def toured(request, build, board):
    """A board that has been everywhere, in an order that its free heap seeds."""
    free = request.param
    twin = Twin(build, board, with_heap(build.flashed(), free + PROBE_BYTES))
    tour = Tour(twin)
    visits = [
        (tour.settings, {}),
        (tour.pages, {"title": "Snake"}),
        (tour.pages, {"title": "Minesweeper"}),
        (watch_the_demo, {"twin": twin}),
        (tour.snake, {"speed": 9}),
        (tour.mines, {"guessing": "on"}),
        *((tour.snake, {"whole": False, **options}) for options in _SNAKES[free]),
        *((tour.mines, {"whole": False, **options}) for options in _MINES[free]),
    ]
    random.Random(free).shuffle(visits)
    for visit, options in visits:
        print(visit.__name__, options)
        visit(**options)
    return tour, free


def test_the_tour_has_seen_every_menu_and_no_error(toured):
    tour, _ = toured
    menus = "Cards GameOver HardwareTest Help Initials OptionList Pause Replace Scores Settings"
    menus += " Storage"
    assert set(menus.split()) <= {after for _, after, _ in tour.changes}
    assert "Traceback" not in tour.twin.device.serial.text


def test_the_largest_games_and_the_demo_still_play_after_it(toured):
    tour, free = toured
    tour.mines(level="expert")
    if free == 162_000:
        tour.snake(arena="wide", pilot="perfect")
    else:
        tour.snake(players="cpu", strength="hard")
    watch_the_demo(tour.twin)


@pytest.mark.parametrize("toured", [140_000], indirect=True, ids="{:,} bytes".format)
def test_what_cannot_fit_is_not_offered_and_is_refused_if_asked_for(toured):
    tour, _ = toured
    tour.choose("Snake")
    device = tour.twin.device
    tour.twin.select("More")
    device.tap("up")  # From here the board runs alone, as the emulator has room for any pilot.
    for pilot in ("greedy box", "greedy"):
        device.tap("right")
        assert device.ask("shell.scene.card[1]") == pilot
    wanted = "shell.scene.picks.defaults | {'arena': 'wide', 'pilot': 'perfect'}"
    device.ask(f"shell.try_start('snake', {wanted})")
    device.wait(30)
    assert device.ask("shell.scene.heading") == "Too large"
    device.tap("a")
    assert device.ask("shell.scene.heading") == "Snake"
    assert "Traceback" not in device.serial.text


@pytest.mark.parametrize("toured", [140_000], indirect=True, ids="{:,} bytes".format)
def test_the_campaigns_heaviest_levels_are_left_continued_and_cleared_after_it(toured):
    tour, _ = toured
    twin = tour.twin
    twin.home()
    twin.run("shell.random = type(shell.random)(1)")  # The board may have taken a seed alone.
    twin.run("shell.saves.write('snake/data', bytes([1] * 20 + [17] + [1] * 10))")
    for number in (21, 29, DUEL, ABYSS):
        tour.level(number)
    assert twin.game.variant.name == b"Floor 2"
    assert "Traceback" not in twin.device.serial.text
    twin.home()


def _long_game(lines):
    """Return a game of about so many ordinary lines, each of its functions with its own names."""
    source = '''"""A generated game."""
from monocade.game import Game
from monocade.input import LEFT, RIGHT
'''
    rooms = 0
    while source.count("\n") < lines:
        source += f'''

def room_{rooms}(game, keys):
    """Walk through one room."""
    if keys.held & LEFT and game.x > {rooms % 9}:
        game.x -= 1
    elif keys.held & RIGHT:
        game.x = min(game.x + 2, {100 + rooms % 20})
    game.label = "Room {rooms}"
    game.score += {rooms % 7}
    return {rooms + 1}
'''
        rooms += 1
    return f"""{source}

ROOMS = ({", ".join(f"room_{room}" for room in range(rooms))})


class Long(Game):
    def start(self):
        self.x = self.room = 0
        self.label = ""

    def tick(self, keys):
        self.room = ROOMS[self.room](self, keys) % len(ROOMS)

    def draw(self, screen):
        screen.text(self.label, self.x, 20)
"""


def test_a_game_of_1500_lines_plays_with_162_kb(build, board, tmp_path):
    game = tmp_path / "long.py"
    game.write_text(_long_game(1500))
    twin = Twin(build, board, with_heap(build.flashed("--game", game), 162_000), [game])
    tour = Tour(twin)
    for title in ("Snake", "Minesweeper"):
        tour.pages(title)
    tour.open("Long")
    tour.new_game()
    twin.press("right", ticks=150)
    assert twin.device.ask("shell.play.session.game.score") == twin.game.score > 400

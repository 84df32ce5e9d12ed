"""The ways to play that a run of random buttons must visit, on the desktop and on the board."""

from monocade.games.mines.game import Mines
from monocade.games.snake.game import SnakeGame
from monocade.storage.choices import choose

_KINDS = {"snake": SnakeGame, "mines": Mines}
MODES = {  # A game, and the lightest options for the mode.
    "Quick game": ("snake", {}),
    "Campaign": ("snake", {"arena": "campaign"}),
    "Versus the computer": ("snake", {"players": "cpu"}),
    "Two players": ("snake", {"players": "2"}),
    "Greedy pilot": ("snake", {"pilot": "greedy"}),
    "Perfect pilot": ("snake", {"pilot": "perfect", "arena": "box"}),
    "Minesweeper": ("mines", {}),
}
DEMO = "Demo"
STARTS = (
    *MODES,
    DEMO,
    "Launcher",
)  # Sessions begin at each in turn, and go where the buttons lead.
_VISIT_TICKS = 100


def mode_of(name, choices):
    if name == "mines":
        return "Minesweeper"
    if choices["arena"] == "campaign":
        return "Campaign"
    if choices["pilot"] != "off":
        return choices["pilot"].capitalize() + " pilot"
    return {1: "Quick game", 2: "Two players", "cpu": "Versus the computer"}[choices["players"]]


def game_for(mode, monkey=None):
    """Return the name and choices of a game in this mode. With a monkey they are random."""
    name, texts = MODES[mode]
    kind = _KINDS[name]
    if monkey is None:
        return name, choose(kind.options, texts)
    while mode_of(name, choices := monkey.choices(kind)) != mode:
        pass
    return name, choices


def missed(visits, excused=()):
    """Return the starts that were on show for less than a second, given each place's ticks."""
    return [start for start in STARTS if visits[start] < _VISIT_TICKS and start not in excused]


def report(visits, excused=()):
    """Print where a run has been, and exit with a failure if it missed something."""
    print("| On show | Ticks |\n| --- | ---: |")
    for place in (*STARTS, *sorted(set(visits) - set(STARTS))):
        print(f"| {place} | {visits[place]:,.0f} |")
    if places := missed(visits, excused):
        raise SystemExit("not visited: " + ", ".join(places))

"""A game may use ordinary words, and a wrong use of ours is reported with its line."""

import inspect

import pytest

from monocade import shapes
from monocade.game import Game
from monocade.screen import Screen
from monocade_emulator.testing import Player
from monocade_tools.check.probes import inks
from tests.emulator.support import write_game

IMPORTS = "from monocade.game import *\nfrom monocade.options import Option, OptionError\n"
TO_THE_END = "play slip.py --headless --json --ticks 400 --keys"
PAUSE_AND_RESTART = "5:menu 20:b 30:up 150:a 250:a"


def slip(body):
    """The body starts in line 4."""
    return write_game(f"{IMPORTS}class Slip(Game):\n    {body}\n", "slip.py")


SLIPS = [
    ("def tick(self, keys): self.state = 'LOST'", 4, "self.state must be READY, PLAYING"),
    ("def tick(self, keys): self.score += 0.5", 4, "self.score must be a whole number"),
    ("def tick(self, keys): self.score = 10**12", 4, "self.score must be a whole number"),
    ("def tick(self, keys): self.score = '1'", 4, "self.score must be a whole number"),
    ("def tick(self, keys): self.sound = 440", 4, "self.sound must be (hertz, ticks"),
    ("def tick(self, keys): self.sound = (440, 2, 880)", 4, "self.sound must be (hertz, ticks"),
    ("def start(self): self.outro = None", 4, "self.outro must be a whole number"),
    ("def start(self): self.choices = ['yes', 'no']", 4, "self.choices must be the options'"),
    ("def start(self): self.options = ['yes', 'no']", 4, "self.options must be a tuple of Op"),
    ("def start(self): self.tick = 0", 4, "self.tick must be a method"),
    ("def start(self): self.console.note = 440", 4, "self.console.note must be text"),
    ("def start(self): self.console.data = [1]", 4, "self.console.data must be bytes"),
    ("def start(self): self.console.data = bytes(1025)", 4, "bytes, at most 1024 of them"),
    ("def start(self): self.console.music = 'a:b=9:c'", 4, "self.console.music must be None, or"),
    ("def start(self): self.console.actions = 'Hint'", 4, "actions must be a tuple of text"),
    ("def start(self): self.console.tune = ()", 4, "self.console has no 'tune'"),
    ("def __init__(self): pass", 4, "set a game up in start(self)"),
    ("title = 'x'\n    options = (Option('size', (1, 2)))", 5, "options must be a tuple"),
    ("controls = (('A', 'Jump'))", 4, "controls must be a tuple of (button, meaning)"),
    ("def format_score(self, score): return ''", 4, "write @classmethod above format_score"),
    ("title = 'x'\n    def update(self, keys): pass", 5, "calls tick(self, keys), never update"),
    ("cartridge = Cartridge(holds_b=True),", 4, "cartridge must have no comma"),
    ("def draw(self, screen): screen.text(5, 0, 0)", 4, "use number() for a number"),
    ("def draw(self, screen): screen.sprite('#', 0, 0)", 4, "sprite() takes a Sprite"),
    ("def draw(self, screen): screen.text(0, 0, 'hi')", 4, "text() takes text first"),
    ("def draw(self, screen): screen.centred(5, 0)", 4, "centred() takes text first"),
    ("def draw(self, screen): screen.text('a', 0, 0, 1)", 4, "LARGE from monocade.font as font"),
    ("def draw(self, screen): screen.number(1.5, 0, 0)", 4, "number() takes a whole number"),
    ("def draw(self, screen): screen.number(None, 0, 0)", 4, "anything else), not None"),
    ("def draw(self, screen): screen.number(1, 0.5, 0)", 4, "coordinates and sizes must be"),
    ("def draw(self, screen): screen.circle(9, 9, 4)", 4, "triangles are in monocade.shapes"),
    ("def tick(self, keys): keys.left", 4, "as in keys.held & LEFT"),
    ("def start(self): self.random.randint(1, 6)", 4, "has below, between, choice and shuffle"),
    ("from monocade.sprite import Sprite; Sprite(['#.', '.#'])", 4, "one string with a line for"),
    ("from monocade.sprite import Sprite; Sprite(['#'] * 5)", 4, "one string with a line for"),
    ("options = (Option('lives', 3, 5),)", 4, "a tuple of one or more values, not 3"),
    ("cartridge = Cartridge(True)", 4, "as in Cartridge(holds_b=True)"),
    ("cartridge = Cartridge", 4, "Cartridge needs brackets after it"),
    ("def start(self): self.random.between(5, 1)", 4, "the lower number first, not 5, 1"),
    ("def start(self): self.random.below(0)", 4, "below() takes a whole number from 1"),
    ("from monocade.tilemap import Camera; Camera(128, 64)", 4, "takes a TileMap first, not 128"),
    ("from monocade.shapes import circle; circle(9, 9, 4, 1)", 4, "the screen first, not 9"),
    ("cartridge = Cartridge(parts=('levels'))", 4, "parts must be a tuple of names"),
    ("cartridge = Cartridge(needs=9000)", 4, "needs must be a function"),
    ("cartridge = Cartridge(plays=lambda choices: 'boss')", 4, "plays must return a subclass"),
    (
        "cartridge = Cartridge(plays=lambda choices: type('Boss', (Slip,), {'tick': "
        "lambda self, keys: setattr(self, 'score', 0.5)}))",
        4,
        "self.score must be a whole number",
    ),
    ("def tick(self): pass", 4, "the console calls tick(self, keys)"),
    ("def report(self, news): pass", 4, "the console calls report(self)"),
]


@pytest.mark.parametrize(("body", "line", "cause"), SLIPS)
def test_a_slip_is_reported_with_its_line(monocade, body, line, cause):
    slip(body)
    result = monocade("play slip.py --headless --ticks 2")
    last = result.err.splitlines()[-1]
    assert result.code == 1
    assert last.startswith(f"monocade: slip.py:{line}: ")
    assert cause in last


@pytest.mark.parametrize(("body", "line", "cause"), SLIPS)
def test_a_test_meets_the_same_slip_and_leaves_no_file(workdir, body, line, cause):
    with pytest.raises((ValueError, TypeError, AttributeError, SyntaxError)) as caught:
        Player(slip(body)).wait(3)
    assert cause in "\n".join([str(caught.value), *getattr(caught.value, "__notes__", ())])
    assert [path.name for path in workdir.glob("*.replay")] == []


@pytest.mark.parametrize(
    ("body", "cure"),
    [
        ("holds_b = True", "write cartridge = Cartridge(holds_b=True)"),
        ("def start(self): self.holds_b = True", "write cartridge = Cartridge(holds_b=True)"),
        ("icon = '##'", "write cartridge = Cartridge(icon=...)"),
        ("def start(self): self.music = (440, 9)", "set self.console.music"),
        ("Cartridge(holds_b=True)", "write cartridge = Cartridge(...)"),
        ("two_pads = True", "set self.two_pads in start"),
        ("outro: int = 200", "set self.outro in start"),
        ("state = READY", "set self.state in start"),
        ("def render(self, screen): pass", "calls draw, never render"),
        ("def setup(self): pass", "calls start, never setup"),
        ("def Draw(self, screen): pass", "calls draw, never Draw"),
        ("def draw(self, screen): screen.pixel(self.random.below(9), 0)", "self.random in tick"),
        ("def draw(self, screen): self.score += 1", "set self.score in tick"),
        ("shots = []\n    def tick(self, keys): self.shots.append(1)", "set self.shots in start"),
        ("def on_tick(self, keys): pass", "calls tick, never on_tick"),
        ("def tick(self, keys): return LOST", "write self.state = LOST"),
        ("def tick(self, keys): state = WON", "write self.state = WON"),
        ("def tick(self, keys): self.state == LOST", "write self.state = LOST"),
        ("def tick(self, keys): A = 16; self.on = keys.held and A", "write keys.held & A"),
        ("def tick(self, keys): B = 32; self.on = keys.held & B", "B is never held"),
        ("def start(self): self.cartridge = Cartridge()", "Cartridge(...) in the class"),
        ("options = (Option('a', (1, 2), default=3),)", "the default, 3, is not among"),
        ("options = (Option('a', (1, 2)), Option('a', (3, 4)))", "already an option called 'a'"),
        ("options = (Option('a', ('easy')),)", "write a tuple, such as ('easy',)"),
        (f"controls = {(('A', 'Jump'),) * 8}", "only the first 7"),
        ("controls = (('Left/Right', 'Move the paddle about'),)", "runs off the Controls page"),
    ],
)
def test_what_the_console_would_ignore_is_a_finding(workdir, body, cure):
    [finding] = Player(slip(body)).findings
    assert "slip.py:4: " in finding
    assert cure in finding


@pytest.mark.parametrize(
    "body",
    [
        "score = 0\n    state = PLAYING\n    outro: int",
        "icon = '##'\n    def draw(self, screen): screen.text(self.icon, 0, 0)",
        "holds_b = False\n    def tick(self, keys): self.score += self.holds_b",
        "def setup(self): pass\n    def tick(self, keys): self.setup()",
        "def render(self): pass\n    def draw(self, screen): pass",
        "def tick(self, keys): state = PLAYING or WON; state = WON; self.next = state",
        "shots = []\n    def start(self): self.shots = []; self.shots.append(1)",
        "def draw(self, screen): screen.number(self.score, 0, 0)",
        "from monocade.sprite import Sprite; controls = ((Sprite('#'), 'A coin'),)",
        "def outcome(self): return LOST",
        "cartridge = Cartridge(holds_b=True)\n    def tick(self, keys): B = 32; keys.held & B",
        "options = (Option('a', (1, 2), 3, int), Option('b', 'ABC'))",
        "controls = (('Left/Right', 'Move the paddle'),)",
    ],
)
def test_a_games_own_use_of_those_names_is_no_finding(workdir, body):
    assert Player(slip(body)).findings == []


@pytest.mark.parametrize("indent", ["", "        "])
def test_a_method_that_is_indented_wrongly_is_a_finding(workdir, indent):
    body = f"def start(self):\n        pass\n{indent}def draw(self, screen): pass"
    [finding] = Player(slip(body)).findings
    assert "slip.py:6: the console never calls this draw; indent it as a method of Slip" in finding


DRAWS = "def draw(self, screen): from monocade.shapes import circle; "


@pytest.mark.parametrize(
    "call",
    [
        "screen.fill(0, 0, 9, 9, 'black')",
        "screen.fill(*(0, 0, 9, 9), ink='black')",
        "screen.pixel(0, 0, 255)",
        "screen.rect(0, 0, 9, 9, (0, 0, 0))",
        "screen.line(0, 0, 9, 0, ink=None)",
        "circle(screen, 9, 9, 4, 'black')",
    ],
)
def test_an_ink_that_is_none_of_the_three_is_a_finding(workdir, call):
    [finding] = Player(slip(DRAWS + call)).findings
    assert "slip.py:4: an ink is WHITE, BLACK or INVERT from monocade.screen, not " in finding


@pytest.mark.parametrize(
    "body",
    [
        DRAWS + "screen.fill(0, 0, 9, 9, 2); screen.pixel(0, 0, self.score > 0)",
        DRAWS + "screen.fill(*(), *(), *(), 9, 9, 9, 9)",
        "def draw(self, screen): circle(screen, 1, 2, 3, 4)\ndef circle(*anything): pass",
    ],
)
def test_a_true_ink_or_another_argument_is_no_finding(workdir, body):
    assert Player(slip(body)).findings == []


def test_the_ink_is_looked_for_where_the_kit_takes_it():
    for owner, places, skipped in ((Screen, inks.METHODS, 1), (shapes, inks.SHAPES, 0)):
        for name, place in places.items():
            assert (
                list(inspect.signature(getattr(owner, name)).parameters)[place + skipped] == "ink"
            )


WINS = "\n    def tick(self, keys): self.state = WON if keys.pressed else self.state"


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("def save(self): return 'level 3'", 4, "save must return bytes, or None, not 'level 3'"),
        ("def summary(self): return ('You win')", 4, "a heading alone needs a comma"),
        ("def summary(self): return 'Score', self.score", 4, "summary must return a tuple of text"),
        ("def summary(self): return ()", 4, "summary must return a tuple of text"),
        ("def report(self): pass", 4, "report must return a dict, not None"),
        ("@classmethod\n    def format_score(cls, score): return score", 5, "must return text"),
        ("cartridge = Cartridge(table=lambda choices: 'best')", 4, "a name and a length"),
        ("def save(self): pass\n    def restore(self): pass", 5, "calls restore(self, saved)"),
    ],
)
def test_a_wrong_result_is_reported_with_its_method(monocade, body, line, cause):
    slip(body + WINS)
    last = monocade(TO_THE_END, "5:menu 50:b 60:up 200:a").err.splitlines()[-1]
    assert last.startswith(f"monocade: slip.py:{line}: ")
    assert cause in last


def test_a_message_of_several_lines_is_not_taken_for_a_place(monocade):
    slip("def tick(self, keys): raise ValueError('bad map:\\n  row 3')")
    assert monocade("play slip.py --headless --ticks 2").err.startswith("monocade: slip.py:4: ")


def test_a_file_without_a_game_is_named(monocade):
    slip("pass\ndel Slip")
    line = monocade("play slip.py --headless --ticks 9").refusal(1)
    assert line.startswith("monocade: slip.py: ValueError: a game's file needs one subclass")


FREED = ["answer", "ask", "replaying", "note", "table", "best", "check", "actions"]
WORDS = [*FREED, "cartridge", "music", "data"]
ENDS = """def tick(self, keys):
        self.score = 1
        if keys.pressed & 1: self.state = LOST
    def report(self): return {'word': self.word()}"""


@pytest.mark.parametrize("word", WORDS)
@pytest.mark.parametrize(
    "use",
    [
        "def start(self): self.{0} = 42\n    def word(self): return self.{0}",
        "{0} = 42\n    def word(self): return self.{0}",
        "def {0}(self): return 42\n    def word(self): return self.{0}()",
        "def {0}(self, x): return x\n    def word(self): return self.{0}(42)",
        "@classmethod\n    def {0}(cls, x): return x\n    def word(self): return self.{0}(42)",
    ],
)
def test_ordinary_words_are_the_games_own(monocade, word, use):
    slip(use.format(word) + "\n    " + ENDS)
    report = monocade(TO_THE_END, PAUSE_AND_RESTART).report
    assert (report["state"], report["word"]) == ("playing", 42)


def test_a_game_that_passes_on_its_arguments_still_starts():
    class Early(Game):
        def __init__(self, choices, seed):
            self.early = True
            super().__init__(choices, seed)

    assert Player(Early).game.early


def test_a_test_sees_a_report_that_play_could_not_record():
    class Odd(Game):
        def report(self):
            return {"self": self}

    with pytest.raises(TypeError, match="report"):
        Player(Odd).wait(60)

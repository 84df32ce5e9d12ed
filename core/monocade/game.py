"""The game interface: what a game gives the console, and what it gets."""

from __future__ import annotations

from monocade.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from monocade.input import Input
    from monocade.modes import Setup
    from monocade.options import Choices, Option
    from monocade.screen import Screen
    from monocade.sprite import Sprite

    ControlRow = tuple[str | Sprite | bytes, str]  # A button or a small picture, and its meaning.
    Controls = Callable[[Choices, "Console", "Game | None"], Sequence[ControlRow]]
    Merge = Callable[[bytes, bytes, bytes], bytes]

    class Search(Protocol):
        def think(self) -> int | bytes | None:
            """Do one slice of work. Return the answer, or None if there is more to do."""


READY = "ready"
PLAYING = "playing"
WON = "won"
LOST = "lost"


class Cartridge:
    """What a game declares beyond the everyday, as its class's `cartridge`.

    `check(choices)` raises OptionError if they do not go together. `table(choices)` returns their
    score table's name and length, or None for none. With `holds_b`, B is an ordinary button, and
    holding Up and Down together pauses. `icon` is text art or a PNG's name, for the launcher.

    `setup` has the modes. `controls(choices, console, game)` returns the Controls page's rows.
    Either may be a name such as "menus.setup.SETUP", whose folder is in memory only with the menus.
    `parts` are folders that the game imports late, and that leave memory at its setup screen.
    `plays(choices)` returns the subclass that plays these choices, or None for the game's own.
    `needs(choices)` returns the bytes of heap without which they are not offered.

    `data_name` is what the player calls `console.data`. `merge(old, mine, theirs)` returns the data
    when two windows have changed it. `stores` is the most bytes that it and `save()` come to.

    `tick_ms` is the time between two calls of the game's `tick`. Every count of ticks that the
    console reads, as in a sound, `outro` or `frame_ticks`, is still in 10 ms.
    """

    def __init__(
        self,
        check: Callable[[Choices], object] | None = None,
        table: Callable[[Choices], tuple[str, int] | None] | None = None,
        holds_b: bool = False,
        icon: str = "",
        setup: Setup | str | None = None,
        controls: Controls | str | None = None,
        parts: tuple[str, ...] = (),
        plays: Callable[[Choices], type[Game] | None] | None = None,
        needs: Callable[[Choices], int] | None = None,
        data_name: str = "progress",
        merge: Merge | None = None,
        stores: int = 0,
        tick_ms: int = 10,
    ) -> None:
        if tick_ms not in (10, 20, 30):
            raise ValueError("tick_ms must be 10, 20 or 30")
        self.check = check
        self.table = table
        self.holds_b = holds_b
        self.icon = icon
        self.setup = setup
        self.controls = controls
        self.parts = parts
        self.plays = plays
        self.needs = needs
        self.data_name = data_name
        self.merge = merge
        self.stores = stores
        self.tick_ms = tick_ms


class Console:
    """What a game and the console tell each other. A game has it as `self.console`."""

    best: int | None = None  # The saved record, for display only.
    note = ""  # A few letters that are saved beside the score.
    actions: tuple[str, ...] = ()  # The game's own entries for the pause or game-over menu.
    unranking_actions: tuple[str, ...] = ()  # The actions after which no record is set.
    unranked_because = ""  # Set it when clearing `ranked`, such as "hint used".
    progress = ""  # Set it in `save`: a few letters beside Continue. By default, the score.
    # The x, y, width and height of the pixels where a click starts the game afresh.
    restart_area: tuple[int, int, int, int] | None = None
    # Given the pixel where the mouse rests, it returns the wheel's buttons for a window to repeat.
    wheel_at: Callable[[int, int], int] | None = None
    answer: Any = None  # What `ask` last returned; a replay stores and supplies it.
    replaying = False
    earlier_score: int | None = None  # What earlier games earned of the score, which is no record.
    checkpoint_wanted = False
    exit = False  # Set it with `pause_wanted`, to leave for the setup screen instead.
    version = 3  # Of the replay format, whose rules a built-in game follows: less in an old replay.

    def __init__(self, data: bytes = b"", desktop: bool = False) -> None:
        self.data = data  # Set it to bytes that every later game will start with.
        self.desktop = desktop  # Whether there is a mouse, and a keyboard with two pads on it.
        self.music: tuple[int, ...] | None = None  # A tune to loop under the sounds.

    def checkpoint(self) -> None:
        """Have `save()` stored after this tick, so that the game outlasts a switch-off."""
        self.checkpoint_wanted = True

    def ask(self, search: Search) -> Any:
        """Run one slice of a long search, once a tick at most. Return its answer or None.

        A replay supplies the recorded answers and never runs the search, so a search must not
        change the game or draw from its `random`.
        """
        if not self.replaying:
            self.answer = search.think()
        return self.answer


class Game:
    """Subclass this, and write `start`, `tick` and `draw`. The rest has defaults."""

    title = ""  # Shown on the setup screen; by default, the file's name.
    options: tuple[Option, ...] = ()
    controls: tuple[ControlRow, ...] = ()  # The Controls page.
    frame_ticks = 3  # The most 10 ms ticks between draws; 0 draws only after `changed` is set.
    plays_outro = False  # True: `tick` is still called once the game is won or lost.
    waits_for_b = False  # True: presses made while B is down arrive after its tap, in order.
    lowest_wins = False  # True where the score is a time.

    console: Console

    def __init__(self, choices: Choices, seed: int) -> None:
        self.choices = choices  # A value for each option, by name.
        self.random = Random(seed)
        self.state = PLAYING  # WON or LOST ends the game.
        self.score = 0
        self.ranked = True  # Clear it and the score sets no record.
        self.sound: tuple[int, ...] | None = None  # Set it to play (hertz, ticks, hertz, ...).
        self.changed = False
        self.outro = 50  # Once it has ended, the game stays on show until this counts down to 0.
        self.pause_wanted = False  # Set it to open the pause menu.
        self.two_pads = False  # Otherwise the second pad acts as the first.
        self.shared_pad = False  # B is a second player's button for now, as with `holds_b`.
        self.unattended = False  # The game plays itself, so the screen saver stays off.
        if not hasattr(self, "console"):  # A game that is made by hand, as in a test.
            self.console = Console()
        self.start()

    def start(self) -> None:
        """Set up a new game from `self.choices` and `self.random`."""

    def tick(self, keys: Input) -> None:
        """Advance by 10 ms, or by the cartridge's `tick_ms`."""

    def draw(self, screen: Screen) -> None:
        """Draw everything on a cleared screen. Drawing must not change how the game goes on."""

    def draw_changes(self, screen: Screen) -> None:
        """Bring the last picture up to date. Override it to draw only what has changed."""
        screen.clear()
        self.draw(screen)

    @classmethod
    def format_score(cls, score: int) -> str:
        return str(score)

    def summary(self) -> tuple[str, ...]:
        """Return the game-over screen's heading, then up to three lines."""
        heading = "YOU WIN" if self.state == WON else "GAME OVER"
        return heading, "Score " + self.format_score(self.score)

    def resume(self, action: str) -> None:
        """Carry on after a menu. `action` is one of `console.actions`, or "" for a plain resume."""

    def save(self) -> bytes | None:
        """Return what `restore` needs to continue a game that is being left, or None."""
        return None

    def restore(self, saved: bytes) -> None:
        """Continue from `save`'s bytes, just after `start`. Raise ValueError if they are unfit."""

    def report(self) -> dict[str, object]:
        """Return facts about the state, which `--json` prints and a replay checks."""
        return {}


_PLAIN = Cartridge()


def cartridge_of(kind: type[Game]) -> Cartridge:
    declared = getattr(kind, "cartridge", None)
    return declared if isinstance(declared, Cartridge) else _PLAIN


def check_choices(kind: type[Game], choices: Choices) -> None:
    """Raise OptionError if a game cannot be played with these choices."""
    check = cartridge_of(kind).check
    if check:
        check(choices)

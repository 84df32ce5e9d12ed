"""The game interface: what a game gives the console, and what it gets."""

from __future__ import annotations

from monocade.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from monocade.input import Input
    from monocade.options import Choices, Option
    from monocade.screen import Screen

    class Search(Protocol):
        def think(self) -> int | bytes | None:
            """Do one slice of work. Return the answer, or None if there is more to do."""


READY = "ready"
PLAYING = "playing"
WON = "won"
LOST = "lost"


class Notes:
    """What a game tells the console for its menus. A game has it as `self.console`."""

    progress = ""  # Set it in `save`: a few letters beside Continue. By default, the score.
    unranked_because = ""  # Set it when clearing `ranked`, such as "hint used".
    unranking_actions: tuple[str, ...] = ()  # Those of `actions()` that forgo the record.
    # The x, y, width and height of the pixels where a click starts the game afresh.
    restart_area: tuple[int, int, int, int] | None = None


class Game:
    """Subclass this, and write `start`, `tick` and `draw`. The rest has defaults."""

    title = ""  # Shown on the setup screen; by default, the file's name.
    options: tuple[Option, ...] = ()
    controls: tuple[tuple[str, str], ...] = ()  # Rows of (button, what it does).
    frame_ticks = 3  # Ticks between two draws; 0 draws only after the game sets `changed`.
    plays_outro = False  # True: `tick` is still called once the game is won or lost.
    waits_for_b = False  # True: presses made while B is down arrive after its tap, in order.
    lowest_wins = False  # True where the score is a time.

    def __init__(self, choices: Choices, seed: int) -> None:
        self.choices = choices  # A value for each option, by name.
        self.random = Random(seed)
        self.state = PLAYING  # WON or LOST ends the game.
        self.score = 0
        self.best: int | None = None  # The saved record, for display only.
        self.ranked = True  # Clear it and the score sets no record.
        self.note = ""  # A few letters that are saved beside the score.
        self.sound: tuple[int, ...] | None = None  # Set it to play (hertz, ticks, hertz, ...).
        self.changed = False
        self.outro = 50  # Once it has ended, the game stays on show until this counts down to 0.
        self.pause_wanted = False  # Set it to open the pause menu.
        self.two_pads = False  # Otherwise the second pad acts as the first.
        self.shared_pad = False  # B acts on the press, and holding it does not pause.
        self.unattended = False  # The game plays itself, so no buttons does not mean idle.
        self.answer: Any = None  # What `ask` last returned; a replay stores and supplies it.
        self.replaying = False
        self.console = self._monocade = Notes()  # The second stays ours if a game takes the first.
        self.start()

    def start(self) -> None:
        """Set up a new game from `self.choices` and `self.random`."""

    def tick(self, keys: Input) -> None:
        """Advance by 10 ms."""

    def draw(self, screen: Screen) -> None:
        """Draw everything on a cleared screen. Drawing must not change how the game goes on."""

    def draw_changes(self, screen: Screen) -> None:
        """Bring the last picture up to date. Override it to draw only what has changed."""
        screen.clear()
        self.draw(screen)

    @classmethod
    def check(cls, choices: Choices) -> None:
        """Raise OptionError if the choices do not go together."""

    @classmethod
    def table(cls, choices: Choices) -> tuple[str, int] | None:
        """Return the name and length of the score table for these choices, or None for none."""
        changed = [
            f"{o.name} {choices[o.name]}" for o in cls.options if choices[o.name] != o.default
        ]
        return (", ".join(changed), 1) if changed else ("best", 5)

    @classmethod
    def format_score(cls, score: int) -> str:
        return str(score)

    def summary(self) -> tuple[str, ...]:
        """Return the game-over screen's heading, then up to two lines."""
        heading = "YOU WIN" if self.state == WON else "GAME OVER"
        return heading, "Score " + self.format_score(self.score)

    def actions(self) -> tuple[str, ...]:
        """Return the game's own entries for the pause or game-over menu."""
        return ()

    def resume(self, action: str) -> None:
        """Carry on after a menu. `action` is one of `actions()`, or "" for a plain resume."""

    def save(self) -> bytes | None:
        """Return what `restore` needs to continue a game that is being left, or None."""
        return None

    def restore(self, saved: bytes) -> None:
        """Continue from `save`'s bytes, just after `start`. Raise ValueError if they are unfit."""

    def report(self) -> dict[str, object]:
        """Return facts about the state, which `--json` prints and a replay checks."""
        return {}

    def ask(self, search: Search) -> Any:
        """Run one slice of a long search, once a tick at most. Return its answer or None.

        A replay supplies the recorded answers and never runs the search, so a search must not
        change the game or draw from `self.random`.
        """
        if not self.replaying:
            self.answer = search.think()
        return self.answer

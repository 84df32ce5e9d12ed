"""The console: the scene on show, the game that is loaded, sound and the screen saver."""

from __future__ import annotations

from monocade import sound
from monocade.input import Input
from monocade.rng import Random
from monocade.shell.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.host import GameSource, Storage
    from monocade.options import Choices
    from monocade.screen import Screen
    from monocade.shell.play import Play
    from monocade.shell.session import Session
    from monocade.storage.scores import ScoreBook


# Values of `light`. Above DIMMED it is 1 + the brightness setting.
ASLEEP = 0
DIMMED = 1

DIM_TICKS = 6_000
SLEEP_TICKS = 30_000


class Console:
    """A host draws the launcher and calls `warm_up`. After that it fills `keys` and calls `tick`
    every 10 ms, then `draw` if `scene.changed`, and follows `light` and `speaker.frequency`.

    Many imports here wait until they are needed: a board takes a second for 1,300 lines.
    """

    def __init__(self, library: GameSource, seed: int) -> None:
        self.library = library
        self.random = Random(seed)
        self.keys = Input()
        self.speaker = sound.Speaker()
        self.light = DIMMED
        self.idle = 0  # Ticks since a button last moved, up to SLEEP_TICKS.
        self.loaded = False  # Set by slow work that owes no ticks; the host clears it.
        self.play: Play | None = None  # The game in progress, even while a menu covers it.
        self.launcher_row = 0
        self._blank = Scene(self)  # Made now, because it is needed when memory has run out.
        self.scene = self._launcher()
        self._scene_is_new = True

    def warm_up(self, storage: Storage | None) -> None:
        """Read the saves and import what every game needs, while the player reads the launcher."""
        from monocade.shell.play import Play
        from monocade.shell.session import Session
        from monocade.storage.choices import SETTINGS, Profile
        from monocade.storage.log import Saves

        self._play_type = Play
        self.session_type: type[Session] = Session
        self.profile = Profile(Saves(storage))
        self.settings = self.profile.choices("console", SETTINGS)
        self.loaded = True
        self.apply_settings()
        self.speaker.play(sound.POWER_ON)

    def tick(self) -> None:
        keys = self.keys
        if self.speaker.ticks_left:
            self.speaker.tick()
        if keys.count:
            if self.light == ASLEEP:  # The press that wakes the panel does nothing else.
                keys.release_all()
                keys.next_tick()
                self.scene.wake()
            self.idle = 0
            self.light = 1 + self.settings["brightness"]
        elif self.idle < DIM_TICKS:
            self.idle += 1
        elif self.light:
            self.idle += 1
            self.light = DIMMED if self.idle < SLEEP_TICKS else ASLEEP
            if self.light == ASLEEP:
                self.scene.doze()
        self.scene.tick(keys)
        if keys.busy:
            keys.next_tick()

    def draw(self, screen: Screen) -> None:
        scene = self.scene
        scene.changed = False
        if self._scene_is_new:
            self._scene_is_new = False
            screen.clear()
            scene.draw(screen)
        else:
            scene.draw_changes(screen)

    def show(self, scene: Scene) -> None:
        """Switch to a scene and draw it afresh. News of a failed save comes first."""
        saves = self.profile.saves
        if saves.problem:
            problem, saves.problem = saves.problem, ""
            self.tell("Not saved", problem, scene, True)
            return
        self.keys.stop_repeat()
        self.scene = scene
        scene.changed = self._scene_is_new = True

    def tell(self, heading: str, text: str, after: Scene, sudden: bool = False) -> None:
        """Show a message, then `after`. A sudden one waits for mashed buttons to stop."""
        from monocade.menus.message import Message

        self.loaded = True
        self.show(Message(self, heading, text, after, sudden))

    def apply_settings(self) -> None:
        self.speaker.enabled = self.settings["sound"] == "on"
        self.light = 1 + self.settings["brightness"]

    def load(self, name: str) -> type[Game]:
        self.loaded = True
        return self.library.load(name)

    def open(self, name: str) -> None:
        """Load a game and show its setup screen."""
        from monocade.menus.setup import Setup

        if self.play:  # Other options may need other parts of the game, such as another pilot.
            self.leave(extras_only=True)
        self.show(Setup(self, name, self.load(name)))

    def score_book(self) -> ScoreBook:
        from monocade.storage.scores import ScoreBook

        return ScoreBook(self.profile.saves)

    def show_controls(self, kind: type[Game], after: Scene) -> None:
        from monocade.menus.message import Controls

        self.loaded = True
        self.show(Controls(self, kind.controls, after))

    def start(
        self, name: str, choices: Choices, seed: int | None = None, saved: bytes | None = None
    ) -> None:
        """Start a game, or continue it from `saved`. Choices that it refuses raise OptionError."""
        self.play = None
        kind = self.load(name)
        kind.check(choices)
        # Someone who has just asked for a game is the least likely to reach for the power switch.
        self.profile.saves.tidy()
        seed = self.random.word() if seed is None else seed
        session = self.session_type(name, kind, choices, seed, saved)
        self.play = self._play_type(self, session, saved is not None)
        self.show(self.play)
        self.library.trim()

    def pause(self) -> None:
        """Open the pause menu, if a game is on show."""
        if self.play is not None and self.scene is self.play:
            self.play.pause()

    def home(self) -> None:
        """Return to the launcher and let go of the game's code."""
        self.leave()
        self.show(self._launcher())

    def fail(self, text: str) -> None:
        """Give up on a game that raised an exception, and say why."""
        self.home()
        self.speaker.play(sound.REFUSE)
        self.tell("The game crashed", text, self.scene, True)

    def leave(self, extras_only: bool = False) -> None:
        """Let go of the game, and show nothing until the next `show`."""
        self.play = None
        self.scene = self._blank  # The last one may hold the game.
        self.library.release(extras_only)
        self.loaded = True

    def _launcher(self) -> Scene:
        from monocade.menus.launcher import Launcher

        return Launcher(self)

"""The console: the scene on show, the game in progress, sound and the screen saver."""

from __future__ import annotations

from monocade import sound
from monocade.game import check_choices
from monocade.input import Input
from monocade.rng import Random
from monocade.shell.play import Play
from monocade.shell.scene import Scene
from monocade.shell.session import Session
from monocade.storage.choices import SETTINGS, last_choices
from monocade.storage.log import CROWDED, FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from monocade.display.drawing import Screen
    from monocade.host import BoardInputs, GameSource, NewSession
    from monocade.options import Choices
    from monocade.shell.keeping import Keeping
    from monocade.storage.log import Saves
    from monocade.storage.unfinished import Kept


# Values of `light`. Above DIMMED it is 1 + the brightness setting.
ASLEEP = 0
DIMMED = 1

DIM_TICKS = 6_000
SLEEP_TICKS = 30_000
NO_ROOM = "This board has too little memory for that game with these options."
_LONGEST_WAIT = 400
_ROOM_FOR_PAGES = 40_000  # The bytes in which all the pages of a setup screen fit at once.


class Shell:
    """A host fills `keys` and calls `tick` every 10 ms, then `draw` if `scene.changed` and `save`
    if `saves.due`. It follows `light`, and drives `speaker`.

    `turn_to`, `home`, `open` and `try_start` free memory. A scene cannot be freed while it runs, so
    they take effect at the end of the tick.
    """

    inputs: BoardInputs | None = None  # Set by a host that has any.

    def __init__(
        self,
        library: GameSource,
        saves: Saves,
        seed: int,
        desktop: bool = False,
        new_session: NewSession = Session,
    ) -> None:
        self.library = library
        self.saves = saves
        self.settings = last_choices(self.saves, "console", SETTINGS)
        self.random = Random(seed)
        self.keys = Input()
        self.speaker = sound.Speaker()
        self.play: Play | None = None  # The game in progress, even while a menu covers it.
        self.launcher_row = 0
        self.room = 0  # The heap that was free once the game that is open had been loaded.
        self.light = DIMMED
        self.idle = 0  # Ticks since a button last moved, up to SLEEP_TICKS.
        # Set it to have the host drop the presses that are queued. The host clears it.
        self.deaf = False
        self.new_scene = True  # Until the scene on show has been drawn.
        self.desktop = desktop  # Whether the host has a mouse and a keyboard.
        self.new_session = new_session  # A host that records or replays gives its own.
        self._next: tuple[Callable[..., None], tuple[Any, ...]] | None = None
        self._page: tuple[Any, ...] = ()  # What to `go` to, once the scene's tick is off the stack.
        self._waited = 0
        # The last game's data and checkpoint, so that they are written even after a crash.
        self._keeping: Keeping | None = None
        self.scene = self._blank = Scene(self)
        self.wake()
        self.speaker.play(sound.POWER_ON)
        self.go("launcher")

    def tick(self) -> None:
        keys = self.keys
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
        if self._next:
            action, arguments = self._next
            # A board's garbage collector treats every word on the C stack as a pointer, so
            # leftovers from the old scene's tick could keep it alive. Ticking the blank scene
            # overwrites them, and here, where the stack is shortest, `free` collects.
            self.stop()
            self.library.release_menus()
            self.scene.tick(keys)
            if self.room:  # At the launcher there is nothing large to collect.
                self.library.free()
            action(*arguments)
        elif self._page:
            page, self._page = self._page, ()
            self.go(*page)

    def draw(self, screen: Screen) -> None:
        scene = self.scene
        scene.changed = False
        if self.new_scene:
            self.new_scene = False
            screen._lines = ()  # So that they can leave memory with their game.
            screen.clear()
            scene.draw(screen)
        else:
            scene.draw_changes(screen)
        if screen.clipped:
            screen.clip()

    def should_save(self) -> bool:
        """Tell whether to write now. The host asks in each tick while `saves.due`.

        On chips where every write erases flash, the score waits a few seconds for its initials, so
        that both take one erase.
        """
        self._waited += 1
        waiting = self.saves.always_erases and self.scene.expects_to_write()
        return not waiting or min(self._waited, self.idle) > _LONGEST_WAIT

    def save(self) -> None:
        """Write the pending saves. A failure is shown now or, during play, at the next scene."""
        self._waited = 0
        self.saves.flush()
        self.tell_of_saves()

    def tell_of_saves(self) -> None:
        if self.scene.interruptible and self._problem():
            self.show(self.scene)

    def wake(self) -> None:
        """Apply the settings, and start the screen saver's count afresh."""
        self.idle = 0
        self.light = 1 + self.settings["brightness"]
        self.speaker.enabled = self.settings["sound"] == "on"

    def redraw(self) -> None:
        self.scene.changed = self.new_scene = True

    def show(self, scene: Scene) -> None:
        """Switch to a scene. News of a failed save comes first."""
        self.saves.reserve(0)
        self._keep()
        self.speaker.hold_music(True)
        problem = self._problem()
        if problem:
            self.saves.problem = ""
            heading = "Not saved yet" if problem == CROWDED else "Not saved"
            self.go("message", heading, problem, lambda: self._mend(problem, scene), True)
            return
        self.keys.stop_repeat()
        self.scene = scene
        self.redraw()
        if scene is self.play:
            self.speaker.hold_music(False)
            self.library.release_menus()

    def go(self, menu: str, *arguments: Any) -> None:
        """Show the scene in the module of that name in `menus`."""
        self.show(self.library.menu(menu)(self, *arguments))

    def turn_to(self, menu: str, *arguments: Any) -> None:
        """Like `go`, from a setup screen. With little room, all its other pages are freed first."""
        if self.room < _ROOM_FOR_PAGES:
            self._next = self.go, (menu,) + arguments
        else:
            self._page = (menu,) + arguments

    def home(self) -> None:
        """Return to the launcher."""
        self._next = self._home, ()

    def open(self, name: str) -> None:
        """Load a game and show its setup screen."""
        self._next = self._open, (name,)

    def try_start(
        self,
        name: str,
        choices: Choices,
        seed: int | None = None,
        kept: Kept | None = None,
        then: Callable[[Play], None] | None = None,
    ) -> None:
        """Start or continue a game and call `then`, or say why not and go to its setup screen."""
        self._next = self._try_start, (name, choices, seed, kept, then)

    def start(
        self, name: str, choices: Choices, seed: int | None = None, saved: bytes | None = None
    ) -> None:
        """Start a game, or continue it from `saved`.

        The caller must have checked the choices of a new game. It raises whatever the game does,
        and MemoryError if too little would be left to pause, save and end the game.
        """
        self.stop()
        self._keep()
        kind = self.library.load(name)
        if saved is not None:
            check_choices(kind, choices)
        self.library.release_menus()
        seed = self.random.word() if seed is None else seed
        play = Play(self, name, kind, choices, seed, saved)
        self.library.release_menus()  # A linked game may have loaded some, to restore itself.
        self.library.check_room()
        play.keeping.make_room(saved or b"")
        self.play = play
        self._keeping = play.keeping
        self.show(play)

    def fail(self, text: str) -> None:
        """Say why a game was given up, after `leave`."""
        self.refuse("The game crashed", text, self.home, True)

    def refuse(
        self, heading: str, text: str, then: Callable[[], None], sudden: bool = False
    ) -> None:
        self.speaker.play(sound.REFUSE)
        self.go("message", heading, text, then, sudden)

    def pause(self) -> None:
        """Open the pause menu, if a game is on show."""
        if self.play is not None and self.scene is self.play:
            self.play.pause()

    def switch_off(self) -> None:
        """Store all that can be kept, for a host that knows that it is about to stop."""
        self.scene.keep()
        if self.play:
            self.play.leave()
            self.play.keeping.lasting.keep()
        self.saves.reserve(0)
        self.saves.insist()
        self.saves.flush()

    def leave(self) -> None:
        """Let go of the game and its code, and show nothing. It works when the heap is full."""
        self.stop()
        self.library.release_game()
        self.room = 0

    def stop(self) -> None:
        """Let go of the game in progress, but not of its code."""
        # A leftover word on a board's stack may keep the Play alive, so cut its link to the game.
        if self.play:
            self.play.session = None  # type: ignore[assignment]
        self.play = self._next = None
        self._page = ()
        self.speaker.loop(None)
        self.scene = self._blank  # The old scene may refer to the game.

    def _keep(self) -> None:
        """Write the data that waits and, if its game is gone, the checkpoint."""
        if self._keeping:
            self._keeping.lasting.keep()
            if not self.play:
                self._keeping.write(b"")
                self._keeping = None

    def _problem(self) -> str:
        """A setup screen leads to a start, which makes room, so there a lack of it is no news."""
        problem = self.saves.problem
        return "" if problem == CROWDED and self.room and not self.play else problem

    def _mend(self, problem: str, scene: Scene) -> None:
        if problem == FULL:
            self.go("storage", scene.show)
        else:
            self.saves.insist()
            scene.show()

    def _home(self) -> None:
        self.leave()
        self.go("launcher")

    def _open(self, name: str) -> None:
        library = self.library
        try:
            kind = library.load(name)
            library.release_parts(kind)
            self.room = self.room or library.free(collect=False)  # Importing has just collected.
            picks = library.menu("picks")(self, name, kind)
            self.go("cards" if picks.setup.modes else "option_list", picks)
            return
        except MemoryError:
            kind = picks = None  # type: ignore[assignment]
            self.leave()
        self.refuse("Too large", "This board has too little memory for that game.", self.home)

    def _try_start(
        self,
        name: str,
        choices: Choices,
        seed: int | None,
        kept: Kept | None,
        then: Callable[[Play], None] | None,
    ) -> None:
        try:
            self.start(name, choices, seed, kept.state() if kept else None)
        except MemoryError:
            heading = "Too large"
            reason = NO_ROOM
        except (Exception, SystemExit) as error:
            if not kept:
                raise
            heading = "Cannot continue"
            reason = str(error) if isinstance(error, ValueError) else repr(error)
        else:
            if kept and self.play:
                self.play.continue_from(kept)
            if then and self.play:
                then(self.play)
            return
        self.refuse(heading, reason, lambda: self.open(name))

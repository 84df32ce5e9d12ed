"""Visits to every screen of the console on a `Twin`, made with its buttons alone."""

from collections import defaultdict

from monocade.game import LOST, WON
from tests.core.snake.guide import clear_level
from tests.rig import moves


class Tour:
    """Each visit starts and ends at the launcher.

    `changes` gathers the turns of each change of screen, by the two scenes and the game.
    """

    def __init__(self, twin):
        self.twin = twin
        self.changes = defaultdict(list)
        self._title = ""

    @property
    def scene(self):
        return type(self.twin.shell.scene).__name__

    def change(self, button=""):
        """Hold a button, or only wait, until another screen is on show."""
        twin = self.twin
        before, scene = self.scene, twin.shell.scene
        if button:
            twin.set_button(button, True)
        turns = twin.until(lambda: twin.shell.scene is not scene)[-1:]
        if button:
            twin.set_button(button, False)
        turns += twin.until(lambda: self.scene != "Loading")
        self.changes[before, self.scene, self._title].append(turns)
        twin.tick()

    def offers(self, label):
        return label in [row.label for row in self.twin.shell.scene.rows]

    def choose(self, label):
        self.twin.select(label)
        self.change("a")

    def settings(self):
        self._title = ""
        self.choose("Settings")
        self.twin.select("Brightness")
        self.twin.press("right")
        self.choose("Hardware test")
        self.change("b")
        self.choose("Storage")
        if len(self.twin.shell.scene.rows) > 1:
            self.change("a")
            self.choose("Yes, erase it")
        self.change("b")
        self.choose("Erase scores")
        self.choose("Yes, erase")
        self.change("a")
        self.change("b")

    def pages(self, title):
        """Read a game's controls and scores."""
        self.open(title)
        for page in ("Controls", "Scores"):
            self.choose(page)
            self.change("b")
        while self.scene != "Launcher":
            self.change("b")

    def snake(self, whole=True, **options):
        """Play and pause. On a `whole` visit, also start again: a lone player after a crash."""
        twin = self.twin
        self.open("Snake", **options)
        self.new_game()
        twin.press("down2 up" if options.get("players") == 2 else "up")
        twin.until(lambda: twin.game.match.steps >= 2)
        self._pause()
        if whole:
            self.choose("Controls")
            self.change("b")
            if twin.shell.play.table:
                self.choose("Resume")
                moves.eat(twin)
                crash = twin.until(lambda: twin.game.state == LOST)[-1:]
                self.changes["Play", "Crash", self._title].append(crash)
                self._finish()
                self.choose("Play again")
            else:
                self.restart()
            self._pause()
        self.choose("Quit")

    def level(self, number):
        """Browse to a level of the campaign, leave it, continue it, and clear it."""
        twin = self.twin
        twin.home()
        self._title = "Snake"
        self.choose("Snake")
        self.choose("Campaign")
        if self.scene == "Replace":
            self.choose("New game")
        while twin.game.report()["level"] <= number:
            twin.press("right")
        print(number + 1, "is chosen with", twin.device.ask("shell.library.free()"), "bytes")
        twin.press("a right")
        self._pause()
        self.choose("Controls")
        self.change("b")
        self.choose("Quit")
        self.choose("Snake")
        self.choose("Continue")
        print(number + 1, "continues with", twin.device.ask("shell.library.free()"), "bytes")
        clear_level(twin)
        twin.wait(140)

    def mines(self, whole=True, **options):
        """Take a hint and leave. On a `whole` visit, come back to the game and lose it."""
        twin = self.twin
        self.open("Minesweeper", **options)
        self.new_game()
        twin.press("a")
        moves.settle(twin)
        self._pause()
        self.choose("Hint")
        moves.settle(twin)
        assert twin.game.view.looks.hint.found
        if whole:
            self._pause()
            self.choose("Quit")
            self.choose("Minesweeper")
            self.choose(options.get("level", "classic").title())
            self.choose("Continue")
            moves.settle(twin)
            moves.move_cursor(twin, *moves.nearest_cell(twin.game, twin.game.round.field.mines))
            twin.press("a")
            moves.settle(twin)
            assert twin.game.view.looks.hint
            self._finish("a")
            self.choose("Play again")
        self._pause()
        self.choose("Quit")

    def open(self, title, **options):
        """Open a game's list of options and set these. The others go back to their defaults."""
        self._title = title
        self.choose(title)
        if self.offers("More"):
            self.choose("More")
        menu = self.twin.shell.scene
        place = 0
        while place < len(menu.rows):  # Changing a row can show or hide those below it.
            if option := menu.rows[place].option:
                self._set(menu.rows[place], options.pop(option.name, option.default))
            place += 1
        assert not options

    def _set(self, row, value):
        picks = self.twin.shell.scene.picks
        name, values = row.option.name, row.option.values
        for _ in values:
            if picks.choices[name] != value:
                self.twin.select(row.label)
                self.twin.press(
                    "right" if values.index(value) > values.index(picks.choices[name]) else "left"
                )
        assert picks.choices[name] == value

    def new_game(self):
        self.choose("New game" if self.offers("New game") else "Play")
        if self.scene == "Replace":
            self.choose("New game")

    def restart(self):
        self.choose("Restart")
        if self.scene == "Menu":
            self.choose("Yes, start anew")

    def _pause(self):
        """Hold B, or in Snake, which would run on meanwhile, tap it."""
        if self._title == "Snake":
            self.twin.set_button("b", True)
            self.twin.tick()
            self.twin.set_button("b", False)
            self.change()
        else:
            self.change("b")

    def _finish(self, button=""):
        """Go from the end of a game to the game-over menu, once that answers."""
        self.twin.until(lambda: self.twin.game.state in (WON, LOST))
        self.change(button)
        self.twin.wait(31)
        if self.scene == "Initials":
            self.twin.press("up")
            self.change("a")
            self.twin.wait(31)

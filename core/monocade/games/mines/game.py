"""Minesweeper on the console: it joins a round to the controls, the searches and the picture.

A board compiles slowly and keeps all that it compiles, so the dealer and the ending are imported
when a game starts, and the hint and the mouse on first use.
"""

from __future__ import annotations

from monocade import sound
from monocade.game import LOST, PLAYING, READY, WON, Game
from monocade.games.mines import levels, planes
from monocade.games.mines.board_art import (
    BLAST_SOUND,
    DUD_SOUND,
    FLAG_SOUND,
    FLOOD_SOUND,
    HINT_SOUND,
    HURRY_SOUND,
    OPEN_SOUND,
    SMILING,
    UNFLAG_SOUND,
    WARY,
)
from monocade.games.mines.controls import CHORD, FLAG, NEW_BOARD, OPEN, SAME_BOARD, Controls
from monocade.games.mines.grid import Grid
from monocade.games.mines.looks import Looks
from monocade.games.mines.round import SECOND, Round, hundredths
from monocade.games.mines.status import BAR_LENGTH, Status
from monocade.games.mines.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Search
    from monocade.games.mines.ending import Ending
    from monocade.input import Input
    from monocade.options import Choices
    from monocade.screen import Screen

HINT = "Hint"
REPLAY_BOARD = "Same board"
SEE_BOARD = "See board"

_CELLS_PER_TICK = 4
_HURRY_SECONDS = 10
_BAR_TICKS = 12  # One tick in so many draws a search's progress and does not think.
_OUTRO_TICKS = 150
_TOO_DENSE = ("TOO DENSE", "No guess-free board found", "Fewer mines, or guessing on")


class Mines(Game):
    title = "Minesweeper"
    options = levels.OPTIONS
    controls = (
        ("Pad", "Move the cursor"),
        ("A", "Open a cell"),
        ("A on 1-8", "Open around it"),
        ("B", "Flag or unflag"),
    )
    frame_ticks = 0
    plays_outro = True
    waits_for_b = True
    lowest_wins = True

    @classmethod
    def check(cls, choices: Choices) -> None:
        levels.shape_of(choices)

    @classmethod
    def table(cls, choices: Choices) -> tuple[str, int]:
        return levels.table_of(choices)

    @classmethod
    def format_score(cls, score: int) -> str:
        return hundredths(score)

    def start(self) -> None:
        from monocade.games.mines import dealer, ending  # noqa: F401  (Now, so play never stalls.)

        self._shape = levels.shape_of(self.choices)
        self.view = Viewport(self._shape[0], self._shape[1])
        self._controls = Controls(self.view)
        self._new_round()

    def tick(self, keys: Input) -> None:
        if keys.busy:
            self._read(keys)
        # Showing a press or a new second takes half of a tick, so other work stands back then.
        crowded = keys.repeated or (self.state == PLAYING and not (self.score + 1) % SECOND)
        field = self.round.field
        if self.search is not None:
            if not crowded:
                self._think(self.search)
        elif field.spreading:
            field.spread()
        elif self.looks.stale_rows or field.changed_rows:
            self.looks.ripple(1 if crowded else _CELLS_PER_TICK)
            self.changed = True
        elif self.looks.hint is not None:
            self.looks.blink()
            if self._status.message != self.looks.hint.words:
                self._status.say(self.looks.hint.words)
                self.changed = True
        if self.state == PLAYING:
            self._play_on()
        elif self._ending is not None:
            self._linger(self._ending)

    def draw(self, screen: Screen) -> None:
        self._whole = False
        if self.best is not None and not self._status.best:
            self._status.best = self.format_score(self.best)
        self._grid.draw(screen)
        self._update_status().draw(screen)

    def draw_changes(self, screen: Screen) -> None:
        if self._whole or self._grid.scrolled():
            super().draw_changes(screen)
        else:
            self._grid.draw_changes(screen)
            self._update_status().draw_changes(screen)

    def summary(self) -> tuple[str, ...]:
        return _TOO_DENSE if self._ending is None else self._ending.summary(self.ranked)

    def actions(self) -> tuple[str, ...]:
        if self.state == PLAYING:
            return (HINT,)
        return () if self._ending is None else (REPLAY_BOARD, SEE_BOARD)

    def resume(self, action: str) -> None:
        self._controls.let_go()
        if action not in self.actions():
            return
        if action == HINT:
            self._ask_for_hint()
        elif action == REPLAY_BOARD:
            self._same_board()
        else:
            self._controls.browsing = True
            self.outro = _OUTRO_TICKS

    def save(self) -> bytes | None:
        if self.state != PLAYING:
            return None
        return self.round.save(self.view.x, self.view.y, self.ranked)

    def restore(self, saved: bytes) -> None:
        x, y, self.ranked = self.round.restore(saved)
        self.score = self.round.ticks
        self._play_from(x, y)

    def report(self) -> dict[str, object]:
        facts: dict[str, object] = {
            "board": self.looks.rows(),
            "cursor": [self.view.x, self.view.y],
            "mines_left": self._mines_left(),
        }
        if self.state == WON and self._ending is not None:
            facts["3bv"] = self._ending.clicks.total()
        if self.state == LOST and self._ending is None:
            facts["message"] = _TOO_DENSE[1] + ": use fewer mines, or guessing=on"
        return facts

    def _new_round(self) -> None:
        if self.state == WON and self.ranked:
            self.best = min(self.score, self.best or self.score)
        countdown = self.choices["countdown"]
        self.round = Round(self._shape, 0 if countdown == "off" else countdown * SECOND)
        self.looks = Looks(self.round)
        self.search: Search | None = None
        self._answer: bytes | None = None
        self.state = READY
        self.score = 0
        self.ranked = True
        self._grid = Grid(self.view, self.looks)
        self._status = Status(self.view, countdown != "off")
        self._ending: Ending | None = None  # Stays None if no board could be laid.
        self._moved = False  # Whether anything was opened after the first cell.
        self._waited = 0  # Ticks since the search began.
        self._whole = self.changed = True

    def _same_board(self) -> None:
        last = self.round
        self._new_round()
        if last.state != READY:
            self.ranked = False
            self.round.begin(last.field.mines, last.first_x, last.first_y)
            self._play_from(last.first_x, last.first_y)
            self.sound = FLOOD_SOUND

    def _play_from(self, x: int, y: int) -> None:
        self.state = PLAYING
        self.view.go(x, y)
        self.looks.ripple_from(x, y)

    def _read(self, keys: Input) -> None:
        if keys.x >= 0 and type(self._controls) is Controls:
            from monocade.games.mines.mouse import MouseControls

            self._controls = MouseControls(self.view)
        controls = self._controls
        controls.point(keys.x, keys.y)
        if keys.repeated & ~keys.pressed:
            controls.read(keys.repeated & ~keys.pressed)
        for index in range(keys.count):
            move = controls.read(keys.events[index])
            if move == NEW_BOARD:
                self._new_round()
            elif move == SAME_BOARD:
                self._same_board()
            elif not move or self.search is not None:
                continue
            elif self.state == READY or self.state == PLAYING:
                self._move(move, self.view.x, self.view.y)
            elif self._ending is not None and not self._ending.deaf:
                self.outro = 0
        self.changed = True

    def _move(self, move: int, x: int, y: int) -> None:
        field = self.round.field
        if field.exploded:
            return
        if move == FLAG:
            made = field.toggle_flag(x, y)
            self.sound = FLAG_SOUND if field.flags[y] >> x & 1 else UNFLAG_SOUND
        elif self.state == READY:
            made = bool(move & OPEN) and not field.flags[y] >> x & 1
            if made:
                self._deal(x, y)
        else:
            if field.opened[y] >> x & 1:
                made = bool(move & CHORD and field.chord(x, y))
            else:
                made = bool(move & OPEN and field.open(y, 1 << x))
            self.sound = FLOOD_SOUND if field.spreading else OPEN_SOUND
        if made:
            self._moved = self._moved or (self.state == PLAYING and move != FLAG)
            self._drop_hint()
            self.looks.ripple_from(x, y)
        else:
            self.sound = DUD_SOUND

    def _deal(self, x: int, y: int) -> None:
        from monocade.games.mines.dealer import Dealer

        self.round.first_x = x
        self.round.first_y = y
        self.search = Dealer(
            self._shape, x, y, self.random.word(), self.choices["guessing"] == "on"
        )
        self._waited = 0

    def _ask_for_hint(self) -> None:
        from monocade.games.mines.hint import HintSearch

        self.ranked = False
        self._drop_hint()
        while self.round.field.spreading:
            self.round.field.spread()
        self.search = HintSearch(self.round.field, self.view.x, self.view.y)
        self._answer = None
        self._waited = 1  # Most hints come too quickly for a progress bar.

    def _think(self, search: Search) -> None:
        """Think, show progress or act on the answer. Two of them would not fit one tick."""
        if self._answer is not None:
            self._take(self._answer)
        elif self._waited % _BAR_TICKS:
            self._answer = self.ask(search)
        else:
            # A search cannot tell how long it will take, so the bar slows down as it fills.
            usual = self.view.width * self.view.height // 12 + 1
            bar = BAR_LENGTH * self._waited // (self._waited + usual)
            self._status.say(("LAYING",) if self.state == READY else ("HINT",), bar)
            self.changed = True
        self._waited += 1

    def _take(self, answer: bytes) -> None:
        width, height, _ = self._shape
        self.search = self._answer = None
        self.changed = True
        if self.state == PLAYING:
            from monocade.games.mines.hint import Hint

            hint = Hint(answer, width, height)
            self.looks.show_hint(hint)
            self.sound = HINT_SOUND if hint.found else sound.REFUSE
            if hint.found:
                self.view.go(hint.x, hint.y)
                self.looks.ripple_from(hint.x, hint.y)
        elif answer:
            round_ = self.round
            round_.begin(planes.unpack(answer, width, height), round_.first_x, round_.first_y)
            self.state = PLAYING
            self._status.say(())
            self.sound = FLOOD_SOUND
        else:
            self.state = LOST
            self.sound = sound.REFUSE
            self.outro = 0

    def _drop_hint(self) -> None:
        self.looks.show_hint(None)
        self._status.say(())

    def _play_on(self) -> None:
        round_ = self.round
        round_.tick()
        self.score = round_.ticks
        if round_.state != PLAYING:
            self._end()
        elif not round_.ticks % SECOND:
            self.changed = True
            if round_.limit and round_.seconds() <= _HURRY_SECONDS:
                self.sound = HURRY_SOUND

    def _end(self) -> None:
        from monocade.games.mines.ending import Ending

        self.state = self.round.state
        self.search = None
        self._drop_hint()
        self._ending = Ending(self.round)
        self.outro = _OUTRO_TICKS
        if self.state == WON:
            if not self._moved:  # The first opening cleared the board, which took no skill.
                self.ranked = False
            self._controls.browsing = False  # The result is on the next screen.
            self.sound = sound.WIN
        else:
            self.sound = BLAST_SOUND if self.round.field.exploded else sound.LOSE

    def _linger(self, ending: Ending) -> None:
        """Keep the board on show until the ripple is over, and while it is being looked over."""
        self.changed = self.changed or ending.deaf
        ending.tick(self._status, self.looks)
        if self.outro > 0 and (self._controls.browsing or self.looks.stale_rows):
            self.outro = _OUTRO_TICKS

    def _mines_left(self) -> int:
        return 0 if self.state == WON else self.round.field.mines_left

    def _update_status(self) -> Status:
        status = self._status
        status.mines = self._mines_left()
        status.seconds = self.round.seconds()
        if self._ending is None:
            status.face = WARY if self._controls.armed else SMILING
        return status

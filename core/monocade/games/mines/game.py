"""Minesweeper on the console: it joins a round to the controls, the searches and the picture."""

from __future__ import annotations

from monocade import sound
from monocade.game import LOST, PLAYING, READY, WON, Game
from monocade.games.mines import art, levels, planes
from monocade.games.mines.controls import CHORD, FLAG, NEW_BOARD, OPEN, SAME_BOARD, Controls
from monocade.games.mines.dealer import TOO_DENSE, Dealer
from monocade.games.mines.field import Clicks
from monocade.games.mines.grid import Grid
from monocade.games.mines.hint import Hint, HintSearch
from monocade.games.mines.looks import Looks
from monocade.games.mines.round import SECOND, Round
from monocade.games.mines.status import BAR_LENGTH, Status
from monocade.games.mines.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.input import Input
    from monocade.options import Choices
    from monocade.screen import Screen

HINT = "Hint"
REPLAY_BOARD = "Same board"
SEE_BOARD = "See board"

_CELLS_PER_TICK = 5
_HURRY_SECONDS = 10
_BAR_TICKS = 12  # One tick in so many draws a search's progress and does not think.
_OUTRO_TICKS = 150
_DEAF_TICKS = 40  # After the end, so that a press already on its way does not hide the board.
_VERDICTS = (("SAFE",), ("MINE",), ("NO", "PROOF"), ("NONE", "FOUND"))
_TOO_DENSE = ("TOO DENSE", "No guess-free board found", "Use fewer mines or guessing on")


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
    lowest_wins = True

    @classmethod
    def check(cls, choices: Choices) -> None:
        levels.shape_of(choices)

    @classmethod
    def table(cls, choices: Choices) -> tuple[str, int]:
        return levels.table_of(choices)

    @classmethod
    def format_score(cls, score: int) -> str:
        return f"{score // SECOND}.{score % SECOND:02d}"

    def start(self) -> None:
        self._shape = levels.shape_of(self.choices)
        self.view = Viewport(self._shape[0], self._shape[1])
        self._controls = Controls(self.view)
        self._new_round()

    def tick(self, keys: Input) -> None:
        if keys.busy:
            self._read(keys)
        field = self.round.field
        if self.search is not None:
            self._think()
        elif field.spreading:
            field.spread()
        elif self.looks.stale_rows or field.changed_rows:
            self.looks.ripple(_CELLS_PER_TICK)
            self.changed = True
        elif self.looks.hint is not None:
            self.looks.blink()
        if self.state == PLAYING:
            self._play_on()
        elif self.state != READY:
            self._linger()

    def draw(self, screen: Screen) -> None:
        self._whole = False
        self._status.best = "" if self.best is None else self.format_score(self.best)
        self._grid.draw(screen)
        self._update_status().draw(screen)

    def draw_changes(self, screen: Screen) -> None:
        if self._whole or self._grid.scrolled():
            super().draw_changes(screen)
        else:
            self._grid.draw_changes(screen)
            self._update_status().draw_changes(screen)

    def summary(self) -> tuple[str, ...]:
        field = self.round.field
        if self._clicks is None:
            return _TOO_DENSE
        time = "Time " + self.format_score(self.score)
        if self.state == WON:
            clicks = self._clicks.total()
            rate = self.format_score(clicks * SECOND * SECOND // self.score)
            aside = "" if self.ranked else "   no record"
            return "CLEARED!", time, f"3BV {clicks}   {rate} 3BV/s{aside}"
        cells = "1 cell" if field.safe_left == 1 else f"{field.safe_left} cells"
        return "BOOM!" if field.exploded else "TIME UP", cells + " to go", time

    def actions(self) -> tuple[str, ...]:
        if self.state == PLAYING:
            return (HINT,)
        return () if self._clicks is None else (REPLAY_BOARD, SEE_BOARD)

    def resume(self, action: str) -> None:
        self._controls.let_go()
        if action not in self.actions():
            return
        if action == HINT:
            self.ranked = self.round.ranked = False
            self._show_hint(None)
            while self.round.field.spreading:
                self.round.field.spread()
            self._begin_search(HintSearch(self.round.field, self.view.x, self.view.y))
        elif action == REPLAY_BOARD:
            self._same_board()
        else:
            self._controls.browsing = True
            self.outro = _OUTRO_TICKS

    def save(self) -> bytes | None:
        return self.round.save(self.view.x, self.view.y) if self.state == PLAYING else None

    def restore(self, saved: bytes) -> None:
        x, y = self.round.restore(saved)
        self.score = self.round.ticks
        self._play_from(x, y)

    def report(self) -> dict[str, object]:
        facts: dict[str, object] = {
            "board": self.looks.rows(),
            "cursor": [self.view.x, self.view.y],
            "mines_left": self._mines_left(),
        }
        if self.state == WON and self._clicks is not None:
            facts["3bv"] = self._clicks.total()
        if self.state == LOST and self._clicks is None:
            facts["message"] = f"{_TOO_DENSE[1]}. {_TOO_DENSE[2]}."
        return facts

    def _new_round(self) -> None:
        if self.state == WON and self.ranked:
            self.best = min(self.score, self.best or self.score)
        countdown = self.choices["countdown"]
        self.round = Round(self._shape, 0 if countdown == "off" else countdown * SECOND)
        self.looks = Looks(self.round)
        self.search: Dealer | HintSearch | None = None
        self.state = READY
        self.score = 0
        self.ranked = True
        self._grid = Grid(self.view, self.looks)
        self._status = Status(self.view, countdown != "off")
        self._clicks: Clicks | None = None  # Set once a board that was laid has ended.
        self._waited = 0  # Ticks since the search began or the round ended.
        self._whole = self.changed = True

    def _same_board(self) -> None:
        last = self.round
        self._new_round()
        if last.state != READY:
            self.round.ranked = False
            self.round.begin(last.field.mines, last.first_x, last.first_y)
            self._play_from(last.first_x, last.first_y)
            self.sound = art.FLOOD_SOUND

    def _play_from(self, x: int, y: int) -> None:
        self.state = PLAYING
        self.ranked = self.round.ranked
        self.view.go(x, y)
        self.looks.ripple_from(x, y)

    def _read(self, keys: Input) -> None:
        controls = self._controls
        controls.follow(keys)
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
            elif self._waited >= _DEAF_TICKS:
                self.outro = 0
        self.changed = True

    def _move(self, move: int, x: int, y: int) -> None:
        field = self.round.field
        if field.exploded:
            return
        if move == FLAG:
            made = field.toggle_flag(x, y)
            self.sound = art.FLAG_SOUND if field.flags[y] >> x & 1 else art.UNFLAG_SOUND
        elif self.state == READY:
            made = bool(move & OPEN) and not field.flags[y] >> x & 1
            if made:
                self.round.first_x = x
                self.round.first_y = y
                guessing = self.choices["guessing"] == "on"
                self._begin_search(Dealer(self._shape, x, y, self.random.word(), guessing))
        else:
            if field.opened[y] >> x & 1:
                made = bool(move & CHORD and field.chord(x, y))
            else:
                made = bool(move & OPEN and field.open(y, 1 << x))
            self.sound = art.FLOOD_SOUND if field.spreading else art.OPEN_SOUND
        if made:
            self._show_hint(None)
            self.looks.ripple_from(x, y)
        else:
            self.sound = art.DUD_SOUND

    def _begin_search(self, search: Dealer | HintSearch) -> None:
        self.search = search
        self._waited = -1

    def _think(self) -> None:
        assert self.search is not None
        self._waited += 1
        width, height, _ = self._shape
        if not self._waited % _BAR_TICKS:
            # A search cannot tell how long it will take, so the bar slows down as it fills.
            bar = BAR_LENGTH * self._waited // (self._waited + width * height // 12 + 1)
            self._status.say(("LAYING",) if self.state == READY else ("HINT",), bar)
            self.changed = True
            return
        answer = self.ask(self.search)
        if answer is None:
            return
        self.search = None
        self.changed = True
        self._status.say(())
        if self.state == PLAYING:
            self._show_hint(Hint(answer, width, height))
        elif answer == TOO_DENSE:
            self.state = LOST
            self.sound = sound.REFUSE
            self.outro = 0
        else:
            round_ = self.round
            round_.begin(planes.unpack(answer, width, height), round_.first_x, round_.first_y)
            self.state = PLAYING
            self.sound = art.FLOOD_SOUND

    def _show_hint(self, hint: Hint | None) -> None:
        self.looks.show_hint(hint)
        if hint is None:
            self._status.say(())
            return
        self._status.say(_VERDICTS[hint.verdict] + (("BY SUM",) if hint.counted else ()))
        self.sound = art.HINT_SOUND if hint.found else sound.REFUSE
        if hint.found:
            self.view.go(hint.x, hint.y)
            self.looks.ripple_from(hint.x, hint.y)

    def _play_on(self) -> None:
        round_ = self.round
        round_.tick()
        self.score = round_.ticks
        if round_.state != PLAYING:
            self._end()
        elif not round_.ticks % SECOND:
            self.changed = True
            if round_.limit and round_.seconds() <= _HURRY_SECONDS:
                self.sound = art.HURRY_SOUND

    def _end(self) -> None:
        field = self.round.field
        self.state = self.round.state
        self.search = None
        self._show_hint(None)
        self.looks.reveal()
        self._clicks = Clicks(field)
        self._waited = 0
        self.outro = _OUTRO_TICKS
        self.changed = True
        if self.state == WON:
            self._controls.browsing = False
            self._status.say(("CLEAR",))
            self.sound = sound.WIN
        else:
            self._status.say(("BOOM" if field.exploded else "TIME", "A:MENU"))
            self.sound = art.BLAST_SOUND if field.exploded else sound.LOSE

    def _linger(self) -> None:
        """Keep the ended board on show until the ripple is over, or while it is looked over."""
        if self._waited < _DEAF_TICKS:
            self._waited += 1
        if self.outro > 0 and (self._controls.browsing or self.looks.stale_rows):
            self.outro = _OUTRO_TICKS
        if self.state == WON and self._clicks is not None and not self.looks.stale_rows:
            self._clicks.step()

    def _mines_left(self) -> int:
        return 0 if self.state == WON else self.round.field.mines_left

    def _update_status(self) -> Status:
        status = self._status
        status.mines = self._mines_left()
        status.seconds = self.round.seconds()
        if self.state == WON or self.state == LOST:
            status.face = art.COOL if self.state == WON else art.DEAD
        else:
            status.face = art.WARY if self._controls.armed else art.SMILING
        return status

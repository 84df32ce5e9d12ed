"""Minesweeper on the console: it joins a round to the controls, the searches and the picture."""

from __future__ import annotations

from monocade import sound
from monocade.game import LOST, PLAYING, READY, WON, Cartridge, Game
from monocade.games.mines import art
from monocade.games.mines.controls import MinesControls
from monocade.games.mines.field import MineField
from monocade.games.mines.options import MINES_OPTIONS, shape_of, table_of
from monocade.games.mines.rules import FLAG, NEW_BOARD, SAME_BOARD, SECOND, Hint, Round, hundredths
from monocade.games.mines.searches import Searches
from monocade.games.mines.tally import (
    is_tallied,
    merged_tallies,
    tally_line,
    tally_of,
    with_game,
    with_result,
)
from monocade.games.mines.view import MinesView
from monocade.games.mines.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.input import Input

HINT = "Hint"
REPLAY_BOARD = "Same board"
SEE_BOARD = "See board"

_MOST_STORED = 350  # Bytes, with the largest board.
_CELLS_PER_TICK = 4
_HURRY_SECONDS = 10
_BAR_TICKS = 12  # Every 12th tick of a search draws its progress instead of searching.
_OUTRO_TICKS = 150
# After a round ends, A and B are ignored for this long, as they were probably meant for the board.
# After a loss each such press restarts the wait, up to the second limit.
_DEAF_TICKS = 40
_MOST_DEAF_TICKS = 100
# The wait after a loss before a safe cell is shown, which may scroll the blast out of view.
_LESSON_TICKS = 70


class Mines(Game):
    title = "Minesweeper"
    options = MINES_OPTIONS
    frame_ticks = 0
    plays_outro = True
    waits_for_b = True
    lowest_wins = True
    cartridge = Cartridge(
        check=shape_of,
        table=table_of,
        icon=art.ICON,
        setup="menus.setup.SETUP",
        controls="menus.controls.rows",
        parts=("solver",),
        data_name="wins",
        merge=merged_tallies,
        stores=_MOST_STORED,
    )

    @classmethod
    def format_score(cls, score: int) -> str:
        return hundredths(score)

    def start(self) -> None:
        width, height, _ = shape_of(self.choices)
        self.searches = Searches(height)
        self.viewport = Viewport(width, height)
        self.view = MinesView(self.viewport)
        self._controls = MinesControls(self.viewport, self.choices["click"] == "around")
        self.console.unranking_actions = (HINT, REPLAY_BOARD)
        self.console.restart_area = self.viewport.face_area()
        if self.console.desktop:
            self.console.wheel_at = self._controls.wheel_at
        self._tallied = False  # Whether the round is in play, and counts in its level's tally.
        self._data_at_start = self.console.data
        self._new_round()

    def tick(self, keys: Input) -> None:
        if keys.busy:
            self._read(keys)
        # Drawing a press or a new second takes half of a tick, so such a tick does less besides.
        crowded = keys.repeated or (self.state == PLAYING and not (self.score + 1) % SECOND)
        if self.searches.running and not self.round.over:
            if not crowded:
                self._think()
        elif self.round.field.spreading:
            self.round.field.spread()
        else:
            # The search after a loss must not hold up the game, because a version 1 replay has no
            # answer for it.
            if self.searches.running and self._ticks_over >= _LESSON_TICKS and not crowded:
                self._think()
                crowded = True
            if self.view.animate(1 if crowded else _CELLS_PER_TICK):
                self.changed = True
        if self.state == PLAYING:
            self._run_clock()
        elif self.round.over:
            self._linger()

    def draw(self, screen: Screen) -> None:
        if self.console.best is not None and not self.view.status.best:
            self.view.status.best = self.format_score(self.console.best)
        self._choose_face()
        self.view.draw(screen)

    def draw_changes(self, screen: Screen) -> None:
        if self.view.needs_redraw():
            super().draw_changes(screen)
        else:
            self._choose_face()
            self.view.draw_changes(screen)

    def summary(self) -> tuple[str, ...]:
        tally = tally_line(self.console.data, self.choices)
        return self.round.summary() + ((tally,) if tally else ())

    def resume(self, action: str) -> None:
        self._controls.let_go()
        if action not in self.console.actions:
            return
        if action == HINT:
            self._unrank("hint used")
            self._count_game()
            self.view.drop_hint()
            while self.round.field.spreading:
                self.round.field.spread()
            self.searches.hint(self.round.field, self.viewport.x, self.viewport.y)
        elif action == REPLAY_BOARD:
            self._same_board()
        else:
            self._controls.browsing = True
            self.outro = _OUTRO_TICKS

    def save(self) -> bytes | None:
        if self.state != PLAYING:
            return None
        self._count_game()
        self.console.progress = self.round.progress()
        return self.round.save(self.ranked, self.viewport.x, self.viewport.y)

    def restore(self, saved: bytes) -> None:
        self.ranked, x, y = self.round.restore(saved)
        for row, cells in enumerate(self.round.questions):
            self.view.looks.refresh(row, cells)
        # Undo `start`, which counted this game as given up.
        self.console.data = self._data_at_start
        undecided = tally_of(self.console.data, self.choices)[3] != 0
        self._tallied = is_tallied(self.choices) and (self.ranked or undecided)
        self.view.status.say(())
        self.score = self.round.ticks
        self.state = PLAYING
        self.console.actions = (HINT,)
        self._go(x, y)

    def report(self) -> dict[str, object]:
        facts: dict[str, object] = {
            "board": self.view.looks.rows(),
            "cursor": [self.viewport.x, self.viewport.y],
            "mines_left": self.round.field.mines_left,
        }
        if self.round.clicks:
            facts["3bv"] = self.round.clicks.total()
        if self.state == LOST and not self.round.over:
            facts["message"] = "No guess-free board found: use fewer mines, or guessing=on"
        return facts

    def _new_round(self) -> None:
        if self.state == WON and self.ranked:
            self.console.best = min(self.score, self.console.best or self.score)
        self._count_result(False)
        self.searches.stop()
        field = MineField(*shape_of(self.choices))
        countdown = self.choices["countdown"]
        limit = 0 if countdown == "off" else countdown * SECOND
        self.round = Round(field, limit, self.choices["marks"] == "on")
        self.view.show(self.round)
        played, won, streak, _ = tally_of(self.console.data, self.choices)
        if played and is_tallied(self.choices):
            self.view.status.say_tally(played, won, streak)
        self.state = READY
        self.console.actions = ()
        self.score = self._ticks_over = 0
        self._deaf_until = _DEAF_TICKS
        self.ranked = self.changed = True
        self.console.unranked_because = ""

    def _count_game(self) -> None:
        """Count the round as played in the tally, if it is not counted yet.

        This is left until a pause or the end, so that no write to flash delays the first moves.
        Giving up cannot escape it, because the console calls `save` first.
        """
        if self._tallied:
            self.console.data = with_game(self.console.data, self.choices)

    def _count_result(self, win: bool) -> None:
        """Enter the result of the round in play or, with none, of the one left unfinished."""
        self._count_game()
        self._tallied = False
        self.console.data = with_result(self.console.data, self.choices, win, self.ranked)

    def _unrank(self, reason: str) -> None:
        """Make the round set no record. Of several reasons, the player is told the first."""
        self.ranked = False
        self.console.unranked_because = self.console.unranked_because or reason

    def _same_board(self) -> None:
        last = self.round
        self._new_round()
        if last.state != READY:
            self._unrank("same board")
            self._begin(last.field.mines, last.first_x, last.first_y)
            self._go(last.first_x, last.first_y)

    def _begin(self, mines: list[int], x: int, y: int) -> None:
        self.round.begin(mines, x, y)
        self.view.status.say(())
        self.state = PLAYING
        self.console.actions = (HINT,)
        self.sound = art.FLOOD_SOUND

    def _go(self, x: int, y: int) -> None:
        self.viewport.go(x, y)
        self.view.looks.ripple_from(x, y)

    def _read(self, keys: Input) -> None:
        controls = self._controls
        controls.point(keys.x, keys.y)
        self.view.pulse = 0
        if keys.repeated & ~keys.pressed:
            controls.read(keys.repeated & ~keys.pressed)
        for index in range(keys.count):
            move = controls.read(keys.events[index])
            if move == NEW_BOARD:
                self._new_round()
            elif move == SAME_BOARD:
                self._same_board()
            elif move and self.round.over:
                self._ask_for_menu()
            elif move and not (
                self.searches.running or self.state == LOST or self.round.field.exploded
            ):
                self._move(move, self.viewport.x, self.viewport.y)
        if self.view.looks.hint is not None:
            self.view.caption(self.view.looks.hint)
        self.changed = True

    def _ask_for_menu(self) -> None:
        if self._ticks_over >= self._deaf_until:
            self.outro = 0
        elif self.state == LOST:
            self._deaf_until = min(self._ticks_over + _DEAF_TICKS, _MOST_DEAF_TICKS)

    def _move(self, move: int, x: int, y: int) -> None:
        field = self.round.field
        if not self.round.play(move, x, y):
            self.sound = art.DUD_SOUND
            return
        self.view.drop_hint()
        self.view.looks.ripple_from(x, y)
        if move == FLAG:
            if self.round.asks:  # The field does not show when a "?" goes.
                self.view.looks.refresh(y, 1 << x)
            self.sound = art.FLAG_SOUND if field.flags[y] >> x & 1 else art.UNFLAG_SOUND
        elif self.state == PLAYING:
            self.sound = art.FLOOD_SOUND if field.spreading else art.OPEN_SOUND
        else:
            guessing = self.choices["guessing"] == "on"
            self.searches.deal(field, x, y, self.random.word(), guessing)

    def _think(self) -> None:
        """Do one of three things, as a tick has no time for more: search, show progress, or finish.

        A replay supplies each answer in the tick in which it was recorded. So changing the ticks in
        which `ask` is called would break existing replays.
        """
        searches = self.searches
        answer = searches.answer
        if answer is not None:
            searches.stop()
            self._take(answer)
            return
        if searches.ticks % _BAR_TICKS or self.round.over:
            searches.answer = self.console.ask(searches)
        else:
            self.view.status.say_progress(searches.ticks)
            self.changed = True
        searches.ticks += 1

    def _take(self, answer: bytes) -> None:
        """Act on a search's answer: the lesson after a loss, a hint, or a new board's mines."""
        round_ = self.round
        self.changed = True
        if round_.over:
            self.view.show_lesson(Hint(answer, round_.field))
        elif self.state == PLAYING:
            hint = Hint(answer, round_.field)
            self.view.looks.show_hint(hint)
            self.sound = art.HINT_SOUND if hint.found else sound.REFUSE
            if hint.found:
                self._go(hint.x, hint.y)
        elif answer:
            self._begin(round_.field.unpack(answer), round_.first_x, round_.first_y)
            self._tallied = is_tallied(self.choices)
        else:
            self.state = LOST
            self.sound = sound.REFUSE
            self.outro = 0

    def _run_clock(self) -> None:
        round_ = self.round
        round_.tick()
        self.score = round_.ticks
        if round_.over:
            self._end()
        elif not round_.ticks % SECOND:
            self.changed = True
            if round_.limit and round_.seconds() <= _HURRY_SECONDS:
                self.sound = art.HURRY_SOUND

    def _end(self) -> None:
        self.state = self.round.state
        self.console.actions = (REPLAY_BOARD, SEE_BOARD)
        self.searches.stop()
        self.view.drop_hint()
        self.outro = _OUTRO_TICKS
        if self.state == WON:
            if not self.round.opened_more:  # The first opening cleared it, which took no skill.
                self._unrank("first click won")
            self._controls.browsing = False  # So that the result follows without a press.
            self.sound = sound.WIN
        else:
            self.sound = art.BLAST_SOUND if self.round.field.exploded else sound.LOSE
            self.searches.hint(self.round.field.before_loss(), self.viewport.x, self.viewport.y)
        self._count_result(self.state == WON)

    def _linger(self) -> None:
        """Keep a lost board on show, and a won one while it ripples or is being looked over."""
        if self._ticks_over < _MOST_DEAF_TICKS:
            self._ticks_over += 1
            self.view.show_ending(self.round, self._ticks_over)
            self.changed = True
        if self.round.clicks:
            self.round.clicks.step()  # So that the game-over screen need not wait for it.
        stays = self.state == LOST or self._controls.browsing or self.view.looks.stale_rows
        if stays and self.outro > 0:
            self.outro = _OUTRO_TICKS

    def _choose_face(self) -> None:
        if not self.round.over:
            self.view.status.face = art.WARY if self._controls.armed else art.SMILING

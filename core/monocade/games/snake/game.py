"""Snake on the console: its pace, pilots, sounds, and what comes between the rounds."""

from __future__ import annotations

from monocade import sound
from monocade.game import LOST, PLAYING, READY, WON, Cartridge, Game
from monocade.games.snake.art import COUNT_SOUND, ITEM_SOUNDS
from monocade.games.snake.controls import SNAKE_HELP, SnakeControls
from monocade.games.snake.options import SNAKE_OPTIONS, STEP_TICKS, Variant
from monocade.games.snake.rules import ATE, CRASHED, REACHED_GOAL, STALLED, TOOK_ITEM, Match
from monocade.games.snake.saving import (
    AFTER_ROUND,
    BEFORE_ROUND,
    IN_ROUND,
    restore_match,
    save_match,
)
from monocade.games.snake.view import SnakeView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.games.snake.pilots import Pilot
    from monocade.input import Input

_RUNNING = 0
_WAITING = 1
_COUNTDOWN = 2
_ROUND_OVER = 3

_COUNT_TICKS = 35
_ROUND_OVER_TICKS = 130
_RETRY_TICKS = 70  # After one player's last crash, so that another try is under a second away.


class SnakeGame(Game):
    title = "Snake"
    options = SNAKE_OPTIONS
    controls = SNAKE_HELP
    frame_ticks = 0
    plays_outro = True
    cartridge = Cartridge(check=Variant, table=lambda choices: Variant(choices).score_table())

    def start(self) -> None:
        self.variant = variant = Variant(self.choices)
        self.match = Match(variant, self.random)
        self._pilots: list[tuple[int, Pilot]] = []
        for player, kind in enumerate(variant.pilots):
            if kind:
                from monocade.games.snake.pilots import make_pilot

                self._pilots.append((player, make_pilot(kind, self.match, player)))
        self._view = SnakeView(self.match)
        self._controls = SnakeControls(self.match.snakes, variant.pilots)
        self.console.note = "rising" if variant.rising else f"speed {variant.speed}"
        self.console.unranked_because = variant.unranked_because
        self.two_pads = self._controls.two_people
        self.shared_pad = self._controls.shared
        self.unattended = variant.pilots[0] is not None
        self.outro = _ROUND_OVER_TICKS
        self.state = READY
        self._outcome = 0
        self._ticks = 0  # Since the last step, or since the phase began.
        self._thinking = 0  # How many pilots have yet to answer.
        self._begin_round()

    def tick(self, keys: Input) -> None:
        if keys.busy and not self._read(keys):
            return
        self._ticks += 1
        if self._phase:
            self._wait()
        elif self._thinking:  # A pilot that is late keeps the snake waiting.
            self._think()
        elif self._ticks >= self._step_ticks:
            outcome = self.match.step()
            self._ticks = 0
            self.changed = True
            if self._pilots:
                self._thinking = len(self._pilots)
            if outcome:
                self._follow(outcome)

    def resume(self, action: str) -> None:
        if self._phase in (_RUNNING, _COUNTDOWN) and not self._plays_itself():
            self._enter(_COUNTDOWN)
            self._wait()

    def save(self) -> bytes | None:
        if self.state != PLAYING or self.unattended:
            return None
        match = self.match
        self.console.progress = "-".join([str(n) for n in match.rounds]) if match.duel else ""
        stage = {_WAITING: BEFORE_ROUND, _ROUND_OVER: AFTER_ROUND}.get(self._phase, IN_ROUND)
        return save_match(match, stage, self.ranked)

    def restore(self, saved: bytes) -> None:
        if self.unattended:
            raise ValueError("a pilot's game cannot be continued")
        stage, self.ranked = restore_match(self.match, saved)
        self.score = self.match.scores[0]
        self.state = PLAYING
        self._set_pace()
        # A new life waits to be steered, and two people have to say again which pads they use.
        if not self._controls.two_people and (stage == IN_ROUND or self.match.duel):
            self._enter(_COUNTDOWN)
            self._wait()

    def draw(self, screen: Screen) -> None:
        self._view.best = self.console.best or 0
        self._view.draw(screen)

    def draw_changes(self, screen: Screen) -> None:
        self._view.draw_changes(screen)

    def summary(self) -> tuple[str, ...]:
        match = self.match
        if match.duel:
            return self._verdict(), f"{match.rounds[0]} - {match.rounds[1]}"
        if self.unattended:
            ending = "Went in circles" if self._outcome == STALLED else f"{match.steps} steps"
            return super().summary() + (ending,)
        return super().summary()

    def report(self) -> dict[str, object]:
        match = self.match
        snake = match.snakes[0]
        facts: dict[str, object] = {
            "length": snake.length,
            "steps": match.steps,
            "head": list(match.field.position(snake.head)),
            "food": list(match.field.position(match.food)) if match.food else None,
            "lives": match.lives,
        }
        if match.duel:
            snake = match.snakes[1]
            facts["head2"] = list(match.field.position(snake.head))
            facts["length2"] = snake.length
            facts["rounds"] = list(match.rounds)
        return facts

    def _read(self, keys: Input) -> bool:
        """Act on the buttons. Return False if they pause the game, which then makes no move."""
        pad = self._controls
        if keys.pressed and self._phase != _ROUND_OVER:
            self.pause_wanted = pad.wants_pause(keys)
            self.shared_pad = pad.shared
            if self.pause_wanted:
                return False
            if self._phase == _WAITING and pad.wants_start(keys):
                self._enter(_COUNTDOWN if self.match.duel else _RUNNING)
                self._ticks = self._step_ticks if self._phase == _RUNNING else 0
            # Before the off, a shared pad's presses would add up to a turn that nobody can see.
            if self._phase == _RUNNING or not pad.shared:
                pad.steer(keys)
        hurried = pad.hurry
        pad.follow_hurry(keys)
        if pad.hurry != hurried:
            self._set_pace()
        return True

    def _plays_itself(self) -> bool:
        return self.unattended and not self._controls.two_people

    def _begin_round(self) -> None:
        self._thinking = len(self._pilots)
        self._set_pace()
        if self._plays_itself():
            self._enter(_RUNNING)
        elif self.state == PLAYING and self.match.duel:
            self._enter(_COUNTDOWN)
        else:
            self._enter(_WAITING)
            two = ("Player 2: button A shares", "this pad, or use your own")
            self._show(two if self._controls.shared else ("Ready?", "Steer to go"))

    def _enter(self, phase: int) -> None:
        self._phase = phase
        self._ticks = 0
        if phase != _WAITING:
            self.state = PLAYING
        self._show(())

    def _show(self, banner: tuple[str, ...], ring: int = 0) -> None:
        view = self._view
        if banner != view.banner or ring != view.ring:
            view.banner = banner
            view.ring = ring
            view.stale = self.changed = True

    def _wait(self) -> None:
        if self._phase == _COUNTDOWN:
            count = 3 - self._ticks // _COUNT_TICKS
            if not count:
                self._enter(_RUNNING)
            elif self._view.banner != (str(count),):
                self._show((str(count),))
                self.sound = COUNT_SOUND
        elif self._phase == _ROUND_OVER:
            self._mark_ending()

    def _think(self) -> None:
        player, pilot = self._pilots[self._thinking - 1]
        direction = self.console.ask(pilot)
        if direction is not None:
            self.match.snakes[player].turn(direction)
            self._thinking -= 1

    def _follow(self, outcome: int) -> None:
        match = self.match
        self.score = match.scores[0]
        self._view.stale = True
        self._set_pace()
        if outcome >= CRASHED:
            self._end_round(outcome)
        elif outcome == ATE:
            self.sound = sound.SCORE
        elif outcome == TOOK_ITEM:
            self.sound = ITEM_SOUNDS[match.items.kind]

    def _set_pace(self) -> None:
        match = self.match
        ticks = STEP_TICKS[self.variant.speed - 1]
        if self.variant.rising:
            growth = max(match.snakes[0].length, match.snakes[-1].length) - self.variant.length
            ticks = max(STEP_TICKS[-1], ticks - growth // 3)
        if match.slow_steps:
            ticks += ticks * 2 // 3
        if self._controls.hurry:
            ticks = 1 if self.unattended else max(3, ticks // 2)
        self._step_ticks = ticks

    def _end_round(self, outcome: int) -> None:
        match = self.match
        self._outcome = outcome
        self._enter(_ROUND_OVER)
        beaten = match.round_winner != 0 and not self._controls.two_people
        self.sound = sound.LOSE if beaten or match.round_winner is None else sound.WIN
        if match.over:
            self.state = WON if match.round_winner == 0 else LOST
            if outcome == CRASHED and not (match.duel or self.unattended):
                self.outro = _RETRY_TICKS

    def _mark_ending(self) -> None:
        """Close a ring on what was hit and make it blink, then say how the round went."""
        match = self.match
        ticks = self._ticks
        if ticks >= _ROUND_OVER_TICKS and not match.over:
            match.next_round()
            self._begin_round()
            self.changed = True
        elif ticks < 80 and self._outcome == CRASHED:
            self._show((), 15 - ticks // 2 if ticks < 22 else 4 * (ticks // 10 & 1 ^ 1))
        elif match.duel:
            self._show((self._verdict(),))
        elif self._outcome == REACHED_GOAL:
            self._show(("PERFECT!" if self.variant.goal == self.variant.area else "GOAL!",))
        else:
            self._show((), 4)

    def _verdict(self) -> str:
        winner = self.match.round_winner
        if winner is None:
            return "DRAW"
        return ("CPU" if winner and self.variant.pilots[1] else f"P{winner + 1}") + " WINS"

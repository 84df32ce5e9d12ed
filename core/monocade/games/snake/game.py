"""Snake on the console: its pace, pilots, sounds, and what comes between the rounds."""

from __future__ import annotations

from monocade import sound
from monocade.game import LOST, PLAYING, READY, WON, Cartridge, Game
from monocade.games.snake.art import COUNT_SOUND, ICON, ITEM_SOUNDS
from monocade.games.snake.controls import SnakeControls
from monocade.games.snake.field import BONUS, LIFE, SLOW
from monocade.games.snake.options import (
    SNAKE_OPTIONS,
    STEP_TICKS,
    checked_variant,
    heap_for,
    pads_of,
    variant_of,
)
from monocade.games.snake.rules import ATE, CRASHED, REACHED_GOAL, SLOW_WORE_OFF, STALLED, Match
from monocade.games.snake.saving import (
    AFTER_ROUND,
    BEFORE_ROUND,
    IN_ROUND,
    MOST_STORED,
    merged_medals,
    restore_match,
    save_match,
)
from monocade.input import LEFT, named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.display.drawing import Screen
    from monocade.game import Search
    from monocade.games.snake.view import SnakeView
    from monocade.input import Input
    from monocade.options import Choices

_RUNNING = 0
WAITING = 1
COUNTDOWN = 2
_ROUND_OVER = 3

_COUNT_TICKS = 35
_ROUND_OVER_TICKS = 130
_POPUP_STEPS = 4
CHEER_STEPS = 12
# After a lone player's last crash. Short, so that the next try starts within a second.
_RETRY_TICKS = 70
# The popup for an item that gives no points.
_ITEM_WORDS = {LIFE: b"1UP", SLOW: b"SLOW", BONUS: b"STAR!"}


def _campaign(choices: Choices) -> type[Game] | None:
    if choices["arena"] != "campaign":
        return None
    from monocade.games.snake.campaign import Campaign

    return Campaign


class SnakeGame(Game):
    title = "Snake"
    options = SNAKE_OPTIONS
    cartridge = Cartridge(
        check=checked_variant,
        table=lambda choices: (
            ("campaign", 1) if choices["arena"] == "campaign" else variant_of(choices).score_table()
        ),
        icon=ICON,
        setup="menus.setup.SETUP",
        controls="menus.controls.rows",
        parts=("campaign", "pilots", "view"),
        plays=_campaign,
        needs=heap_for,
        data_name="medals",
        merge=merged_medals,
        stores=MOST_STORED,
    )
    frame_ticks = 0
    plays_outro = True

    def start(self) -> None:
        from monocade.games.snake.view import SnakeView

        self.variant = variant_of(self.choices)
        match = Match(self.variant, self.random)
        self.play(match, SnakeView(match))
        for player, kind in enumerate(self.variant.pilots):
            if kind:
                from monocade.games.snake.pilots import make_pilot

                pilot = make_pilot(kind, match, player)
                if not player:
                    from monocade.games.snake.pilots.course import Course

                    self.view.course = pilot = Course(pilot, match)
                self.pilots.append((player, pilot))
        self.begin_round()

    def play(self, match: Match, view: SnakeView) -> None:
        """Take over a match and its view, and give the snakes their buttons."""
        variant = self.variant
        self.match = match
        self.view = view
        self.pilots: list[tuple[int, Search]] = []
        two_pads = pads_of(self.choices, self.console.desktop) == "two"
        self._controls = SnakeControls(match, two_pads)
        self._points = bytearray(b"+00")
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

    def tick(self, keys: Input) -> None:
        if keys.busy and not self._read(keys):
            return
        self._ticks += 1
        if self._phase:
            self._wait()
        elif self._thinking:  # A pilot that is late keeps the snake waiting.
            self._think()
        elif self._ticks >= self._step_ticks:
            self._step()

    def resume(self, action: str) -> None:
        if self._phase in (_RUNNING, COUNTDOWN) and not self._plays_itself():
            self._enter(COUNTDOWN)
            self._wait()

    def save(self) -> bytes | None:
        if self.state != PLAYING or self.unattended:
            return None
        match = self.match
        rounds = "-".join([str(n) for n in match.rounds])
        rounds = rounds if self.variant.pilots[1] else "P " + rounds  # The label reads "2 P".
        self.console.progress = rounds if match.duel else f"{self.score} pts"
        stage = {WAITING: BEFORE_ROUND, _ROUND_OVER: AFTER_ROUND}.get(self._phase, IN_ROUND)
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
            self._enter(COUNTDOWN)
            self._wait()

    def draw(self, screen: Screen) -> None:
        self.view.best = max(self.console.best or 0, self.score if self.ranked else 0)
        self.view.draw(screen)

    def draw_changes(self, screen: Screen) -> None:
        self.view.draw_changes(screen)

    def summary(self) -> tuple[str, ...]:
        match = self.match
        if match.duel:
            return self._verdict().decode(), f"{match.rounds[0]} - {match.rounds[1]}"
        if self.unattended:
            ending = "Went in circles" if self._outcome == STALLED else f"{match.steps} steps"
            heading = "THE PILOT WINS" if self.state == WON else "THE PILOT LOSES"
            return heading, super().summary()[1], ending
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
        """Act on the buttons. Return False if that is all for this tick: a pause, or a step."""
        pad = self._controls
        steps = self.match.steps
        if keys.pressed and self._phase != _ROUND_OVER:
            self.pause_wanted = pad.wants_pause(keys)
            self.shared_pad = pad.shared
            if self.pause_wanted:
                return False
            for index in range(keys.count):
                button = keys.events[index]
                if button > 0:
                    self._press(button)
        hurried = pad.hurry
        pad.follow_hurry(keys)
        if pad.hurry != hurried:
            self._set_pace()
        return self.match.steps == steps

    def _press(self, button: int) -> None:
        """Act on one press. A snake that stands still refuses to set off into anything."""
        pad = self._controls
        blocked = self._phase and pad.is_blocked(button)
        if self.console.desktop and self.console.version < 3:  # Then only reversing was refused.
            blocked = self._phase == WAITING and button == LEFT and not pad.two_people
        if self._phase == WAITING and pad.wants_start(button) and (pad.two_people or not blocked):
            self._enter(COUNTDOWN if self.match.duel else _RUNNING)
            self._ticks = self._step_ticks if self._phase == _RUNNING else 0
        if blocked:
            self.refuse(b"BLOCKED!")
        elif self._phase and pad.shared:
            return  # Turns are relative, so until the snakes move they would add up unseen.
        elif pad.steer(button) and pad.taps_step and not self._phase:
            self._step()

    def refuse(self, why: bytes) -> None:
        """Turn a move down and, to a player who has yet to start, name the ways that are open."""
        self.sound = sound.REFUSE
        if self._phase == WAITING:
            text = b""
            for way, word in enumerate(b"Up Left Down Right".split()):
                if self.match.may_set_off(self.match.snakes[0], way):
                    text = text + b" or " + word.lower() if text else word
            self.prompt(text, why)

    def _step(self) -> None:
        outcome = self.match.step()
        self._ticks = 0
        self.changed = True
        if self.pilots:
            self._thinking = len(self.pilots)
            if course := self.view.course:
                course.plan = course.answer >> 2
        if outcome:
            self.follow(outcome)

    def _plays_itself(self) -> bool:
        return self.unattended and not self._controls.two_people

    def begin_round(self) -> None:
        self._thinking = len(self.pilots)
        self._set_pace()
        if self._plays_itself():
            self._enter(_RUNNING)
        elif self.state == PLAYING and self.match.duel:
            self._enter(COUNTDOWN)
        else:
            self._enter(WAITING)
            if self._controls.shared:
                self.prompt(b"Player 2 starts", b"PRESS A, OR STEER PAD 2")
            else:
                keyboard = self.two_pads and self.console.desktop
                self.prompt(b"Pad v Pad 2" if keyboard else b"Ready?", b"STEER TO GO")

    def _enter(self, phase: int) -> None:
        self._phase = phase
        self._ticks = 0
        if phase != WAITING:
            self.state = PLAYING
        view = self.view
        view.popup_ends = 0
        view.names = ()
        if self.match.duel and phase in (WAITING, COUNTDOWN):
            view.names = b"P1", b"CPU" if self.variant.pilots[1] else b"P2"
        self.show()
        view.stale = self.changed = True

    def show(self, headline: bytes = b"", hint: bytes = b"", ring: int = 0) -> None:
        """Set the words and the crash ring on the picture. With no arguments, clear them."""
        view = self.view
        if headline != view.headline or hint != view.hint or ring != view.ring:
            view.headline = headline
            view.hint = hint
            view.ring = ring
            view.stale = self.changed = True

    def prompt(self, headline: bytes, hint: bytes) -> None:
        """Like `show`, for words that name buttons."""
        if self.console.desktop:
            headline, hint = (named(words.decode()).encode() for words in (headline, hint))
        self.show(headline, hint)

    def pop_up(self, text: Any, cell: int, steps: int = _POPUP_STEPS) -> None:
        view = self.view
        view.popup = text
        view.popup_cell = cell
        view.popup_ends = self.match.steps + steps

    def _wait(self) -> None:
        if self._phase == COUNTDOWN:
            count = 3 - self._ticks // _COUNT_TICKS
            if not count:
                self._enter(_RUNNING)
            elif not (self._ticks % _COUNT_TICKS and self.view.headline):
                self.show(bytes([48 + count]))
                self.sound = COUNT_SOUND
        elif self._phase == _ROUND_OVER:
            self._mark_ending()

    def _think(self) -> None:
        player, pilot = self.pilots[self._thinking - 1]
        answer = self.console.ask(pilot)
        if answer is not None:
            self.match.snakes[player].turn(answer & 3)
            self._thinking -= 1
            if self.view.course and not player:
                self.view.course.answer = answer

    def follow(self, outcome: int) -> None:
        """Act on a step in which something happened."""
        match = self.match
        view = self.view
        view.stale = True
        self._set_pace()
        if outcome >= CRASHED:
            self._end_round(outcome)
        elif outcome != SLOW_WORE_OFF:
            self.sound = sound.SCORE if outcome == ATE else ITEM_SOUNDS[match.items.kind]
            self._points[1] = 48 + (match.gain // 10 or match.gain)
            self._points[2] = 48 + match.gain % 10 if match.gain > 9 else 32
            self.pop_up(self._points if match.gain else _ITEM_WORDS[match.items.kind], match.taken)
        self.keep_score()

    def keep_score(self) -> None:
        """Update the score, and celebrate when it passes the record.

        A replay does not know the record, so the record must affect only the picture and sound.
        """
        best = self.console.best or 0
        score = self.match.scores[0]
        if self.ranked and score > best:
            self.view.best = score
            if best and self.score <= best and not self._phase:
                self.sound = sound.RECORD
                self.pop_up(b"RECORD!", self.match.taken, CHEER_STEPS)
        self.score = score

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
        """Shrink a blinking ring onto what was hit, then show the result or start a new round."""
        match = self.match
        ticks = self._ticks
        if ticks >= _ROUND_OVER_TICKS and not match.over:
            match.next_round()
            self.begin_round()
            self.changed = True
        elif ticks < 80 and self._outcome == CRASHED:
            self.show(ring=15 - ticks // 2 if ticks < 22 else 4 * (ticks // 10 & 1 ^ 1))
        elif match.duel:
            self.show(self._verdict())
        elif self._outcome == REACHED_GOAL:
            self.show(b"WHAT A MEAL!" if match.snakes[0].length == self.variant.area else b"GOAL!")
        else:
            self.show(ring=4)

    def _verdict(self) -> bytes:
        winner = self.match.round_winner
        if winner is None:
            return b"DRAW"
        return b"P1 WINS" if not winner else b"CPU WINS" if self.variant.pilots[1] else b"P2 WINS"

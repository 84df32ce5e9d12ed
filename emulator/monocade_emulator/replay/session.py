"""A game fed from a tape, and one that writes its tape as it is played."""

import copy
from typing import Any, NamedTuple

from monocade.game import READY, Game
from monocade.input import Input
from monocade.shell.pacer import Pacer
from monocade.shell.session import Session
from monocade_emulator.replay.tape import Event, Tape, encode, facts_of, to_json

Choices = dict[str, Any]

_CHECK_TICKS = 50


class Snapshot(NamedTuple):
    ticks: int
    game: Game
    keys: Input
    pacer: Pacer | None
    ended: bool
    offset: int
    facts: dict[str, Any]


class TapedSession(Session):
    """Takes its input from a tape. With `searching` the game runs its own searches again."""

    is_live = False

    def __init__(self, tape: Tape, kind: type[Game], choices: Choices, searching: bool) -> None:
        self.tape = tape
        self.ticks = 0
        self.data_changes = 0  # Live ticks and menu actions that saved something.
        self.mismatch = ""  # How the game first differed from the recording.
        self._offset = 0
        self._facts: dict[str, Any] = {}  # A check lists only those that have changed.
        self._agreed = 0
        super().__init__(tape.name, kind, choices, tape.seed, tape.saved, tape.data, desktop=True)
        self.game.console.replaying = not searching
        self.game.console.version = tape.version

    def tick(self) -> None:
        self.follow_tape()

    def snapshot(self) -> Snapshot:
        now = self.ticks, self.game, self.keys, self.pacer, self.ended, self._offset, self._facts
        return Snapshot(*copy.deepcopy(now))

    def go_to(self, snapshot: Snapshot) -> None:
        then = copy.deepcopy(snapshot)
        self.ticks, self.game, self.keys, self.pacer, self.ended, self._offset, self._facts = then
        self.mismatch = ""
        self._agreed = min(self._agreed, self.ticks)

    def follow_tape(self) -> None:
        """Run one tick on the recorded input."""
        self.game.console.answer = None
        self.take_events()
        self.ticks += 1
        Session.tick(self)
        self.take_events(only="check")

    def take_events(self, only: str | None = None) -> None:
        """Act on the events that are due, up to the first that is not of the kind `only`."""
        while taken := self.tape.take(self._offset, self.ticks):
            event, following = taken
            if only not in (None, event.kind):
                return
            self._offset = following
            match event.kind:
                case "keys":
                    for edge in event.value:
                        (self.keys.press if edge > 0 else self.keys.release)(abs(edge))
                case "point":
                    self.keys.point(*event.value)
                case "answer":
                    self.game.console.answer = event.value
                case "resume":
                    Session.resume(self, event.value)
                case "assist":
                    self.game.ranked = False
                case "check":
                    self._facts.update(event.value)
                    self._verify()

    def _verify(self) -> None:
        facts = facts_of(self.game)
        differences = [
            f"{to_json(name)[1:-1]} is {to_json(facts.get(name))}, recorded {to_json(value)[:60]}"
            for name, value in self._facts.items()
            if facts.get(name) != value
        ]
        if not differences:
            self._agreed = self.ticks
        elif not self.mismatch:
            since = f"at tick {self.ticks} (it last agreed at tick {self._agreed})"
            self.mismatch = f"{since}: " + "; ".join(differences[:3])


class RecordingSession(TapedSession):
    """Stops recording, but plays on, once the tape has passed `room` bytes or `time` ticks."""

    is_live = True

    def __init__(
        self, tape: Tape, kind: type[Game], choices: Choices, room: int, time: int
    ) -> None:
        self.full = False
        self._room = room
        self._time = time
        self._pointer = (-1, -1)
        self._assisted = ""  # "frozen", "slowed" or "rewound", if the game was.
        super().__init__(tape, kind, choices, searching=True)
        self._first_score = self.game.score

    def tick(self) -> None:
        game = self.game
        state, data = game.state, game.console.data
        if self.full:
            Session.tick(self)
        else:
            self._record_tick()
        self.data_changes += game.console.data != data or game.console.checkpoint_wanted
        self.tape.eventful |= game.score != self._first_score
        if state != READY and game.state == READY:  # The game has restarted itself.
            self._assisted = ""
        elif self._assisted:
            self.assist(self._assisted)

    def resume(self, action: str) -> None:
        if not self.full:
            self._write("resume", action)
        data = self.game.console.data
        super().resume(action)
        self.data_changes += self.game.console.data != data

    def assist(self, how: str) -> None:
        """Note that the game was frozen, slowed or rewound, so that it sets no record."""
        if not self.ended or self._assisted:
            self._assisted = how
            if self.game.ranked and not self.full:  # A game may score differently without it.
                self._write("assist", None)
            self.game.ranked = False
            self.game.console.unranked_because = "it was " + how

    def cut(self) -> None:
        """After a rewind, delete the events that follow the current tick."""
        del self.tape.text[self._offset :]
        self.tape.ticks = self.ticks
        self._pointer = (self.keys.x, self.keys.y)

    def check(self) -> None:
        """Write down the facts that have changed since the last check."""
        if self.full or self.ticks != self.tape.ticks:  # Ctrl-C can stop a tick halfway.
            return
        facts = facts_of(self.game)
        old = self._facts
        news = {name: facts.get(name) for name in old | facts if facts.get(name) != old.get(name)}
        if news:
            self._facts = facts
            self._write("check", news)

    def _record_tick(self) -> None:
        game = self.game
        keys = self.keys
        state = game.state
        if keys.busy:
            if (keys.x, keys.y) != self._pointer:
                self._pointer = (keys.x, keys.y)
                self._write("point", self._pointer)
            if keys.count:
                self._write("keys", keys.events[: keys.count])
        game.console.answer = None
        self.tape.ticks += 1  # First, so that a tick which raises is on the tape.
        Session.tick(self)
        if game.console.answer is not None:
            self._write("answer", game.console.answer)
        self.ticks += 1
        if game.state != state or not self.ticks % _CHECK_TICKS:
            self.check()
        if self._offset > self._room or self.ticks >= self._time:
            self.check()
            self.full = True

    def _write(self, kind: str, value: object) -> None:
        self.tape.text += encode(Event(self.ticks, kind, value))
        self._offset = len(self.tape.text)

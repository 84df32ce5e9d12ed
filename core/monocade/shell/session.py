"""One game and all its input. The emulator subclasses Session to record, replay and rewind."""

from __future__ import annotations

from monocade import TICK_MS
from monocade.game import LOST, PLAYING, READY, WON, Console, cartridge_of
from monocade.input import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.options import Choices


class Session:
    """The same start, `keys` and `resume` calls give the same game. It can be deep-copied."""

    scripted = False  # True while its input comes from a recording, which no menu may interrupt.

    def __init__(
        self,
        name: str,
        kind: type[Game],
        choices: Choices,
        seed: int,
        saved: bytes | None = None,
        data: bytes = b"",
        desktop: bool = False,
    ) -> None:
        self.name = name
        self.keys = Input()
        self.ended = False
        cartridge = cartridge_of(kind)
        kind = (cartridge.plays(choices) if cartridge.plays else None) or kind
        self.pacer = None
        if (tick_ms := cartridge_of(kind).tick_ms) > TICK_MS:
            from monocade.shell.pacer import Pacer  # It is in memory only with such a game.

            self.pacer = Pacer(tick_ms // TICK_MS, cartridge.holds_b)
        # `__init__` calls the game's `start`, which may read its data, so attach the console first.
        self.game = game = object.__new__(kind)
        game.console = Console(data, desktop)
        kind.__init__(game, dict(choices), seed)
        if saved is not None:
            self.game.restore(saved)

    def tick(self) -> None:
        """Advance by one of the console's ticks, which need not be one of the game's."""
        game = self.game
        keys = self.keys
        if self.pacer is not None:
            if self.pacer.advance(keys, game) and (not self.ended or game.plays_outro):
                game.tick(self.pacer.keys)
        elif not self.ended or game.plays_outro:
            game.tick(keys)
        if keys.busy:
            keys.next_tick()
        if game.state == PLAYING and not self.ended:
            return
        self.ended = game.state == WON or game.state == LOST
        if self.ended:
            if game.outro > 0:
                game.outro -= 1
        elif game.state != READY and game.state != PLAYING:
            raise ValueError(f"self.state cannot be {game.state!r}")

    def resume(self, action: str) -> None:
        if self.ended and self.pacer:  # What was pressed at its end is no move in its next life.
            self.pacer.forget()
        self.game.resume(action)

"""One game and all its input. The emulator subclasses Session to record, replay and rewind."""

from __future__ import annotations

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
        plays = cartridge_of(kind).plays
        kind = (plays(choices) if plays else None) or kind
        # `__init__` calls the game's `start`, which may read its data, so attach the console first.
        self.game = game = object.__new__(kind)
        game.console = Console(data, desktop)
        kind.__init__(game, dict(choices), seed)
        if saved is not None:
            self.game.restore(saved)

    def tick(self) -> None:
        game = self.game
        keys = self.keys
        if not self.ended or game.plays_outro:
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
        self.game.resume(action)

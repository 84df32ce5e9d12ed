"""When a game in progress is written to storage, and the room that is kept for that."""

from __future__ import annotations

from monocade.game import Game, cartridge_of
from monocade.storage.lasting import MOST_DATA, Lasting
from monocade.storage.unfinished import Kept

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.shell.shell import Shell

# The least time since the last write in play, which spares the flash.
_CHECKPOINT_TICKS = 100
_DATA_TICKS = 1_000
_ERASING_TICKS = 6_000
_USUAL_SAVE = 1024  # What `save()` is taken to need until it is known.
# Bytes for all else that a game and the menus after it write: for each place in its score table,
# which is entered and then signed, and for the rest.
_PLACE_ROOM = 40
_OTHER_ROOM = 200


class Keeping:
    """An erase stalls a board and risks all its saves, so none may come in play, or as it stops.

    Room is made as the game starts or resumes. What is written in play leaves enough of it for the
    pause or the end, or else waits for them.
    """

    def __init__(self, shell: Shell, name: str, game: Game, data: bytes, places: int) -> None:
        cartridge = cartridge_of(type(game))
        self._saves = shell.saves
        self.lasting = Lasting(shell.saves, name, game.console, data, merge=cartridge.merge)
        self.kept = Kept(shell.saves, name)
        self.checkpoint = b""  # A record that waits for its turn.
        self.ticks = _ERASING_TICKS  # Since the last write in play.
        self._stores = cartridge.stores
        self._usual_save = 0 if type(game).save is Game.save else _USUAL_SAVE
        self._endings = 2 if game.plays_outro else 1  # Its data is written again after the outro.
        self._other_room = _OTHER_ROOM + _PLACE_ROOM * places

    def make_room(self, saved: bytes) -> None:
        most = self._stores or MOST_DATA + max(self._usual_save, 2 * len(saved))
        self._saves.make_room(most + self._other_room)

    def write_in_play(self) -> None:
        least = _CHECKPOINT_TICKS if self.checkpoint else _DATA_TICKS
        if self.ticks < (_ERASING_TICKS if self._saves.always_erases else least):
            return
        if self.lasting.keep() or self.checkpoint:
            self.ticks = 0
            self.write(b"")
            most = self._endings * len(self.lasting.kept)
            most += 3 * len(self.kept.data) // 2 or self._usual_save
            most = min(most, self._stores or most) + self._other_room
            free = self._saves.free()
            self._saves.reserve(most if most < free else max(free // 2, 1))

    def write(self, record: bytes) -> None:
        """Store the game's record or, with b"", a checkpoint that waits."""
        record = record or self.checkpoint
        self.checkpoint = b""
        if record:
            self._saves.reserve(0)
            self.kept.store(record)

    def end(self) -> None:
        self.lasting.keep()
        self.drop()

    def drop(self) -> None:
        self._saves.reserve(0)
        self.checkpoint = b""
        self.kept.drop()

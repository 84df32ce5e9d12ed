"""What follows when a game is won or lost: its place in the scores, and the screens after it."""

from __future__ import annotations

from monocade.game import WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.shell.play import Play
    from monocade.shell.scene import Scene


class Ending:
    """Stores the score at once, under the last initials, in case the power goes."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._place = 0  # In the score table, from 1.
        self._signed = False
        game = play.session.game
        if (
            play.table
            and game.ranked
            and (game.state == WON if game.lowest_wins else game.score > 0)
        ):
            self._enter_score(*play.table)

    def scene(self) -> Scene:
        """Return the game-over screen, behind the signing of a new score the first time."""
        from monocade.menus.game_over import GameOver

        self._play.console.loaded = True
        after = GameOver(self._play, self._place)
        if self._signed or not self._place:
            return after
        from monocade.menus.initials import Initials

        self._signed = True
        return Initials(self._play, self._place, after)

    def _enter_score(self, table: str, length: int) -> None:
        name = self._play.session.name
        game = self._play.session.game
        console = self._play.console
        book = console.score_book()
        entries = book.entries(name, table)
        sign = -1 if game.lowest_wins else 1
        ahead = len([entry for entry in entries if sign * entry[0] >= sign * game.score])
        if ahead < length:
            entries.insert(ahead, (game.score, book.initials(), game.note))
            book.keep(name, table, entries[:length])
            if not console.profile.saves.problem:
                self._place = ahead + 1

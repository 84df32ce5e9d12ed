"""Snake as its menus know it. The code that plays is in `game`, which a small board loads last."""

from __future__ import annotations

from monocade.game import Cartridge, Game
from monocade.games.snake.options import SNAKE_OPTIONS, Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.options import Choices


def _check(choices: Choices) -> None:
    from monocade.games.snake.setup_check import checked_variant

    checked_variant(choices)


class Cover(Game):
    title = "Snake"
    options = SNAKE_OPTIONS
    cartridge = Cartridge(check=_check, table=lambda choices: Variant(choices).score_table())

    @classmethod
    def _monocade_kind(cls, choices: Choices) -> type[Game]:
        if choices["arena"] == "campaign":
            from monocade.games.snake.campaign import Campaign

            return Campaign
        from monocade.games.snake.game import SnakeGame

        return SnakeGame

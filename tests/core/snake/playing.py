"""Ways to set up and steer a game of Snake."""

from monocade.games.snake.field import FOOD, FREE
from monocade.games.snake.game import SnakeGame
from monocade.games.snake.options import SNAKE_OPTIONS
from monocade.input import DOWN, DOWN2, LEFT, LEFT2, RIGHT, RIGHT2, UP, UP2
from monocade.shell.session import Session
from monocade.storage.choices import choose
from monocade_emulator.testing import Player


def snake(**options):
    """Start a game with the food out of the way."""
    player = Player("snake", **options)
    put_food(player, 0, 0)
    return player


def put_food(player, x, y):
    match = player.game.match
    match.field.cells[match.food] = FREE
    match.food = match.field.cell(x, y)
    match.field.cells[match.food] = FOOD


PADS = ((UP, LEFT, DOWN, RIGHT), (UP2, LEFT2, DOWN2, RIGHT2))


def session_of(options, seed=0, saved=None):
    texts = {"speed": "9"} | {name: str(value) for name, value in options.items()}
    return Session("snake", SnakeGame, choose(SNAKE_OPTIONS, texts), seed, saved)


def tap(session, *buttons):
    for button in buttons:
        session.keys.press(button)
        session.keys.release(button)

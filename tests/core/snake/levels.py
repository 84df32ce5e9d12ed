"""Ways to reach a level of the campaign."""

from monocade.display.drawing import Screen
from monocade.games.snake.campaign import blocks
from monocade.games.snake.campaign.levels import load
from monocade.games.snake.campaign.quest import DUEL, Quest
from monocade.games.snake.campaign.rival import Duel
from monocade.games.snake.campaign.room_rules import Room
from monocade.games.snake.game import SnakeGame
from monocade.games.snake.options import SNAKE_OPTIONS
from monocade.games.snake.saving import CLEARED, LATEST
from monocade.shell.session import Session
from monocade.storage.choices import choose
from monocade.storage.log import Saves
from monocade_emulator.machine.machine import text_art
from monocade_emulator.testing import Player
from tests.core.flash import PicoFlash, store

CHOICES = choose(SNAKE_OPTIONS, {"arena": "campaign"})


def campaign(flash=None):
    return Player("snake", storage=flash, arena="campaign")


def progressed(number):
    """Return flash in which the levels before this one, counted from 0, are cleared."""
    flash = PicoFlash()
    store(Saves(flash), "snake/data", bytes([CLEARED] * number + [LATEST]))
    return flash


def playing(number):
    player = campaign(progressed(number))
    player.press("a")
    return player


def quest_of(number, seed=0, depth=1):
    """Return a level's rules alone."""
    level = load(CHOICES, number, seed, depth)
    if level.text:
        blocks.load(level)
    return (Duel if number == DUEL else Room if level.text else Quest)(level)


def restored(game):
    return Session("snake", SnakeGame, CHOICES, 0, game.save(), game.console.data).game


def crash(player, then_wait=140):
    snake = player.game.match.snakes[0]
    player.press("up")
    while not snake.crashed:
        player.wait(1)
    player.wait(then_wait)


def shows(player, text, x, y):
    screen = Screen()
    width = screen.text(text, 0, 0) - 1
    wanted = [row[:width] for row in text_art(screen.back)[:5]]
    return [row[x : x + width] for row in player.rows()[y : y + 5]] == wanted

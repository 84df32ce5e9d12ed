"""Breakout's tests, written as any game's would be: pytest examples"""

from pathlib import Path

from monocade.screen import Screen
from monocade_emulator.testing import Player

BREAKOUT = Path(__file__).with_name("breakout.py")


def test_the_ball_waits_on_the_paddle():
    player = Player(BREAKOUT, paddle="narrow")
    player.wait(100)
    player.assert_shows(
        """
        .......##.......
        .......##.......
        .##############.
        .##############.
        """,
        x=56,
        y=59,
    )
    assert player.report()["state"] == "ready"


def test_a_serve_breaks_a_brick():
    player = Player(BREAKOUT, seed=1)
    player.press("a")
    player.wait(100)
    assert player.report()["score"] == 1


def test_three_misses_lose():
    player = Player(BREAKOUT)
    for lives in (2, 1, 0):
        player.press("a")
        player.press("left", ticks=100)
        while player.game.lives > lives:
            player.press("right" if player.game.x < 64 * 16 else "left", ticks=20)
    assert player.report()["state"] == "lost"


def test_following_the_ball_wins_and_every_frame_equals_a_full_redraw():
    player = Player(BREAKOUT, seed=2, rows=2)
    game = player.game
    player.press("a")
    for turn in range(10_000):
        aim = game.paddle + (4 + turn // 300 % 5 * 3) * 16
        player.hold("left" if game.x < aim else "right", ticks=3)
        if game.state != "playing":
            break
        whole = Screen()
        game.draw(whole)
        assert player.machine.picture() == whole.back
    assert (game.state, game.score) == ("won", 20 + 10 * game.lives)

import pytest

from monocade.game import Game
from monocade.input import LEFT, MOUSE_RIGHT, UP, A
from monocade_emulator.errors import UsageError
from monocade_emulator.testing import Player


class Dot(Game):
    frame_ticks = 1
    at = (0, 0)

    def tick(self, keys):
        if keys.pressed & MOUSE_RIGHT:
            self.at = (keys.x, keys.y)
        if keys.pressed & A:
            raise KeyError("from the game")

    def draw(self, screen):
        screen.pixel(*self.at)


def test_a_class_can_be_played_and_clicked():
    player = Player(Dot)
    player.click(9, 5, "right")
    player.assert_shows("... .#. ...", x=8, y=4)
    assert player.report() == {"game": "dot", "state": "playing", "score": 0}


def test_a_wrong_picture_fails_with_both():
    with pytest.raises(AssertionError, match=r"\.#   #\."):
        Player(Dot).assert_shows(".#")


def test_an_exception_reaches_the_test():
    with pytest.raises(KeyError, match="from the game"):
        Player(Dot).press("a")


def test_buttons_can_be_held_together():
    class Echo(Game):
        def tick(self, keys):
            self.masks = keys.held, keys.pressed, keys.released

    player = Player(Echo)
    player.hold("left a", ticks=3)
    assert player.game.masks == (LEFT | A, 0, 0)
    player.hold("a up")
    assert player.game.masks == (UP | A, UP, LEFT)
    player.hold("")
    assert player.game.masks == (0, 0, UP | A)


@pytest.mark.parametrize("use", [Player.press, Player.hold])
def test_an_unknown_button_is_refused_with_those_that_there_are(use):
    with pytest.raises(UsageError, match="there is no button 'start'; give up, down"):
        use(Player(), "start")


def test_a_button_can_be_held_again_after_a_press_has_let_it_go():
    class Counter(Game):
        def tick(self, keys):
            self.score += bool(keys.held & LEFT)

    player = Player(Counter)
    player.hold("left", 2)
    player.press("left")
    before = player.game.score
    player.hold("left", 5)
    assert player.game.score == before + 5

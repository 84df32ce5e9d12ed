import random

import pytest

from monocade.display.drawing import Screen
from monocade.games.snake.campaign.levels import LEVELS
from monocade.games.snake.field import DOOR, EXIT, SOLID
from monocade.games.snake.game import SnakeGame
from monocade.games.snake.options import SNAKE_OPTIONS, checked_variant
from monocade.games.snake.saving import CLEARED, LATEST, LEVEL_COUNT, STARRED, SWIFT, UNSCATHED
from monocade.options import OptionError
from monocade.shell.session import Session
from monocade.storage.choices import choose
from monocade.storage.lasting import data_of
from monocade.storage.log import Saves
from monocade_emulator.replay import file
from monocade_emulator.runs.playback import Playback
from monocade_emulator.runs.run import Outputs
from monocade_emulator.testing import Player
from tests.core.driving import choose_row
from tests.core.flash import PicoFlash, store
from tests.core.snake.guide import BUTTONS, choose_turn, clear_level

EVERYTHING = CLEARED | UNSCATHED | STARRED | SWIFT
CHOICES = choose(SNAKE_OPTIONS, {"arena": "campaign"})


def campaign(flash=None):
    return Player("snake", storage=flash, arena="campaign")


def scene(player):
    return type(player.machine.shell.scene).__name__


def eat(player, foods):
    quest = player.game.match
    while quest.scores[0] < foods:
        steps = quest.steps
        player.press(BUTTONS[choose_turn(quest)])
        while quest.steps == steps:
            player.wait(1)


def crash(player):
    lives = player.game.match.lives
    player.press("up")
    while player.game.match.lives == lives and player.game.state != "lost":
        player.wait(1)
    player.wait(140)


def test_a_pilot_finishes_every_level_with_every_medal():
    player = campaign()
    for number in range(1, len(LEVELS) + 1):
        assert player.report() == {"game": "snake", "state": "ready", "score": 3 * number - 3} | {
            "level": number
        }
        player.press("a")
        clear_level(player)
        assert player.game.console.data[number - 1] & EVERYTHING == EVERYTHING
        player.wait(150)
        player.press("a")
    assert len(LEVELS) >= 12
    assert player.game.summary() == ("CHAMPION!", "45 of 45 medals")
    assert scene(player) in ("Initials", "GameOver")


def test_the_pace_rises_and_every_free_cell_can_be_reached_and_left():
    speeds = [level[2] for level in LEVELS]
    assert speeds == sorted(speeds)
    quest = Session("snake", SnakeGame, CHOICES, 0).game.match
    for level in range(len(LEVELS)):
        quest.enter(level)
        field = quest.field
        free = {at for at, cell in enumerate(field.cells) if not SOLID <= cell <= DOOR}
        reached = [quest.snakes[0].head]
        for cell in reached:
            ways = {field.neighbour(cell, direction) for direction in range(4)} & free
            assert len(ways) >= 2 or quest.exit in map(field.neighbour, [cell] * 4, range(4))
            reached += ways - set(reached)
        assert set(reached) == free


def test_the_exit_is_shut_until_the_foods_are_eaten_and_a_crash_keeps_them():
    player = campaign()
    player.press("a")
    quest = player.game.match
    eat(player, quest.target - 1)
    assert quest.field.cells[quest.exit] == DOOR
    eat(player, quest.target)
    assert quest.field.cells[quest.exit] == EXIT
    crash(player)
    assert (quest.field.cells[quest.exit], quest.lives) == (EXIT, 1)
    clear_level(player)
    assert not player.game.console.data[0] & UNSCATHED


def test_a_long_way_round_misses_a_medal_and_a_later_try_adds_it():
    flash = PicoFlash()
    player = campaign(flash)
    player.press("a")
    player.game.match.steps = 500
    clear_level(player)
    player.wait(100)
    player.press("menu")
    player.wait(5)
    player = campaign(flash)
    assert (player.report()["level"], player.report()["score"]) == (2, 2)
    player.press("left a")
    clear_level(player)
    assert player.game.console.data[:2] == bytes([EVERYTHING, LATEST])


def test_three_crashes_end_the_game_and_playing_again_offers_that_level():
    player = campaign()
    player.press("a")
    clear_level(player)
    player.wait(100)
    player.press("a left a")
    for _ in range(3):
        crash(player)
    assert player.machine.shell.scene.lines == ("GAME OVER", "Meadow", "3 of 45 medals")
    player.press("a")
    assert player.report()["level"] == 1


def test_a_level_opens_only_after_the_one_before():
    player = campaign()
    player.press("right")
    player.click(40, 54)
    assert player.report()["level"] == 1


@pytest.mark.parametrize("foods", [2, 5])
def test_a_level_that_is_left_continues_and_leaves_no_save_once_cleared(foods):
    flash = PicoFlash()
    player = campaign(flash)
    player.press("a")
    eat(player, foods)
    player.press("b")
    player.wait(50)
    left = player.report() | {"state": "playing"}
    player = Player(storage=flash)
    player.press("a")
    assert player.machine.shell.scene.rows[0].value == "campaign level 1"
    player.press("a")
    assert player.report() == left
    player.wait(105)
    clear_level(player)
    player.wait(5)
    assert player.game.console.data[0] & EVERYTHING == EVERYTHING
    assert not player.machine.shell.saves.names("snake/unfinished")


def test_a_level_that_forwent_its_record_earns_no_medal():
    player = campaign()
    player.press("a")
    player.game.ranked = False
    clear_level(player)
    assert player.game.console.data[0] == CLEARED


def test_unfit_bytes_are_refused_or_make_a_level_that_plays():
    player = campaign()
    player.press("a")
    eat(player, 4)
    good = player.game.save()
    pick = random.Random(2)
    refused = 0
    for _ in range(300):
        saved = bytearray(good)
        saved[pick.randrange(len(saved))] = pick.choice([0, 1, 5, 255, pick.randrange(256)])
        try:
            session = Session("snake", SnakeGame, CHOICES, 0, bytes(saved), pick.randbytes(20))
        except ValueError:
            refused += 1
            continue
        for _ in range(200):
            session.tick()
        session.game.draw(Screen())
    assert 30 < refused < 300


def test_any_progress_draws_a_map():
    pick = random.Random(3)
    for length in range(20):
        game = Session("snake", SnakeGame, CHOICES, 0, None, pick.randbytes(length)).game
        game.draw(Screen())
        assert 0 <= game.score <= 45


def test_the_mode_card_counts_the_levels_and_medals():
    player = Player()
    player.machine.shell.saves.write("snake/data", bytes([EVERYTHING, CLEARED | SWIFT | LATEST]))
    player.press("a down")
    player.wait(2)
    levels = len(LEVELS)
    assert player.machine.shell.scene.card[1:3] == (f"2 of {levels}", f"medals 4/{3 * levels}")


def test_it_takes_no_other_rules():
    with pytest.raises(OptionError, match="leave out maze"):
        checked_variant(CHOICES | {"maze": "posts"})


def test_a_cleared_level_is_stored_at_once_where_writes_are_rationed():
    flash = PicoFlash()
    player = campaign(flash)
    player.machine.shell.saves.always_erases = True
    player.press("a")
    clear_level(player)
    player.wait(100)
    assert data_of(Saves(flash), "snake")[0] == EVERYTHING


def test_the_last_exit_is_not_taken_for_a_full_arena():
    flash = PicoFlash()
    saves = Saves(flash)
    saves.write("snake/data", bytes([CLEARED] * (len(LEVELS) - 1) + [LATEST]))
    saves.flush()
    player = campaign(flash)
    player.press("a")
    clear_level(player)
    player.wait(20)
    assert player.game.view.headline == b"GOAL!"


def test_a_recording_knows_that_a_slowed_level_earned_no_medal(tmp_path):
    player = campaign()
    session = player.machine.shell.play.session
    player.press("a")
    session.assist("slowed")
    clear_level(player)
    (tmp_path / "replay").write_bytes(file.dump([session.tape]))
    playback = Playback(file.load(tmp_path / "replay"), "replay", Outputs())
    while not playback.ended:
        playback.tick()
    assert (playback.error, playback.machine.report()["score"]) == (None, 0)


def test_the_lasting_data_has_a_byte_for_each_level():
    assert len(LEVELS) == LEVEL_COUNT


def test_medals_that_outlast_their_score_are_no_new_record():
    flash = PicoFlash()
    player = campaign(flash)
    player.press("a")
    clear_level(player)
    player = Player(storage=flash)
    player.press("up a")
    choose_row(player, "Erase scores")
    choose_row(player, "Yes, erase")
    player.press("a")
    choose_row(player, "Storage")
    assert "Snake medals" in [row.label for row in player.machine.shell.scene.rows]
    player = campaign(flash)
    player.press("a")
    for _ in range(3):
        crash(player)
    assert (scene(player), player.machine.shell.play.place) == ("GameOver", 0)


def test_leaving_the_map_enters_no_score_for_earlier_medals():
    flash = PicoFlash()
    store(Saves(flash), "snake/data", bytes([EVERYTHING]))
    campaign(flash).machine.shell.switch_off()
    assert Saves(flash).names("snake/scores") == []

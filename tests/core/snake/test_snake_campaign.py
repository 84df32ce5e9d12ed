import copy
import random

import pytest

from monocade.display.drawing import Screen
from monocade.games.snake.campaign.quest import FIRST_ROOM
from monocade.games.snake.field import BONUS, DOOR, EXIT, SOLID
from monocade.games.snake.game import SnakeGame
from monocade.games.snake.options import checked_variant
from monocade.games.snake.saving import (
    ABYSS,
    CLEARED,
    LATEST,
    LEVEL_COUNT,
    STARRED,
    SWIFT,
    UNSCATHED,
    merged_medals,
)
from monocade.input import A
from monocade.options import OptionError
from monocade.shell.session import Session
from monocade.storage.lasting import data_of
from monocade.storage.log import Saves
from monocade_emulator.replay import file
from monocade_emulator.runs.playback import Playback
from monocade_emulator.runs.run import Outputs
from monocade_emulator.testing import Player
from tests.core.driving import choose_row, scene
from tests.core.flash import PicoFlash, store
from tests.core.snake.guide import choose_turn, clear_level, steer
from tests.core.snake.levels import (
    CHOICES,
    campaign,
    crash,
    playing,
    progressed,
    quest_of,
    restored,
    shows,
)
from tests.core.snake.planner import RoomPlan, shortest_turn

EVERYTHING = CLEARED | UNSCATHED | STARRED | SWIFT


def eat(player, foods):
    quest = player.game.match
    while quest.scores[0] < foods:
        steer(player, choose_turn(quest))


def test_a_pilot_finishes_every_level_with_every_medal_and_opens_the_abyss():
    flash = PicoFlash()
    player = campaign(flash)
    for number in range(1, LEVEL_COUNT + 1):
        assert player.report() == {"game": "snake", "state": "ready", "score": 3 * number - 3} | {
            "level": number
        }
        player.press("right")
        assert player.report()["level"] == number
        player.press("a")
        clear_level(player)
        assert player.game.console.data[number - 1] & EVERYTHING == EVERYTHING
        player.wait(150)
        player.press("a")
    assert player.game.summary() == ("CHAMPION!", "The abyss is open", "93 of 93 medals")
    assert scene(player) in ("Initials", "GameOver")
    player = campaign(flash)
    player.press("a")
    assert player.game.view.headline == b"Floor 1"


def test_the_pace_of_the_mazes_rises_and_every_free_cell_can_be_reached_and_left():
    quests = [quest_of(number) for number in range(FIRST_ROOM)]
    speeds = [quest.variant.speed for quest in quests]
    assert speeds == sorted(speeds)
    for quest in quests:
        field = quest.field
        free = {at for at, cell in enumerate(field.cells) if not SOLID <= cell <= DOOR}
        reached = [quest.snakes[0].head]
        for cell in reached:
            ways = {field.neighbour(cell, direction) for direction in range(4)} & free
            assert len(ways) >= 2 or field.exit in map(field.neighbour, [cell] * 4, range(4))
            reached += ways - set(reached)
        assert set(reached) == free


def test_the_exit_is_shut_until_the_foods_are_eaten_and_a_crash_keeps_them():
    player = playing(0)
    quest = player.game.match
    eat(player, 4)
    assert quest.field.cells[quest.field.exit] == DOOR
    eat(player, 5)
    assert quest.field.cells[quest.field.exit] == EXIT
    crash(player)
    assert (quest.field.cells[quest.field.exit], quest.lives) == (EXIT, 1)
    clear_level(player)
    assert not player.game.console.data[0] & UNSCATHED


def test_the_shut_exit_stops_the_snake_and_names_the_ways_on():
    player = playing(0)
    player.press("right")
    player.wait(600)
    assert (player.report()["head"], player.report()["lives"]) == ([28, 7], 2)
    view = player.game.view
    assert (view.headline, view.hint) == (b"Up or down", b"EAT MORE! STEER, OR A: RETRY")
    player.press("right up")
    assert (player.report()["head"], player.report()["steps"]) == ([28, 6], 14)


@pytest.mark.parametrize("number", [0, 2, 14])
def test_the_exit_is_a_solid_door_and_then_an_arch_even_in_a_wall(number):
    player = playing(number)
    view, cell = player.game.view, player.game.match.field.exit
    x, y = view.x_of(cell) - 2, view.y_of(cell) - 2
    player.assert_shows(".###. ##### ##### ##### #####", x, y)
    eat(player, player.game.variant.foods)
    arches = ".###. ##### ##.## ##.## ##.##", ".###. #...# #...# #...# #...#"
    player.assert_shows(arches[player.game.match.steps // 2 % 2], x, y)
    assert restored(player.game).match.food == cell


def test_the_star_outlasts_the_last_food_and_goes_as_its_bar_ends():
    player = playing(0)
    quest = player.game.match
    eat(player, 4)
    while quest.scores[0] < 5:
        steer(player, shortest_turn(quest, {quest.food}))
    assert quest.field.cells[quest.items.cell] == BONUS
    bars = []
    while quest.items.cell:
        bars.append(player.rows()[2][55:72].count("#"))
        steer(player, shortest_turn(quest, {quest.snakes[0].tail + 1} - {quest.items.cell}))
    assert (bars[-1], bars == sorted(bars, reverse=True), quest.caught) == (1, True, False)


def test_the_status_counts_the_steps_against_those_for_the_medal():
    player = playing(0)
    player.press("right")
    player.wait(25 * 11)
    assert shows(player, "012/120", 98, 0)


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
    assert player.machine.shell.scene.lines == ("GAME OVER", "Meadow", "3 of 93 medals")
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


@pytest.mark.parametrize("number", [0, 28, 30, 31])
def test_unfit_bytes_are_refused_or_make_a_level_that_plays(number):
    player = playing(number)
    if number == 0:
        eat(player, 4)
    else:
        for turn in RoomPlan(player.game.match).turns()[:45] if number != 30 else [0]:
            steer(player, turn)
    good = player.game.save()
    pick = random.Random(2)
    refused = 0
    for _ in range(100):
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
    assert 10 < refused < 100


def test_any_progress_draws_a_map():
    pick = random.Random(3)
    for length in range(0, 40, 3):
        game = Session("snake", SnakeGame, CHOICES, 0, None, pick.randbytes(length)).game
        game.draw(Screen())
        assert 0 <= game.score <= 93


def test_the_mode_card_counts_the_levels_and_medals():
    player = Player()
    player.machine.shell.saves.write("snake/data", bytes([EVERYTHING, CLEARED | SWIFT | LATEST]))
    player.press("a down")
    player.wait(2)
    levels = LEVEL_COUNT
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
    saves.write("snake/data", bytes([CLEARED] * (FIRST_ROOM - 1) + [LATEST]))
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


@pytest.mark.parametrize("button", ["b", "mouse_right"])
def test_b_or_a_right_click_leaves_the_map_for_the_modes(button):
    player = campaign()
    player.press(button)
    player.wait(2)
    assert (scene(player), player.machine.game) == ("Cards", None)


def test_the_map_turns_its_page_by_the_pad_or_by_a_click_at_its_edge():
    player = campaign(progressed(16))
    player.press("left left")
    assert player.report()["level"] == 15
    player.click(126, 52)
    assert player.report()["level"] == 16
    player.click(14, 52)
    assert player.report()["level"] == 17


def test_medals_of_a_release_open_the_first_room():
    flash = PicoFlash()
    store(Saves(flash), "snake/data", bytes([EVERYTHING] * 14 + [EVERYTHING | LATEST]))
    player = campaign(flash)
    player.press("right right a")
    assert (player.report()["level"], player.report()["score"]) == (16, 45)


def is_afresh(player):
    player.wait(2)
    fresh = {"steps": 0, "lives": 2, "eaten": 0, "state": "ready"}
    return player.report().items() >= fresh.items()


@pytest.mark.parametrize("after", [45, 140])
def test_one_press_retries_after_a_crash(after):
    player = playing(0)
    eat(player, 1)
    crash(player, after)
    player.press("a")
    assert is_afresh(player)


def test_a_sprint_into_a_crash_or_out_of_it_is_no_retry():
    player = playing(0)
    eat(player, 1)
    crash(player, 5)
    player.press("a")
    player.wait(140)
    player.hold("a", 5)
    player.hold("a right", 5)
    player.hold("", 5)
    assert (player.report()["eaten"], player.report()["lives"]) == (1, 1)


def test_two_presses_retry_after_the_last_life_and_one_after_the_exit():
    player = playing(0)
    for _ in range(3):
        crash(player)
    player.press("a a")
    assert is_afresh(player)
    clear_level(player)
    player.wait(80)
    player.press("up")
    assert (is_afresh(player), player.report()["level"]) == (True, 1)


def test_the_pause_menu_retries_without_asking_and_gives_back_the_medals():
    player = playing(0)
    eat(player, 1)
    player.machine.shell.play.session.assist("slowed")
    player.press("b")
    choose_row(player, "Retry level")
    assert is_afresh(player)
    clear_level(player)
    assert player.game.console.data[0] == EVERYTHING


def test_two_windows_merge_data_of_any_length_and_keep_the_deeper_run():
    old = bytes([CLEARED | LATEST])
    theirs = bytes([CLEARED] * ABYSS + [LATEST, 21])
    merged = merged_medals(old, bytes([CLEARED | SWIFT, LATEST]), theirs)
    assert merged == bytes([CLEARED | SWIFT, CLEARED | LATEST] + [CLEARED] * 29 + [0, 21])
    assert [merged_medals(old, theirs[:-1] + bytes([n]), theirs)[-1] for n in (6, 22)] == [21, 22]


def test_the_panel_equals_a_redraw_at_each_tick_of_a_retry():
    player = playing(0)
    player.press("up menu")
    choose_row(player, "Retry level", "")
    player.machine.set_button(A, True)
    player.wait(1)
    for _ in range(4):
        player.wait(1)
        fresh = Screen()
        copy.deepcopy(player.game).draw(fresh)
        assert fresh.back == player.machine.picture()
    assert player.game.match.steps == 0

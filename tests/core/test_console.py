"""The console's own screens, driven by buttons."""

import pytest

from monocade.game import Cartridge
from monocade.input import BUTTONS, A, B
from monocade.options import OptionError
from monocade.storage.log import Saves
from monocade.storage.scores import ScoreBook
from monocade_emulator.testing import Player
from tests.core.driving import Tapper, choose_row, finish, scene, scores, selected
from tests.core.flash import PicoFlash

LAUNCHER = """
    ................####......................................
    .........########.###........####...........#.............
    .#......##########..#.......#...............#.............
    .##.....##......####........#.....###...##..#..#..##......
    .###....##...................###..#..#....#.#.#..#..#.....
    .##.....###########.............#.#..#..###.##...####.....
    .#.......###########............#.#..#.#..#.#.#..#........
    ..................##........####..#..#..###.#..#..###.....
    ..........#########.......................................
    ............................#########################.....
"""


def test_the_launcher_shows_snake_selected():
    Player().assert_shows(LAUNCHER, x=18, y=23)


@pytest.mark.parametrize(("keys", "game"), [("a a", "snake"), ("down a a", "mines")])
def test_two_presses_start_a_game(keys, game):
    player = Player()
    player.press(keys)
    assert (player.report()["game"], player.report()["state"]) == (game, "ready")


def test_b_goes_back_to_where_one_was():
    player = Player()
    player.press("down a up a down a")
    assert scene(player) == "Help"
    player.press("b b b")
    assert selected(player) == "Minesweeper"


def test_menus_answer_the_mouse():
    player = Player()
    player.click(60, 41)
    player.click(10, 5)
    assert player.report()["game"] == "mines"


def point(player, x, y):
    player.machine.shell.keys.point(x, y)
    player.wait(2)


@pytest.mark.parametrize(
    ("keys", "y", "label"),
    [
        ("", 52, "Settings"),
        ("up a", 36, "Hardware test"),
        ("a", 22, "Vs computer"),
        ("a up a", 26, "Controls"),
        ("a a menu", 56, "Quit"),
    ],
)
def test_menus_highlight_what_the_mouse_is_over(keys, y, label):
    pointed, pressed = Player(), Player()
    for player in (pointed, pressed):
        player.press(keys)
    point(pointed, 60, y)
    choose_row(pressed, label, "")
    assert (selected(pointed), pointed.rows()) == (label, pressed.rows())
    point(pointed, -1, -1)
    assert selected(pointed) == label


def test_a_mouse_that_lies_still_neither_answers_a_question_nor_holds_the_highlight():
    player = Player()
    player.press("up a")
    point(player, 60, 26)
    choose_row(player, "Erase scores")
    player.wait(5)
    assert selected(player) == "No, keep them"


def test_the_mouse_picks_an_initial_and_the_wheel_changes_it():
    player = Player(Tapper)
    finish(player, 1)
    point(player, 63, 38)
    player.press("wheel_up a")
    assert scores(player) == [(1, "ABA")]


def test_a_record_is_celebrated_for_a_while_and_a_lesser_place_more_quietly():
    flash = PicoFlash()
    seen = []
    for score in (2, 1):
        player = Player(Tapper, storage=flash)
        finish(player, score)
        frames, tones = [], set()
        for _ in range(70):
            player.wait(10)
            frames.append(tuple(player.rows()))
            tones.add(player.machine.hardware.tone)
        assert len(set(frames[-10:])) == 1
        seen.append((len(set(frames)) > 5, len(tones) > 2))
    assert seen == [(True, True), (False, False)]


def refuse_two(choices):
    if choices["mode"] == "two":
        raise OptionError("two is too many")


def test_an_added_games_choices_that_do_not_go_together_are_explained():
    class Fussy(Tapper):
        cartridge = Cartridge(check=refuse_two)

    player = Player(Fussy)
    player.machine.shell.open("fussy")
    player.wait(1)
    choose_row(player, "Mode", "right")
    choose_row(player, "Play")
    assert player.machine.shell.scene.text == "two is too many"
    player.press("a")
    assert scene(player) == "OptionList"


def test_options_and_settings_outlast_the_power():
    flash = PicoFlash()
    player = Player(storage=flash)
    player.press("up a a down left b down a")
    player.press("right a")
    player = Player(storage=flash)
    assert player.machine.shell.settings == {"sound": "off", "brightness": 3}
    assert player.machine.hardware.tone == 0
    player.press("a a")
    assert player.game.choices["arena"] == "classic"


def test_the_pause_menu_switches_the_sound_for_good():
    flash = PicoFlash()
    player = Player(Tapper, storage=flash)
    player.press("menu")
    for setting, button in (("off", "a"), ("on", "right")):
        choose_row(player, "Sound", button)
        player.hold("down")
        assert bool(player.machine.hardware.tone) == (setting == "on")
        player.hold("")
        assert Player(storage=flash).machine.shell.settings == {"sound": setting, "brightness": 4}


def test_a_pause_menu_with_an_action_shows_every_row_to_the_mouse():
    player = Player(Tapper)
    player.game.console.actions = ("Hint",)
    player.press("menu")
    player.click(20, 56)
    assert scene(player) == "Launcher"


def test_a_tap_on_b_acts_on_release_and_a_hold_only_pauses():
    player = Player(Tapper)
    player.machine.set_button(B, True)
    player.wait(40)
    assert player.game.events == []
    player.machine.set_button(B, False)
    player.wait(1)
    assert player.game.events == [B, -B]
    player.press("b", 60)
    assert scene(player) == "Pause"
    player.press("b")
    assert (scene(player), player.game.events) == ("Play", [B, -B])


def test_a_button_let_go_during_a_pause_is_not_stuck():
    player = Player(Tapper)
    player.machine.set_button(A, True)
    player.wait(1)
    player.press("menu")
    player.machine.set_button(A, False)
    player.press("menu")
    assert player.game.events == [A, -A]


@pytest.mark.parametrize("gap", [5, 20, 50])
def test_a_records_screen_waits_until_the_buttons_have_rested(gap):
    player = Player(Tapper)
    player.press("up down")
    for _ in range(40):
        player.press("a", 3)
        player.wait(gap)
    assert scene(player) == "Initials"
    player.wait(60)
    player.press("a")
    assert scene(player) == "GameOver"


def test_mashing_does_not_dismiss_the_end_of_a_game_unseen():
    player = Player(Tapper)
    player.press("down")
    for _ in range(6):
        player.press("a b", 5)
    assert scene(player) == "GameOver"
    player.wait(10)
    player.press("a")
    assert scene(player) == "Play"


def test_the_best_five_are_kept_with_initials_and_ties_go_to_the_first():
    flash = PicoFlash()
    for score, keys in [(3, "a"), (5, "up a"), (3, "right up a"), (1, "a"), (2, "a"), (4, "a")]:
        player = Player(Tapper, storage=flash)
        finish(player, score)
        player.press(keys)
    expected = [(5, "BAA"), (4, "BBA"), (3, "AAA"), (3, "BBA"), (2, "BBA")]
    assert scores(Player(storage=flash)) == expected
    player = Player(Tapper, storage=flash)
    finish(player, 2)
    assert (scene(player), scores(player), player.game.console.best) == ("GameOver", expected, 5)


def test_a_score_is_stored_the_moment_the_game_ends_and_nothing_before():
    flash = PicoFlash()
    player = Player(Tapper, storage=flash)
    writes = flash.writes
    player.press("up up")
    player.wait(500)
    assert flash.writes == writes
    player.press("down")
    assert scores(Player(storage=flash)) == [(2, "AAA")]


def test_erasing_scores_asks_first():
    player = Player(Tapper)
    finish(player, 1)
    player.machine.shell.home()
    player.wait(1)
    choose_row(player, "Settings")
    choose_row(player, "Erase scores")
    player.press("a")
    assert scores(player) == [(1, "AAA")]
    player.press("a down a")
    assert scores(player) == []


def test_full_storage_is_reported_and_play_goes_on():
    player = Player(Tapper, storage=PicoFlash(b"\xff" * 16))
    finish(player, 1)
    assert "Storage is full" in player.machine.shell.scene.text
    for screen in ("Message", "Storage", "Initials", "GameOver"):
        player.wait(60)
        assert scene(player) == screen
        player.press("b" if screen == "Storage" else "a")
    assert player.report()["state"] == "playing"


@pytest.mark.parametrize("how", ["quit", "wait"])
def test_a_game_that_is_left_can_be_continued_once(how):
    flash = PicoFlash()
    player = Player(Tapper, storage=flash, mode="two")
    player.press("up up menu")
    choose_row(player, "Quit") if how == "quit" else player.wait(300)
    player = Player(Tapper, storage=flash)
    player.machine.shell.open("tapper")
    player.wait(1)
    choose_row(player, "Continue")
    assert (player.game.score, player.game.choices) == (2, {"mode": "two"})
    finish(player, 0)
    assert Saves(flash).names("tapper/unfinished") == []


def test_the_demo_starts_after_20_s_in_silence_and_any_button_only_ends_it():
    flash = PicoFlash()
    player = Player(storage=flash)
    player.wait(1990)
    assert scene(player) == "Launcher"
    player.wait(20)
    match = player.machine.shell.scene.session.game.match
    while match.scores[0] < 2:
        player.wait(1)
        assert player.machine.hardware.tone == 0
    player.press("a")
    assert (scene(player), flash.writes) == ("Launcher", 0)


def test_the_hardware_test_shows_the_edges_and_each_button_and_beeps():
    player = Player()
    player.press("up a a")  # Sound off.
    choose_row(player, "Hardware test")
    idle = player.rows()
    assert idle[0] == idle[63] == "#" * 128
    assert {row[0] + row[127] for row in idle} == {"##"}
    seen = set()
    for button in BUTTONS.values():
        player.machine.set_button(button, True)
        player.wait(1)
        seen.add((tuple(player.rows()), player.machine.hardware.tone))
        player.machine.set_button(button, False)
    assert len({rows for rows, _ in seen}) == len({tone for _, tone in seen} - {0}) == len(BUTTONS)
    player.press("b", 110)
    assert (scene(player), player.machine.shell.speaker.enabled) == ("Settings", False)


def test_a_direction_held_into_the_pause_menu_does_not_move_it():
    player = Player("snake", walls="wrap")
    player.machine.set_button(BUTTONS["up"], True)
    player.wait(22)
    player.press("b")
    player.wait(100)
    assert selected(player) == "Resume"


def test_on_a_shared_pad_the_other_players_turn_does_not_end_the_pause():
    player = Player("snake", players=2, pads="one")
    player.press("a a a")
    player.wait(130)
    assert player.report()["head2"] == [20, 6]
    player.press("up b a")
    assert scene(player) == "Pause"


def test_presses_made_while_a_game_loads_do_not_skip_its_setup_screen():
    player = Player()
    for name in ["a", "a", "a", "down", "a"]:
        player.machine.set_button(BUTTONS[name], True)
        player.machine.set_button(BUTTONS[name], False)
    player.wait(20)
    assert (scene(player), selected(player), player.machine.shell.keys.held) == (
        "Cards",
        "Quick game",
        0,
    )
    player.press("a")
    assert scene(player) == "Play"


def test_a_flag_lands_where_b_was_pressed():
    player = Player("mines")
    x, y = player.report()["cursor"]
    player.machine.set_button(B, True)
    player.wait(6)
    player.press("right")
    player.machine.set_button(B, False)
    player.wait(10)
    assert (player.report()["board"][y].index("F"), player.report()["cursor"]) == (x, [x + 1, y])


class Arcade(Tapper):
    def save(self):
        return None


@pytest.mark.parametrize("row", ["Quit", "Restart"])
def test_a_game_that_cannot_be_continued_enters_its_score_when_it_is_left(row):
    player = Player(Arcade)
    player.press("up up menu")
    choose_row(player, row)
    assert ScoreBook(player.machine.shell.saves).best("arcade", "best") == 2


def test_a_game_that_is_left_until_the_panel_sleeps_is_paused_and_saved():
    flash = PicoFlash()
    player = Player(Tapper, storage=flash)
    player.machine.shell.idle = 29_990
    player.wait(300)
    assert scene(player) == "Pause"
    assert Saves(flash).names("tapper/unfinished")


def test_a_pause_that_cannot_save_says_so():
    player = Player(Tapper, storage=PicoFlash(b"\xff" * 16))
    player.press("menu")
    player.wait(300)
    assert player.machine.shell.scene.heading == "Not saved"

"""The built-in games' modes, their More page and their Controls page."""

import random
import sys

import pytest

from monocade.font import SMALL
from monocade.game import check_choices
from monocade.games.snake.art import ITEM_ICONS
from monocade.games.snake.field import BONUS
from monocade.storage.choices import last_choices
from monocade.storage.log import Saves
from monocade.storage.scores import ScoreBook
from monocade_emulator.machine.machine import Machine
from monocade_emulator.testing import Player
from tests.core.driving import choose_row, scene, selected
from tests.core.flash import PicoFlash, contents

STAR = ITEM_ICONS[BONUS]


def opened(game="snake", remembered="", desktop=True, flash=None, room=1 << 20, data=b""):
    flash = flash or PicoFlash()
    saves = Saves(flash)
    for name, record in (("options", remembered.replace(" ", "\n").encode()), ("data", data)):
        if record:
            saves.write(f"{game}/{name}", record)
    saves.flush()
    player = Player(storage=flash)
    player.machine.shell.desktop = desktop
    player.machine.library.room = room
    player.press("a" if game == "snake" else "down a")
    return player


def menu(player):
    return player.machine.shell.scene


def more(*arguments, **keywords):
    player = opened(*arguments, **keywords)
    choose_row(player, "More")
    return player


def values(player):
    return {row.label: row.value for row in menu(player).rows if row.option}


def changed(game):
    choices = game.choices
    return " ".join(
        f"{o.name}={choices[o.name]}" for o in game.options if choices[o.name] != o.default
    )


def offered(player, label):
    choose_row(player, label, "")
    seen = set()
    for _ in range(16):
        player.press("right")
        seen.add(values(player)[label].split()[0])
    return seen


@pytest.mark.parametrize(
    ("mode", "keys", "options"),
    [
        ("Quick game", "a", ""),
        ("Quick game", "left a", "arena=box"),
        ("Quick game", "right right a", "arena=quick"),
        ("Quick game", "right right right a", "arena=quick items=on"),
        ("Quick game", "right right right right a", "arena=wide"),
        ("Quick game", "left left left left a", "arena=quick"),
        ("Campaign", "a", "arena=campaign"),
        ("Vs computer", "a", "players=cpu"),
        ("Vs computer", "right a", "players=cpu strength=hard"),
        ("Two players", "a", "players=2"),
        ("Two players", "right a", "players=2 pads=one"),
        ("Watch the pilot", "a", "pilot=perfect"),
        ("Watch the pilot", "right a", "pilot=greedy"),
        ("Watch the pilot", "left a", "arena=box maze=posts pilot=greedy"),
        ("Watch the pilot", "left left a", "pilot=greedy"),
        ("Watch the pilot", "right right right a", "pilot=perfect"),
    ],
)
def test_a_mode_starts_its_game_and_is_selected_the_next_time(mode, keys, options):
    flash = PicoFlash()
    player = opened(flash=flash)
    choose_row(player, mode, keys)
    assert changed(player.game) == options
    again = opened(flash=flash)
    assert selected(again) == mode
    again.press("a")
    assert changed(again.game) == options


def test_the_campaign_starts_from_the_defaults_and_leaves_the_players_options():
    flash = PicoFlash()
    player = opened(remembered="arena=box walls=wrap sprint=off", flash=flash)
    choose_row(player, "Campaign")
    assert changed(player.game) == "arena=campaign sprint=off"
    player = opened(flash=flash)
    choose_row(player, "Quick game")
    assert changed(player.game) == "arena=box walls=wrap sprint=off"
    assert b"campaign" not in contents(flash)["snake/options"]


def test_the_campaigns_card_counts_levels_and_medals():
    player = opened(data=bytes([15, 3, 1, 0]))
    player.press("down")
    assert menu(player).card[1:3] == ("3 of 31", "medals 4/93")


@pytest.mark.parametrize(
    ("game", "remembered", "mode", "options"),
    [
        ("snake", "players=2", "Two players", "players=2"),
        ("snake", "pilot=perfect arena=wide", "Watch the pilot", "arena=wide pilot=perfect"),
        ("snake", "pilot=greedy players=cpu", "Watch the pilot", "players=cpu pilot=greedy"),
        ("snake", "pilot=perfect players=2", "Two players", "players=2"),
        ("snake", "arena=wide maze=rooms speed=9", "Quick game", "arena=wide speed=9"),
        ("snake", "arena=campaign", "Quick game", ""),
        ("mines", "level=expert", "Expert", "level=expert"),
        ("mines", "size=20x14", "Custom", "level=custom size=20x14 mines=28"),
        ("mines", "level=expert mines=200", "Custom", "level=custom size=30x16 mines=200"),
        ("mines", "size=6x6 mines=99", "Custom", "level=custom size=6x6 mines=3"),
    ],
)
def test_what_an_earlier_release_remembered_opens_on_a_mode(game, remembered, mode, options):
    player = opened(game, remembered)
    assert selected(player) == mode
    player.press("a")
    assert changed(player.game) == options


def test_a_card_lists_what_else_has_been_changed():
    assert menu(opened(remembered="players=2 walls=wrap")).card[2:] == ("no record", "walls wrap")
    assert menu(opened(remembered="arena=classic items=on")).card[3] == "items on"


def test_each_arena_has_a_card_of_its_own():
    player = opened()
    cards = {}
    for _ in range(6):
        rows = player.rows()
        wall = next(row[78:] for row in rows[16:] if "#" in row[78:])
        speed = rows[43][101:].count("##")
        cards[menu(player).card[1]] = wall.count("#") - 4, speed, menu(player).card[3]
        player.press("right")
    assert cards == {
        "pocket": (45, 5, "30x14, with stars and hearts"),
        "classic": (38, 3, "33x18. A food is worth 3 points"),
        "quick": (32, 6, "28x18. Each press is a step"),
        "quick+": (32, 6, "Adds heart, hourglass and star"),
        "wide": (43, 3, "48x23. Chasing the tail is fatal"),
        "box": (21, 4, "10x10. Grow to 20 to win"),
    }


def test_a_card_shows_the_maze_the_walls_and_the_speed_that_are_chosen():
    player = opened(remembered="arena=box maze=corners walls=wrap speed=9")
    corner = """
        ##..##..##
        #.........
        ..#.#.....
        ...#.#....
        #.#.#.....
        #..#.#....
        ..........
    """
    player.assert_shows(corner, 90, 16)
    player.assert_shows("##." * 9, 101, 43)


def test_quick_with_items_has_records_of_its_own():
    flash = PicoFlash()
    saves = Saves(flash)
    ScoreBook(saves).keep("snake", "quick", [(1, "ANN", "speed 6")])
    saves.flush()
    player = opened(remembered="arena=quick", flash=flash)
    assert menu(player).card[2] == "best 1"
    player.press("right")
    assert menu(player).card[2] == ""
    player.press("a")
    player.game.match.scores[0] = 7
    player.press("up")
    player.wait(300)
    book = ScoreBook(Saves(flash))
    assert book.entries("snake", "quick") == [(1, "ANN", "speed 6")]
    assert book.entries("snake", "quick+items") == [(7, "AAA", "speed 6")]


def test_more_shows_what_auto_stands_for():
    shown = values(more(remembered="arena=classic"))
    autos = [shown[label] for label in ("Size", "Speed", "Items", "Sprint", "Tail", "Goal")]
    assert autos == [f"auto ({text})" for text in ("33x18", 3, "off", "tap", "fatal", "fill")]
    assert values(more("mines", "level=expert size=8x8"))["Mines"] == "auto (13)"
    for desktop, pads in ((True, "two"), (False, "one")):
        assert values(more(remembered="players=2", desktop=desktop))["Pads"] == f"auto ({pads})"


@pytest.mark.parametrize(
    ("remembered", "shown"),
    [
        ("", "Maze Items Sprint"),
        ("arena=box", "Maze Items Sprint"),
        ("arena=wide", "Sprint"),
        ("size=6x6", "Items Sprint"),
        ("players=2", "Maze Items Pads"),
        ("players=cpu", "Maze Items Strength"),
        ("pilot=greedy", "Maze Items"),
    ],
)
def test_more_hides_what_does_not_apply(remembered, shown):
    sometimes = {"Maze", "Items", "Sprint", "Pads", "Strength"}
    assert sometimes & set(values(more(remembered=remembered))) == set(shown.split())


def test_a_board_has_no_option_for_the_mouse():
    assert ["Click" in values(more("mines", desktop=d)) for d in (True, False)] == [True, False]


@pytest.mark.parametrize("game", ["snake", "mines"])
def test_every_option_has_a_place(game):
    picks = menu(opened(game)).picks
    assert sorted(picks.setup.order) == sorted(picks.defaults)


def test_a_row_offers_what_goes_with_those_above_and_those_below_give_way():
    player = more(remembered="players=2 maze=rooms")
    assert offered(player, "Pilot") == {"off", "greedy"}
    choose_row(player, "Pilot", "")
    assert offered(player, "Arena") == {"pocket", "classic", "quick", "box"}
    assert menu(player).picks.choices["maze"] == "none"
    assert offered(more("mines", "size=6x6"), "Mines") == {"auto", "5", "10", "15", "20", "25"}


def test_a_pilot_that_the_heap_cannot_hold_is_not_offered():
    player = opened(remembered="pilot=perfect", room=20_000)
    choose_row(player, "Watch the pilot", "")
    for pilot in ("greedy", "greedy box", "greedy"):
        assert menu(player).card[1] == pilot
        player.press("right")
    choose_row(player, "More")
    assert offered(player, "Pilot") == {"off", "greedy"}


@pytest.mark.parametrize("keys", ["up a", "down a down down down right b up"])
def test_choosing_a_level_clears_a_leftover_size(keys):
    player = opened("mines", "level=beginner size=6x6 mines=5")
    player.press(keys)
    if not player.machine.game:
        choose_row(player, "More", "a a")
    assert changed(player.game) == ("level=expert" if keys == "up a" else "level=intermediate")


def test_a_levels_card_shows_its_tally():
    player = opened("mines", data=bytes([5, 0, 3, 0, 2, 0, 0]))
    assert menu(player).card[3] == "Won 3 of 5   Streak 2"


@pytest.mark.parametrize("game", ["snake", "mines"])
@pytest.mark.parametrize("seed", range(6))
def test_no_presses_lead_to_choices_that_would_be_refused(game, seed):
    dice = random.Random(seed)
    kind = Machine().library.load(game)
    remembered = " ".join(f"{o.name}={dice.choice(o.values)}" for o in kind.options)
    player = opened(game, remembered, desktop=seed % 2)
    shell = player.machine.shell
    kind = shell.library.load(game)
    setup = menu(player)
    seen = set()
    for turn in range(400):
        if turn % 100 == 20:
            choose_row(player, "More")
        elif turn % 100 == 99:
            player.press("b")
        player.press(dice.choice(["down", "down", "left", "right", "right"]))
        menu(player).keep()
        kept = last_choices(shell.saves, game, kind.options)
        seen.add(str(kept))
        check_choices(kind, kept)
        assert kept.get("arena") != "campaign"
        for mode in setup.picks.setup.modes:
            choices = setup.picks.choices_for(mode)
            check_choices(kind, choices)
            assert setup.picks.mode_of(choices) is mode
            above, below, line = map(SMALL.width, setup.card_of(mode)[1:])
            assert (above <= 42, below <= 50, line <= 127) == (True, True, True)
    assert len(seen) > 40


def controls(game, desktop, **options):
    remembered = " ".join(f"{name}={value}" for name, value in options.items())
    player = more(game, remembered, desktop=desktop)
    choose_row(player, "Controls")
    assert all(row[127] == "." for row in player.rows()[10:])
    buttons = [button for button, _ in menu(player).lines if isinstance(button, str)]
    return buttons, len(menu(player).lines) - len(buttons)


@pytest.mark.parametrize(
    ("desktop", "options", "buttons", "items"),
    [
        (False, {}, "Pad|Hold A|B", 3),
        (True, {"sprint": "off", "items": "off"}, "Pad, Pad 2|B", 0),
        (False, {"arena": "classic", "items": "on"}, "Pad|Hold pad, A|Tap pad|B", 3),
        (False, {"players": "cpu"}, "Pad|B", 2),
        (False, {"players": 2}, "< >|A B|Up|Pad 2", 2),
        (False, {"players": 2, "pads": "two"}, "Pad|Pad 2|B", 2),
        (True, {"players": 2}, "Pad|Pad 2|B", 2),
        (True, {"pilot": "greedy"}, "Tap A|Hold A|B", 3),
    ],
)
def test_snakes_controls_are_those_of_the_chosen_game(desktop, options, buttons, items):
    assert controls("snake", desktop, **options) == (buttons.split("|"), items)


def test_the_campaigns_controls_explain_its_only_item():
    player = Player("snake", arena="campaign")
    player.press("menu")
    choose_row(player, "Controls")
    assert menu(player).lines[-2:] == [("B", "Pause the game"), (STAR, "Catch it for a medal")]


def test_minesweepers_controls_have_the_mouse_only_where_there_is_one():
    assert controls("mines", False)[0] == ["Pad", "A", "A on 1-8", "B", "Hold B"]
    small, large = (controls("mines", True, level=level)[0] for level in ("classic", "expert"))
    assert {"Pad, Pad 2", "A, click", "B, right click"} < set(small)
    assert set(large) - set(small) == {"(Shift) wheel"}


@pytest.mark.parametrize("game", ["snake", "mines"])
def test_with_little_room_the_pages_look_the_same_and_only_one_is_in_memory(game):
    def walk(room):
        player = opened(game, room=room)
        for key in ("up", "a", "down", "a", "b", "down", "a", "b", "b"):
            player.press(key)
            pages = {"cards", "option_list", "help", "scores"}
            yield player.rows(), sum(f"monocade.menus.{page}" in sys.modules for page in pages)

    roomy, tight = (list(zip(*walk(room), strict=True)) for room in (100_000, 39_000))
    assert tight[0] == roomy[0]
    assert tight[0][0] == tight[0][-1]
    assert (max(tight[1]), max(roomy[1])) == (1, 4)


def test_the_card_answers_the_mouse():
    player = opened()
    for x, arena in ((126, "classic"), (126, "quick"), (80, "classic")):
        player.click(x, 11)
        assert (selected(player), menu(player).card[1]) == ("Quick game", arena)
    player.click(100, 30)
    assert (scene(player), changed(player.game)) == ("Play", "arena=classic")


def test_a_board_that_was_made_under_more_stays_on_the_custom_card():
    player = opened("mines", "mines=20")
    choose_row(player, "Beginner")
    player.machine.shell.open("mines")
    player.wait(1)
    choose_row(player, "Custom")
    assert changed(player.game) == "level=custom size=10x10 mines=20"


def test_a_mode_that_is_apart_stores_none_of_the_other_modes_choices():
    player = opened(remembered="speed=7 players=cpu strength=hard")
    choose_row(player, "Campaign")
    assert player.machine.shell.saves.read("snake/options/campaign") == b""

"""A pilot for the campaign that has only a player's buttons."""

from collections import deque

from monocade.games.snake.field import BORDER, DOOR, WALL
from tests.core.snake.planner import RoomPlan, round_turns

BUTTONS = ("up", "left", "down", "right")


def way(field, body, direction, goal, avoid=0):
    """Return the cells of a shortest way from a body, which lists the head first, or None."""
    leaves = {cell: len(body) - place for place, cell in enumerate(body)}
    queue = deque([(body[0], direction, [])])
    seen = {avoid}
    while queue:
        here, came, path = queue.popleft()
        for onward in range(4):
            cell = field.neighbour(here, onward)
            solid = field.cells[cell] in (BORDER, WALL, DOOR) or leaves.get(cell, 0) > len(path) + 1
            if not (solid or cell in seen or onward == came ^ 2):
                if cell == goal:
                    return [*path, cell]
                seen.add(cell)
                queue.append((cell, onward, [*path, cell]))
    return None


def choose_turn(quest):
    """Head for the star, else the food or exit, by a way that leaves the tail within reach."""
    field, snake = quest.field, quest.snakes[0]
    body = [snake.segment(behind) for behind in range(snake.length)]
    star = quest.items.cell
    for goal in (star, quest.food):
        path = goal and way(field, body, snake.direction, goal, quest.food if goal == star else 0)
        if path:
            after = (path[::-1] + body)[: snake.length + 1]
            facing = field.direction(after[1], after[0])
            if goal == field.exit or way(field, after, facing, after[-1]):
                return field.direction(snake.head, path[0])
    return field.direction(snake.head, way(field, body, snake.direction, body[-1], quest.food)[0])


def steer(player, turn):
    """Press a direction if that is needed, and wait for its step or for a crash."""
    game = player.game
    quest = game.match
    steps = quest.steps
    if turn != quest.snakes[0].direction or game.view.hint:
        player.press(BUTTONS[turn])
    while quest.steps == steps and not any(snake.crashed for snake in quest.snakes):
        assert game.state == "playing"
        player.wait(1)


def clear_level(player):
    """Play the level that is waiting to be steered, until it is won."""
    quest = player.game.match
    while not quest.over:
        assert quest.steps < 2000
        if quest.duel:
            turns = round_turns(quest)
        else:
            turns = RoomPlan(quest).turns() if quest.variant.start else [choose_turn(quest)]
        number = quest.round_number
        for turn in turns:
            steer(player, turn)
        while quest.duel and quest.round_number == number and not quest.over:
            player.wait(1)
    assert quest.round_winner == 0

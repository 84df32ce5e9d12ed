"""Puts a snake of any length on the field. It runs on the board and on the desktop alike."""

from monocade.rng import Random


def coil(match, tail, body):
    """Start at the cell `tail`, and grow one cell for each direction in `body`, such as "3301"."""
    field = match.field
    snake = match.snakes[0]
    food = field.cells[match.food]
    field.empty()
    snake.place(tail, int(body[0]), 1)
    for direction in body:
        snake.turn(int(direction))
        snake.aim()
        snake.advance(True)
    match.food = field.random_free_cell(Random(1))
    field.cells[match.food] = food

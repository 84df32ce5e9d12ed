"""Playing the two games on a `Twin` through its buttons, by looking at the emulator's state."""

DIRECTIONS = ("up", "left", "down", "right")


def snake_step(twin, buttons=""):
    """Press the buttons, and run up to the tick of the next step or crash. Return the turns."""
    match = twin.game.match
    steps = match.steps
    turns = twin.press(buttons)
    return turns + twin.until(lambda: match.steps > steps or match.snakes[0].crashed)


def towards_food(match):
    """Return the button for a safe move that nears the food, or "" to go straight on."""
    snake = match.snakes[0]
    field = match.field
    food_x, food_y = field.position(match.food)

    def cost(direction):
        cell = field.neighbour(snake.head, direction)
        x, y = field.position(cell)
        return cell != match.food and field.cells[cell] != 0, abs(x - food_x) + abs(y - food_y)

    best = min(range(4), key=cost)
    return "" if best == snake.direction and match.steps else DIRECTIONS[best]


def eat(twin):
    """Steer the snake to its next meal, and return the turns of the step that ate it."""
    match = twin.game.match
    length = match.snakes[0].length
    while match.snakes[0].length == length:
        turns = snake_step(twin, towards_food(match))
    return turns


def settle(twin):
    """Run until Minesweeper has finished searching, flooding and showing it. Return the turns."""
    game = twin.game

    def idle():
        return not (game.searches.running or game.round.field.spreading or game.view.looks.behind())

    return twin.until(idle, limit=10_000)


def move_cursor(twin, x, y):
    view = twin.game.viewport
    across = ["right" if x > view.x else "left"] * abs(x - view.x)
    down = ["down" if y > view.y else "up"] * abs(y - view.y)
    return twin.press(" ".join(across + down))


def nearest_cell(game, plane):
    """Return the x and y of the covered, unflagged cell of a plane that is nearest the cursor."""
    field = game.round.field
    cells = [
        (x, y)
        for y in range(field.height)
        for x in range(field.width)
        if (plane[y] & ~field.opened[y] & ~field.flags[y]) >> x & 1
    ]
    return min(
        cells,
        key=lambda at: abs(at[0] - game.viewport.x) + abs(at[1] - game.viewport.y),
        default=None,
    )

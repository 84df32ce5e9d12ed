"""The presses with which a game is timed."""

from monocade_tools.trial.monkey import Monkey


class Gamer(Monkey):
    pass

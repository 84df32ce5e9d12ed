"""The ways in which a command fails without a traceback."""


class CommandError(Exception):
    """The command could not do its job. The text is one line that names the cause."""

    exit_code = 1


class FailedWithOutput(CommandError):  # noqa: N818
    """The command did its job, and the answer is no. The text is its output."""


class UsageError(CommandError):
    """The command was called wrongly."""

    exit_code = 2

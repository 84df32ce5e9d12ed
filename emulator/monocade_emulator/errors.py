"""The two ways in which a command fails without a traceback."""


class CommandError(Exception):
    """The command could not do its job. The text is one line that names the cause."""

    exit_code = 1


class UsageError(CommandError):
    """The command was called wrongly."""

    exit_code = 2

"""The ways in which a command fails without a traceback."""


class CommandError(Exception):
    """The command could not do its job. The text is one line that names the cause."""

    exit_code = 1


class FailedWithOutput(CommandError):  # noqa: N818
    """The command ran to its end and found faults. The text goes to stdout, as its result."""


class UsageError(CommandError):
    """The command was called wrongly."""

    exit_code = 2

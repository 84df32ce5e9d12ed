"""Keeps a closed pipe from failing a command, and a game's prints out of the JSON on stdout."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

from monocade_emulator.errors import CommandError

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives EINVAL for a closed pipe.


class _Forgiving:
    """Escapes characters that the stream cannot encode, and drops output to a closed pipe."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        encoding = self._stream.encoding or "utf-8"
        self._try(self._stream.write, text.encode(encoding, "backslashreplace").decode(encoding))
        return len(text)

    def flush(self) -> None:
        self._try(self._stream.flush)

    def _try(self, call: Callable[..., object], *arguments: str) -> None:
        try:
            call(*arguments)
        except OSError as error:
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            if error.errno not in _CLOSED_PIPE:
                raise CommandError(f"cannot write the output: {error.strerror}") from error


@contextmanager
def forgiving() -> Iterator[None]:
    """Let a command finish its work, such as flashing a drive, even if its output is closed."""
    with (
        open(os.devnull, "w") as nowhere,
        redirect_stdout(_Forgiving(sys.stdout or nowhere)),
        redirect_stderr(_Forgiving(sys.stderr or nowhere)),
    ):
        yield


@contextmanager
def diverted(descriptor: int, to: int) -> Iterator[None]:
    """Send one file descriptor's output to another, which libraries and subprocesses obey too."""
    original = os.dup(descriptor)
    os.dup2(to, descriptor)
    try:
        yield
    finally:
        os.dup2(original, descriptor)
        os.close(original)


@contextmanager
def stdout_on_stderr() -> Iterator[None]:
    stdout = sys.stdout
    stdout.flush()
    with diverted(1, to=2), redirect_stdout(sys.stderr):
        try:
            yield
        finally:
            stdout.flush()  # A game can reach it as `sys.__stdout__`.

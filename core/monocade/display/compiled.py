"""The marks by which `monocade flash` knows what to compile to machine code. It removes them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Function = TypeVar("Function")


def kernel(function: Function) -> Function:
    """Mark a loop over buffers. The rules for writing one are in docs/architecture.md."""
    return function


def interpreted(function: Function) -> Function:
    """Return a kernel as bytecode, for numbers that would overflow machine code's 32 bits."""
    return function

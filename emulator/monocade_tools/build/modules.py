"""Turns source files into the files that a board loads."""

import ast
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from monocade_tools.build import compiler
from monocade_tools.build.linker.kernels import MACHINE, machine_name
from monocade_tools.source.trees import ForTheBoard

_LINKED = ("lib/monocade/", "lib/monocade_firmware/")


def prepare(sources: dict[str, str]) -> dict[str, bytes]:
    """Return the compiled files. Both go by their paths on the drive."""
    # Only the compiler runs in the threads: Python 3.11's `ast` is not safe in several at once.
    with ThreadPoolExecutor() as pool:
        jobs = {
            path: pool.submit(compiler.bytecode, _name_in_tracebacks(path), source, _machine(path))
            for path, source in sources.items()
            if not _uses_async(source)
        }
    files = {path: source.encode() for path, source in sources.items() if path not in jobs}
    return files | {compiled_name(path): job.result() for path, job in jobs.items()}


def compiled_name(path: str) -> str:
    return path.removesuffix(".py") + ".mpy"


def _name_in_tracebacks(path: str) -> str:
    """The firmware tells a game by its folder, and a linked file by its ending."""
    return "/" + compiled_name(path) if path.startswith(_LINKED) else path.removeprefix("lib/")


def _machine(path: str) -> str | None:
    is_machine_code = path.startswith(_LINKED) and path.endswith(machine_name("") + ".py")
    return MACHINE if is_machine_code else None


def _uses_async(source: str) -> bool:
    """Tell whether the board must compile this itself, as our compiler's coroutines differ."""
    return "async" in source and any(
        isinstance(node, ast.AsyncFunctionDef) for node in ast.walk(ast.parse(source))
    )


@cache
def does_nothing(source: str) -> bool:
    """Tell whether a module holds only a docstring, or only protocols for the type checker."""
    return all(map(_is_for_readers, ForTheBoard().visit(ast.parse(source)).body))


def _is_for_readers(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Assign([ast.Name("Protocol")]):
            return True
        case ast.ClassDef(bases=[ast.Name("Protocol")]):
            return True
    return False

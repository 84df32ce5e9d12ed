"""Reads the functions out of a .mpy file. The format is that of py/persistentcode.c and py/bc.h."""

import io
from dataclasses import dataclass

_HEADER = 4
_TUPLE, _FIRST_WITH_DATA = 10, 5
_TEXTS = (5, 6)  # Strings and bytes end in a zero.


@dataclass(frozen=True)
class Function:
    line: int  # Of its first instruction.
    slots: int  # Its locals, and the most values that it has on the stack.
    handlers: int  # How deep its `try` and `with` blocks nest.
    is_generator: bool
    children: tuple["Function", ...]


def module_of(bytecode: bytes) -> Function:
    file = io.BytesIO(bytecode[_HEADER:])
    names, constants = _number(file), _number(file)
    for _ in range(names):
        length = _number(file)
        if not length & 1:  # Otherwise it is the number of a built-in name.
            file.read(length // 2 + 1)
    for _ in range(constants):
        _skip_constant(file)
    return _function(file)


def _number(file: io.BytesIO) -> int:
    value = 0
    while (byte := file.read(1)[0]) & 0x80:
        value = value << 7 | byte & 0x7F
    return value << 7 | byte


def _skip_constant(file: io.BytesIO) -> None:
    kind = file.read(1)[0]
    if kind == _TUPLE:
        for _ in range(_number(file)):
            _skip_constant(file)
    elif kind >= _FIRST_WITH_DATA:
        file.read(_number(file) + (kind in _TEXTS))


def _function(file: io.BytesIO) -> Function:
    header = _number(file)
    code = io.BytesIO(file.read(header >> 3))
    children = tuple(_function(file) for _ in range(_number(file) if header & 4 else 0))
    byte = code.read(1)[0]
    slots, handlers, arguments = byte >> 3 & 15, byte >> 2 & 1, byte & 3
    flags = keywords = shift = 0
    while byte & 0x80:
        byte = code.read(1)[0]
        slots |= (byte & 0x30) << 2 * shift
        handlers |= (byte & 2) << shift
        flags |= (byte >> 6 & 1) << shift
        arguments |= (byte & 4) << shift
        keywords |= (byte >> 3 & 1) << shift
        shift += 1
    line = _first_line(code, names=1 + arguments + keywords)
    return Function(line, slots + 1, handlers, bool(flags & 1), children)


def _first_line(code: io.BytesIO, names: int) -> int:
    length, shift, byte = 0, 0, 0x80
    while byte & 0x80:
        byte = code.read(1)[0]
        length |= (byte >> 1 & 0x3F) << shift
        shift += 6
    info = io.BytesIO(code.read(length))
    for _ in range(names):
        _number(info)
    line = 1
    while step := info.read(1):  # Each skips some bytes of code, then some lines.
        long = step[0] & 0x80
        if line > 1 and step[0] & (0x0F if long else 0x1F):
            break
        line += (step[0] << 4 & 0x700 | info.read(1)[0]) if long else step[0] >> 5
    return line

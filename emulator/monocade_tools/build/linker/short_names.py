"""Free names for what only the console uses.

A board keeps each name that it meets for good, at about 16 bytes. Those of CircuitPython's own
modules are in its flash already, so the console's attributes and globals borrow them.
"""

import ast
import builtins
import itertools
import keyword
import re
import struct
from array import array
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from monocade_tools.build.linker.code import Code, faces_games, is_for_games, is_inner
from monocade_tools.source.names import Symbol, bound_in

# Inner modules use no other foreign objects. The attributes of these must keep their names.
_KINDS = (int, str, bytes, bytearray, memoryview, array, list, dict, set, slice, OSError, struct)
# The names that both builds have come first. One that a board lacks only takes a little heap.
_BUILDS = ("raspberry_pi_pico", "pybadge")
# Every build that can run the console has these, which the stubs leave out.
_IN_EVERY_BUILD = (
    "EACCES EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED ECONNRESET EEXIST EINVAL "
    "EHOSTUNREACH EINPROGRESS EIO EISDIR ENOBUFS ENODEV ENOENT ENOMEM ENOTCONN EOPNOTSUPP EPERM "
    "ETIMEDOUT acos asin atan atan2 ceil copysign cos degrees exp fabs floor fmod frexp isfinite "
    "isinf isnan ldexp modf radians sin sqrt tan trunc tm_hour tm_isdst tm_mday tm_min tm_mon "
    "tm_sec tm_wday tm_yday tm_year localtime mktime randint randrange uniform urandom uname "
    "sysname nodename listdir getcwd chdir hexlify unhexlify a2b_base64 b2a_base64 isenabled "
    "namedtuple OrderedDict StringIO BytesIO getvalue version_info implementation maxsize argv "
    "isalpha islower isspace isupper rindex rsplit splitlines popitem fromkeys isdisjoint issubset "
    "issuperset difference_update intersection_update symmetric_difference appendleft move_to_end "
    "bit_length fromhex errorcode monotonic monotonic_ns struct_time mem_alloc stdin stderr "
    "ENOSPC EROFS FileIO Flash IOBase NoneType TextIOWrapper POLLERR POLLHUP POLLIN POLLOUT Task "
    "TaskQueue CancelledError annotations base big block_size bound_method buffering bytecode "
    "cancel cast center circuitpython closure const coro coroutine cur_task deleter deque "
    "dict_view difference discard doc dump dumps encoding function generator getter imag "
    "intersection ioctl ipoll iterable iterator keepends load loads log machine modify newline "
    "peek pend_throw ph_key pi poll push real rename seek sep separators setter stdout strerror "
    "sub symmetric_difference_update tell throw union unlink usys utime protocol_draw "
    "protocol_vfs BGR555 BGR555_SWAPPED BGR565 BGR565_SWAPPED L8 ColorSpace Status_Bar "
    "VectorShape I2CDevice SPIDevice i2c_device spi_device write_then_readinto extra_clocks "
    "cs_active_value backlight_pwm_frequency reverse_bytes_in_word palette_index color_count "
    "value_count input_colorspace use_palette codepoint"
)
# The stubs have these, and no build does.
_IN_NO_BUILD = (
    "HCI co processor func factor1 factor2 source_bitmapp pow3 DigitalInOutProtocol FontProtocol "
    "layer item StatusBar exc freeze"
)
_MOST_PARAMETERS = 24  # Of a function and those around it.
_DECLARED = re.compile(r'(?ms)""".*?"""|^ *(?:def |class |(?=\w+: ))([A-Za-z]\w*)')
_KEYWORD_ONLY = re.compile(r"(?m)^ *def .*\*, (.*)\) ->")


@cache
def _names_in_flash() -> list[str]:
    stubs = Path(str(distribution("circuitpython-stubs").locate_file("")))

    def stub(*folders: str) -> str:
        file = stubs.joinpath(*folders, "__init__.pyi")
        return file.read_text("utf-8") if file.is_file() else ""

    ours, other = (
        re.findall(r"\w+", stub("board_definitions", build).partition("modules:")[2].split("\n")[0])
        for build in _BUILDS
    )
    modules = sorted(ours, key=lambda module: (module[0] == "_", module not in other))
    names = _IN_EVERY_BUILD.split() + _DECLARED.findall(stub("board_definitions", _BUILDS[0]))
    for module in modules:
        text = stub(module + "-stubs")
        keywords = re.findall(r"(\w+):", " ".join(_KEYWORD_ONLY.findall(text)))
        names += [module, *_DECLARED.findall(text), *keywords]
    unfit = {"", *keyword.kwlist, *_IN_NO_BUILD.split()}
    return [name for name in dict.fromkeys(names) if name not in unfit]


def _numbered() -> Iterator[str]:
    return (f"_{number}" for number in itertools.count())


class ShortNames:
    """`attributes` gives no two the same name. None is a word that the console's code has."""

    def __init__(self, code: Code, first: list[str], outside: set[str]) -> None:
        """The attributes of the `first` modules get the names that the most boards have.

        `outside` are the words of the board files and drivers, which are not linked.
        """
        self._code = code
        words = {*dir(builtins), *(word for module in code.modules for word in self._words(module))}
        self._free = [name for name in _names_in_flash() if name not in words]
        self.parameters = self._free[:_MOST_PARAMETERS]  # No global may have one of these.
        in_order = sorted(code.modules, key=lambda module: module not in first)
        used = dict.fromkeys(name for module in in_order for name in self._attributes_in(module))
        kept = {*self._fixed(outside), *_names_in_flash()}
        renamed = [name for name in used if name not in kept]
        self.attributes = dict(zip(renamed, self._all(), strict=False))

    def for_globals(self, unit: str, modules: list[str]) -> Iterator[str]:
        """Yield names for the globals of one file. In a class's body, a member would hide one."""
        if is_for_games(unit):  # Its `import *` must give a game none of them.
            return _numbered()
        nodes = (node for module in modules for node in self._code.modules[module].nodes)
        members = (bound_in(*node.body) for node in nodes if isinstance(node, ast.ClassDef))
        hidden = {*map(self.attributes.get, itertools.chain(*members)), *self.parameters}
        return (name for name in self._all() if name not in hidden)

    def _all(self) -> Iterator[str]:
        return itertools.chain(self._free, _numbered())

    def _words(self, module: str) -> Iterator[str]:
        for node in self._code.modules[module].nodes:
            yield from (value for value in vars(node).values() if isinstance(value, str))

    def _attributes_in(self, module: str) -> Iterator[str]:
        for node in self._code.modules[module].nodes:
            if isinstance(node, ast.Attribute):
                yield node.attr
            elif isinstance(node, ast.ClassDef):
                yield from bound_in(*node.body)

    def _defined(self) -> Iterator[str]:
        """Yield the members of the console's own classes."""
        for module in self._code.modules.values():
            for node in module.nodes:
                match node:
                    case ast.ClassDef(body=body):
                        yield from bound_in(*body)
                    case ast.Attribute(ast.Name("self"), name, ast.Store()):
                        yield name

    def _fixed(self, outside: set[str]) -> Iterator[str]:
        """Yield the attributes that a game, the hardware or a string may know by name."""
        yield from (name for kind in _KINDS for name in dir(kind))
        ours = set(self._defined()) - outside
        for name, module in self._code.modules.items():
            for attribute in self._attributes_in(name):
                is_foreign = attribute[0] != "_" and not is_inner(name) and attribute not in ours
                if is_foreign or faces_games(name) or attribute.startswith("__"):
                    yield attribute
            meanings = self._code.meanings(name)
            for node in module.nodes:
                match node:
                    case ast.Constant(str(text)):
                        yield text
                    case ast.Attribute(ast.Name(owner), member):
                        # A member of a module is a global of that module's, or it is foreign.
                        if isinstance(found := meanings.get(owner), Symbol) and not found.name:
                            yield member

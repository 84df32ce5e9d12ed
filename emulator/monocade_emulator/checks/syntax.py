"""Python that the compiler of CircuitPython 9 or 10 rejects or misreads, even if it never runs."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator

from monocade_emulator.checks.problem import Finding

# By name, because the newer nodes do not exist in every Python that Monocade runs on.
_ABSENT_NODES = {
    "Match": "match statement; use if and elif",
    "TryStar": "except*",
    "TypeAlias": "type statement",
    "TypeVar": "type parameters",
    "TemplateStr": "t-strings",
}


def rejected(source: str, tree: ast.AST) -> Iterator[Finding]:
    tokens = list(tokenize.generate_tokens(io.StringIO(source).readline))
    findings = [*_in_strings(tokens), *_bracketed_withs(tokens)]
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt | ast.expr) or type(node).__name__ in _ABSENT_NODES:
            findings += [(vars(node)["lineno"], what) for what in _in_node(node)]
    for line, what in findings:
        yield line, f"CircuitPython has no {what}"


def _in_node(node: ast.AST) -> Iterator[str]:
    if type(node).__name__ in _ABSENT_NODES:
        yield _ABSENT_NODES[type(node).__name__]
    match node:
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            if any(isinstance(i, ast.Starred) and isinstance(i.ctx, ast.Load) for i in items):
                yield "* inside a list, tuple or set; join with + instead"
        case ast.Dict(keys=keys) if None in keys:
            yield "** inside a dict; use update()"
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda() if node.args.posonlyargs:
            yield "/ in a list of parameters"
        case ast.ClassDef(keywords=[_, *_]):
            yield "metaclasses or other class keywords"
        case ast.FormattedValue():
            yield from _in_format_field(node)
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            if any(loop.is_async for loop in node.generators):
                yield "async comprehensions"
    for decorator in getattr(node, "decorator_list", ()):
        name = decorator.func if isinstance(decorator, ast.Call) else decorator
        if not re.fullmatch(r"[\w.]+", ast.unparse(name)):
            yield "decorators other than @name and @name(...)"


def _in_format_field(field: ast.FormattedValue) -> Iterator[str]:
    if field.conversion == ord("a"):
        yield "!a in f-strings"
    if any(isinstance(node, ast.JoinedStr) for node in ast.walk(field.value)):
        yield "f-string inside an f-string"
    value = field.value
    for part in (value.body, value.orelse) if isinstance(value, ast.IfExp) else (value,):
        if isinstance(part, ast.Constant) and ":" in str(part.value):
            yield "quoted colon inside an f-string's braces; put the text in a variable"


def _in_strings(tokens: list[tokenize.TokenInfo]) -> Iterator[Finding]:
    for run in _adjacent_strings(tokens):
        prefixes = [re.split("['\"]", token.string)[0] for token in run]
        formatted = sum("f" in prefix.lower() for prefix in prefixes)
        if formatted > 1:
            yield run[0].start[0], "adjacent f-strings before version 10; join them with +"
        for token, prefix in zip(run, prefixes, strict=True):
            line = token.start[0]
            if prefix != prefix.lower():
                yield line, f"string prefix {prefix}; write {prefix.lower()}"
            elif prefix in ("rf", "fr"):
                yield line, "raw f-strings before version 10"
            elif prefix in ("", "u", "f") and "\\N{" in token.string.replace("\\\\", ""):
                yield line, "\\N{...} escapes"
            elif formatted and "f" not in prefix and re.search("[{}]", token.string):
                yield line, "braces in a plain string next to an f-string; join them with +"


def _adjacent_strings(tokens: list[tokenize.TokenInfo]) -> Iterator[list[tokenize.TokenInfo]]:
    """Yield each run of string literals that Python joins into one."""
    run = []
    depth = 0  # From Python 3.12 on, an f-string is many tokens; its first stands for it.
    for token in tokens:
        kind = tokenize.tok_name[token.type]
        if not depth and kind in ("STRING", "FSTRING_START"):
            run.append(token)
        elif not depth and run and kind not in ("NL", "COMMENT"):
            yield run
            run = []
        depth += (kind == "FSTRING_START") - (kind == "FSTRING_END")


def _bracketed_withs(tokens: list[tokenize.TokenInfo]) -> Iterator[Finding]:
    with_line = depth = 0
    for token in tokens:
        if token.type == tokenize.OP:
            depth += (token.string == "(") - (token.string == ")")
        elif token.type == tokenize.NEWLINE:
            with_line = 0
        elif token.type == tokenize.NAME and token.string == "with":
            with_line = token.start[0]
        elif token.type == tokenize.NAME and token.string == "as" and with_line and depth:
            yield with_line, "brackets around the items of a with statement"

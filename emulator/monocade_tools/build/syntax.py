"""Python that a board's compiler rejects or misreads, even if it never runs."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator

from monocade_tools.build import compiler
from monocade_tools.source.program import Finding

# The compiler says only "invalid syntax", so the cause is guessed from the line that it stops at.
_LIKELY_CAUSES = {
    r"^\s*match\b": "match statement; use if and elif",
    r"^\s*except\s*\*": "except*",
    r"^\s*@.*[\[=]": "decorators other than @name and @name(...)",
    r"^\s*with\s*\(": "brackets around the items of a with statement",
    r",\s*/\s*[,):]|^\s*/,": "/ in a list of parameters",
    r"(^|[{,])\s*\*\*": "** inside a dict; use update()",
    r"(^|[\[({,=]|\b(in|return))\s*\*": "* inside a list, tuple or set; join with + instead",
    r"\b(rf|fr)['\"]": "raw f-strings before version 10",
    r"\b[rbf]?[RBFU][RBFrbf]?['\"]": "capital string prefixes",
    r"\\N\{": "\\N{...} escapes",
    r"(^|['\"])\s*f['\"]": "adjacent f-strings before version 10; join them with +",
    r"\bf['\"].*\{": "f-strings like this one; put what is in the braces in a variable",
}


def rejected(source: str, tree: ast.AST) -> list[Finding]:
    """Return what the compiler gets wrong, or else the first line that it refuses."""
    faults = [*_misread_nodes(tree), *_misread_braces(source)]
    if not faults:
        try:
            compiler.bytecode("checked.py", source)
        except SyntaxError as error:
            line = error.lineno or 1
            text = "".join(source.split("\n")[line - 1 : line])
            causes = [what for pattern, what in _LIKELY_CAUSES.items() if re.search(pattern, text)]
            if not causes:
                return [(line, f"CircuitPython cannot compile this: {error.msg}")]
            faults = [(line, causes[0])]
    return [(line, f"CircuitPython has no {what}") for line, what in faults]


def _misread_nodes(tree: ast.AST) -> Iterator[Finding]:
    for node in ast.walk(tree):
        match node:
            case ast.ClassDef(keywords=[_, *_]):
                yield node.lineno, "metaclasses or other class keywords"
            case ast.FormattedValue(value) if ast.JoinedStr in map(type, ast.walk(value)):
                yield node.lineno, "f-string inside an f-string"


def _misread_braces(source: str) -> Iterator[Finding]:
    """Look through each run of string literals that Python joins into one."""
    run: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        # From Python 3.12 on, an f-string is many tokens. Its two ends stand for it.
        if kind in ("STRING", "FSTRING_START", "FSTRING_END"):
            run.append("f" if kind == "FSTRING_END" else token.string)
        elif kind not in ("NL", "COMMENT"):
            plain = [text for text in run if not text.startswith("f")]
            if len(plain) < len(run) and re.search("[{}]", "".join(plain)):
                yield token.start[0], "braces in a plain string next to an f-string; join with +"
            run = []

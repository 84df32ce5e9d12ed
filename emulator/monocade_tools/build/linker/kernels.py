"""Writes a linked module of kernels twice: to be compiled as bytecode, and as machine code."""

import ast
import copy

from monocade_tools.build.linker.lines import on_their_lines

MARKS = "monocade.display.compiled"
# The one architecture that the tests run. Every ARM board that loads machine code accepts it.
MACHINE = "armv6m"
# What the compiler's viper emitter calls each annotation that a kernel may have.
_VIPER_TYPES = {
    "int": "int",
    "bytes": "ptr8",
    "bytearray": "ptr8",
    "Bytes": "ptr8",
    "Words": "ptr32",
    "None": "object",
}

Kernels = dict[str, ast.FunctionDef]


def kernels_in(source: str) -> Kernels:
    if MARKS not in source:
        return {}
    functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    return {f.name: f for f in functions if "kernel" in map(ast.unparse, f.decorator_list)}


def unmarked(tree: ast.Module) -> ast.Module:
    """Take the marks off a module's kernels."""
    for at, statement in enumerate(tree.body):
        if isinstance(statement, ast.ImportFrom) and statement.module == MARKS:
            tree.body[at] = ast.copy_location(ast.Pass(), statement)
        elif isinstance(statement, ast.FunctionDef):
            marks = statement.decorator_list
            statement.decorator_list = [mark for mark in marks if ast.unparse(mark) != "kernel"]
    return tree


def machine_name(module: str) -> str:
    return f"{module}_{MACHINE}"


def importing(module: str, names: str) -> list[str]:
    """Return lines that import from a module's machine code or, failing that, its bytecode."""
    return [
        f"try: from {machine_name(module)} import {names}",
        f"except (ImportError, ValueError): from {module} import {names}",
    ]


def as_bytecode(linked: str) -> str:
    tree = ast.parse(linked)
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name("is_bytecode")]):
                statement.value = ast.Constant(True)
            case ast.Assign(_, ast.Call(ast.Name("interpreted"), [function])):
                statement.value = function
    return "\n".join(on_their_lines(tree)) + "\n"


def as_machine_code(linked: str, kernels: Kernels) -> str:
    """`kernels` are the functions as they were written, with their annotations."""
    tree = ast.parse(linked)
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    copies = []
    for statement in tree.body[:]:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("interpreted"), [ast.Name(of)])):
                tree.body.remove(statement)
                plain = copy.deepcopy(functions[of])
                plain.name = name
                copies += [line for line in on_their_lines(ast.Module([plain], [])) if line]
    for name, written in kernels.items():
        function = _Updates().visit(functions[name])
        function.decorator_list = [ast.Name("micropython.viper")]
        function.returns = _viper_type(written.returns)
        for argument, annotated in zip(function.args.args, written.args.args, strict=True):
            argument.annotation = _viper_type(annotated.annotation)
    return "\n".join(on_their_lines(tree) + copies) + "\n"


class _Updates(ast.NodeTransformer):
    """Writes `a[i] |= b` as `a[i] = a[i] | b`, for which the emitter's code is shorter."""

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        value = ast.BinOp(node.target, node.op, node.value)
        return ast.copy_location(ast.Assign([node.target], value), node)


def _viper_type(annotation: ast.expr | None) -> ast.Name:
    assert annotation, "a kernel has all its annotations"
    return ast.Name(_VIPER_TYPES[ast.unparse(annotation)])

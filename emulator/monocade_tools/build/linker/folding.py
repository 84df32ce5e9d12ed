"""Takes out the desktop's code: all behind a test of `desktop`, and the `merge` for two windows."""

import ast
from typing import Any

from monocade_tools.source.names import last_word


def folded(tree: ast.Module) -> ast.Module:
    _Folder().visit(tree)
    return tree


class _Folder(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        match node:
            case ast.Attribute(owner, "desktop", ast.Load()):
                if last_word(owner) in ("shell", "console"):
                    return ast.copy_location(ast.Constant(False), node)
            case ast.Call(keywords=keywords):
                node.keywords = [given for given in keywords if given.arg != "merge"]
            case ast.UnaryOp(ast.Not(), ast.Constant(value)):
                return ast.copy_location(ast.Constant(not value), node)
            case ast.BoolOp(ast.And(), [ast.Constant(False) as first, *_]):
                return first
            case ast.IfExp(ast.Constant(value), body, otherwise):
                return body if value else otherwise
            case ast.If(ast.Constant(value), body, otherwise):
                return (body if value else otherwise) or ast.copy_location(ast.Pass(), node)
        return node

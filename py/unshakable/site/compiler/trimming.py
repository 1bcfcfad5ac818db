"""Changes to a module that make it smaller or quicker to import."""

import ast
import os
import sys
from types import CodeType

Function = ast.FunctionDef | ast.AsyncFunctionDef

NEVER_TRUE = {"__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING", "t.TYPE_CHECKING"}
# The build runs in the very interpreter that it ships, so it knows these as the browser will.
KNOWN = {"sys.platform", "sys.version_info", "os.name"}
PLAIN = (ast.Constant, ast.Tuple, ast.Set, ast.Compare, ast.BoolOp, ast.cmpop, ast.boolop, ast.Load)


def drop_dead_branches(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if not isinstance(node, ast.If):
            continue
        if ast.unparse(node.test) in NEVER_TRUE:
            node.body = _unless_it_binds(node.body)
        elif _is_known(node.test):
            if eval(ast.unparse(node.test), {"sys": sys, "os": os}):
                node.orelse = _unless_it_binds(node.orelse)
            else:
                node.body = _unless_it_binds(node.body)


def _is_known(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute):
        return ast.unparse(node) in KNOWN
    return isinstance(node, PLAIN) and all(map(_is_known, ast.iter_child_nodes(node)))


def _unless_it_binds(dead: list[ast.stmt]) -> list[ast.stmt]:
    """Even unrun, `yield` makes a generator, and `global` sets a name's scope."""
    binding = (ast.Yield, ast.YieldFrom, ast.Global, ast.Nonlocal)
    own = [statement for statement in dead if not isinstance(statement, Function | ast.ClassDef)]
    if any(isinstance(node, binding) for statement in own for node in ast.walk(statement)):
        return dead
    return [ast.Pass()]


def shorten_docstrings(tree: ast.Module) -> None:
    """One character stays: Pyodide's C needs a docstring, and a dataclass would write its own."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | Function):
            match node.body:
                case [ast.Expr(ast.Constant(str()) as docstring), *_]:
                    docstring.value = "-"


def drop_annotations(tree: ast.Module) -> None:
    """Drops those of functions. A class keeps its own: pydantic and NamedTuple read them."""
    for node in ast.walk(tree):
        if isinstance(node, Function):
            node.returns = None
            for parameter in ast.walk(node.args):
                if isinstance(parameter, ast.arg):
                    parameter.annotation = None


def flatten_lines(code: CodeType) -> CodeType:
    """Puts all of a function on its first line, since line tables are a sixth of the download.

    With no table at all a line number would be None, which not every reader of one expects.
    """
    inner = (flatten_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    whole, rest = divmod(len(code.co_code) // 2, 8)
    # In CPython's format, 0xE8 + n and then 0 mean "n + 1 more instructions on the same line".
    table = bytes([0xEF, 0]) * whole + (bytes([0xE7 + rest, 0]) if rest else b"")
    return code.replace(co_consts=tuple(inner), co_linetable=table)

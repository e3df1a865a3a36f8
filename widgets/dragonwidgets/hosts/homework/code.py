"""What a cell's code defines and uses, found without running it."""

import ast
import re

from IPython.core.inputtransformer2 import TransformerManager

_DEFINED = re.compile(r"^(?:(?:def|class) +(\w+)|(\w+) *=(?!=))", re.MULTILINE)
_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def defined(source: str) -> set[str]:
    """The functions, classes and variables at its top level, even if it has a syntax error."""
    return {function or variable for function, variable in _DEFINED.findall(source)}


def parsed(source: str) -> ast.Module:
    """Empty, if it is not Python."""
    try:
        return ast.parse(TransformerManager().transform_cell(source))  # type: ignore[no-untyped-call]
    except (SyntaxError, ValueError, RecursionError, MemoryError, RuntimeError):
        return ast.Module([], [])


def bound(tree: ast.AST) -> set[str]:
    """The names that it binds, outside its functions and classes."""
    if isinstance(tree, ast.FunctionDef | ast.ClassDef):
        return {tree.name}
    if isinstance(tree, ast.alias):
        return {tree.asname or tree.name.partition(".")[0]}
    if isinstance(tree, ast.Name) and isinstance(tree.ctx, ast.Store):
        return {tree.id}
    return {name for child in ast.iter_child_nodes(tree) for name in bound(child)}


def called(tree: ast.AST) -> set[str]:
    calls = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {function.id for function in calls if isinstance(function, ast.Name)}


def definitions(source: str) -> list[ast.stmt]:
    """Its imports, functions, classes and constants: the statements that set nothing going."""
    return [
        statement
        for statement in parsed(source).body
        if isinstance(statement, _DEFINITIONS)
        or (
            isinstance(statement, ast.Assign)
            and not any(isinstance(node, ast.Call) for node in ast.walk(statement))
        )
    ]


def written(statements: list[ast.stmt]) -> str:
    return "\n".join(map(ast.unparse, statements))

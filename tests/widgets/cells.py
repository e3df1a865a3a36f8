"""Running a notebook's cells in this process, which is much quicker than in a kernel."""

import ast

import nbformat

from tests.browser.pages import OUR_PAGES


def code_cells(path):
    return [cell for cell in nbformat.from_dict(OUR_PAGES.notebook(path)).cells if cell.cell_type == "code"]


def run_cells(sources, names=None):
    """The value of each cell that ends with one. Each is displayed, so a broken display fails too."""
    names, shown = names or {"__name__": "__main__"}, []
    for source in sources:
        module = ast.parse(source)
        last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
        exec(compile(module, "<cell>", "exec"), names)
        value = last and eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
        if value is not None:
            for method in ("_repr_mimebundle_", "_repr_html_", "_repr_markdown_", "__repr__"):
                getattr(value, method, str)()
            shown.append(value)
    return shown

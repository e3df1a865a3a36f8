"""Voilà makes a Jinja environment for each visitor."""

from jinja2 import Environment, FileSystemLoader

from dragonwidgets.hosts.jupyter.rendering import compiled


def test_a_template_and_what_it_includes_are_compiled_once_until_edited(tmp_path):
    compilings = []

    class Counting(Environment):
        def compile(self, source, name, *rest):
            compilings.append(name)
            return super().compile(source, name, *rest)

    def visit(who):
        return compiled(Counting(loader=FileSystemLoader(tmp_path)), "page").render(who=who)

    (tmp_path / "page").write_text("{% include 'greeting' %}, {{ who }}")
    (tmp_path / "greeting").write_text("Hello")
    assert [visit("Ann"), visit("Bo")] == ["Hello, Ann", "Hello, Bo"]
    assert compilings == ["page", "greeting"]
    (tmp_path / "greeting").write_text("Welcome")
    assert visit("Cy") == "Welcome, Cy"

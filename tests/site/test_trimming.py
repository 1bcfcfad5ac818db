import ast
import sys

import pytest

from unshakable.site.compiler import trimming


def after(change, source, *arguments):
    tree = ast.parse(source)
    change(tree, *arguments)
    return ast.unparse(ast.fix_missing_locations(tree))


def test_only_branches_that_cannot_run_are_dropped():
    source = f"if sys.platform == {sys.platform!r}:\n    import a\nelse:\n    import b"
    assert after(trimming.drop_dead_branches, source) == source.replace("import b", "pass")
    unknown = "if sys.platform == 'win32' or wanted:\n    import a"
    assert after(trimming.drop_dead_branches, unknown) == unknown


def test_a_generator_stays_one():
    source = "def nothing():\n    if False:\n        yield"
    assert after(trimming.drop_dead_branches, source) == source


def test_annotations_go_only_where_nothing_reads_them():
    source = "class A:\n    a: int\n\n    def f(self, b: int, *c: str) -> int:\n        pass"
    bare = "class A:\n    a: int\n\n    def f(self, b, *c):\n        pass"
    assert after(trimming.drop_annotations, source) == bare


def test_a_traceback_names_the_first_line_of_its_function():
    source = "\ndef fail():\n" + "    a = 1\n" * 9 + "    return a / 0"
    module = {}
    exec(trimming.flatten_lines(compile(source, "rule.py", "exec")), module)
    with pytest.raises(ZeroDivisionError) as caught:
        module["fail"]()
    assert caught.tb.tb_next.tb_lineno == 2

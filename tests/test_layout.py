"""How the tests themselves are laid out."""

import ast
from pathlib import Path

TESTS = Path(__file__).parent


def imported_modules(file):
    """The modules that a file may be importing, as `from a import b` can mean `a.b`."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_nothing_imports_a_test_module():
    test_modules = {
        ".".join(file.relative_to(TESTS.parent).with_suffix("").parts) for file in TESTS.rglob("test_*.py")
    }
    assert "tests.test_layout" in test_modules
    importers = [
        f"{file.relative_to(TESTS)} imports {module}"
        for file in TESTS.rglob("*.py")
        for module in test_modules.intersection(imported_modules(file))
    ]
    assert importers == [], "move what they share to a plain module, or to a conftest.py"

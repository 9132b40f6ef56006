"""What the linters cannot see of the source's structure."""

import re
from collections import Counter

import grimp

from tests.support import ROOT


def test_no_module_imports_itself_by_way_of_others():
    """import-linter finds circles among the children of a package, but not those through the package itself."""
    # boggle/__init__.py names its subpackages for type checkers alone, and the kernel is imported from it.
    graph = grimp.build_graph("boggle", cache_dir=None, exclude_type_checking_imports=True)
    imports = [(module, other) for module in graph.modules for other in graph.find_modules_directly_imported_by(module)]
    assert len(imports) > 100
    assert [chain for module, other in imports if (chain := graph.find_shortest_chain(other, module))] == []


def test_no_class_name_stands_twice():
    sources = [path for path in (ROOT / "src/boggle").rglob("*.py") if "compat" not in path.parts]  # a handout's names
    names = Counter(name for path in sources for name in re.findall(r"^class (\w+)", path.read_text("utf-8"), re.M))
    assert len(names) > 200
    assert [name for name, count in names.items() if count > 1] == []

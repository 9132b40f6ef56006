"""import-linter finds circles among the children of a package, but not those through the package itself."""

import grimp


def test_no_module_imports_itself_by_way_of_others():
    # boggle/__init__.py names its subpackages for type checkers alone, and the kernel is imported from it.
    graph = grimp.build_graph("boggle", cache_dir=None, exclude_type_checking_imports=True)
    imports = [(module, other) for module in graph.modules for other in graph.find_modules_directly_imported_by(module)]
    assert len(imports) > 100
    assert [chain for module, other in imports if (chain := graph.find_shortest_chain(other, module))] == []

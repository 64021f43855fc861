import graphlib

import grimp


def test_no_module_imports_itself_by_way_of_others_not_even_for_types():
    graph = grimp.build_graph("uno_tui", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports)

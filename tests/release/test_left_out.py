from tools.release.left_out import UNUSED_MODULES, importers


def test_the_build_leaves_out_nothing_that_shipped_code_needs_on_any_system():
    needed = {
        (package, module)
        for package, module in importers("main", UNUSED_MODULES)
        if package not in UNUSED_MODULES[module].split()
    }
    assert needed == set()


def test_the_search_sees_what_only_macos_imports():
    assert ("plistlib", "xml") in importers("truststore._macos", {*UNUSED_MODULES, "xml"})

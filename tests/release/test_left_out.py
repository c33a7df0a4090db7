from tools.release.left_out import UNUSED_MODULES, importers

# A release has compiled searches. Only their sources import Cython.
LEFT_OUT = UNUSED_MODULES | {"cython": "game"}


def test_the_build_leaves_out_nothing_that_shipped_code_needs_on_any_system():
    needed = {
        (package, module)
        for package, module in importers("main", LEFT_OUT)
        if package not in LEFT_OUT[module].split()
    }
    assert needed == set()


def test_the_search_sees_what_only_macos_imports():
    assert ("plistlib", "xml") in importers("truststore._macos", {*LEFT_OUT, "xml"})

from game.publish.web.bytecode import reachable

LIBRARY = {
    "early.py": b"def later():\n    import helper, doctest",
    "helper.py": b"try:\n    import fast\nexcept ImportError:\n    import slow",
    "slow.py": b"",
    "shapes/__init__.py": b"",
    "shapes/round.py": b"from . import maths\nfrom .flat.square import side",
    "shapes/maths.py": b"",
    "shapes/flat/__init__.py": b"",
    "shapes/flat/square.py": b"",
    "shapes/unused.py": b"",
    "doctest.py": b"import pdb",
    "pdb.py": b"",
}


def kept_for(source):
    return reachable({"game/app.py": source}, LIBRARY)


def test_imports_in_functions_and_fallbacks_are_followed_but_not_self_tests():
    source = b"class Menu:\n    def open(self):\n        import early"
    assert kept_for(source) == {"early.py", "helper.py", "slow.py"}


def test_a_package_keeps_only_the_modules_that_are_named():
    assert kept_for(b"from shapes import round") == {
        *("shapes/__init__.py", "shapes/round.py", "shapes/maths.py"),
        *("shapes/flat/__init__.py", "shapes/flat/square.py"),
    }


def test_whatever_the_game_imports_is_kept_with_what_it_needs():
    assert kept_for(b"import doctest") == {"doctest.py", "pdb.py"}

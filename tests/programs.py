import pytest

from tools.programs import PROGRAMS, find


def need(name):
    """The path of a program in tools/programs.py. Without it the test is skipped, which fails CI."""
    return find(name) or pytest.skip(f"needs {PROGRAMS[name].title}")

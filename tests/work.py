"""Measures work in function calls, which are the same on a slow machine and a fast one."""

import sys


class Work:
    def __init__(self):
        self.calls = 0

    def __enter__(self):
        sys.setprofile(self._note)
        return self

    def __exit__(self, *_):
        sys.setprofile(None)

    def _note(self, frame, event, argument):
        self.calls += event in ("call", "c_call")

"""The observed game, which sends itself SIGKILL before the KILL_AT-th system call of its storage.

It prints "saved" whenever a change has been stored in full.
"""

import os
import runpy
import signal
import sys
from itertools import count
from pathlib import Path

from game.saves.save_store import SaveStore

KILL_AT = int(os.environ["KILL_AT"])
calls = count(1)
real_change = SaveStore.change


def watch(_frame, event, function):
    touches_files = event == "c_call" and function.__name__ in (
        *("open", "read", "write", "flush", "fsync", "replace", "close", "__exit__", "flock"),
    )
    if touches_files and next(calls) == KILL_AT:
        os.kill(os.getpid(), signal.SIGKILL)


def change(store, change):
    sys.setprofile(watch)
    real_change(store, change)
    sys.setprofile(None)
    print("saved", flush=True)


SaveStore.change = change
runpy.run_path(str(Path(__file__).with_name("observed.py")))

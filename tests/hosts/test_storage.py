import os
import subprocess
import sys

import pytest

from game.hosts.pygame.storage import FileStorage
from game.paths import ROOT

# Kills a writer before or after its first call into C, then its second, and so on until one finishes.
KILL_EVERYWHERE = """
import itertools, os, signal, sys
from game.hosts.pygame.storage import FileStorage

OLD, NEW = "old" * 9000, "new" * 5000
for moment in itertools.count():
    FileStorage().write("save", OLD)
    if os.fork() == 0:
        storage, moments = FileStorage(), itertools.count()
        def die(frame, event, _arg):
            in_lock = "filelock" in frame.f_code.co_filename
            if event.startswith("c_") and not in_lock and next(moments) == moment:
                os.kill(os.getpid(), signal.SIGKILL)
        sys.setprofile(die)
        storage.write("save", NEW)
        sys.setprofile(None)
        os._exit(0)
    killed = os.WIFSIGNALED(os.wait()[1])
    print({OLD: "old", NEW: "new"}.get(FileStorage().read("save"), "damaged"), flush=True)
    if not killed:
        break
"""
ADD_LETTERS = """
import sys, time
from game.hosts.pygame.storage import FileStorage

storage = FileStorage()
print(flush=True)
input()
for _ in range(20):
    with storage.lock():
        text = storage.read("save") or ""
        time.sleep(0.002)
        storage.write("save", text + sys.argv[1])
"""


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("RAINHOP_DATA", str(tmp_path / "not" / "made" / "yet"))
    return tmp_path / "not" / "made" / "yet"


def test_text_is_kept_exactly_for_the_next_visit():
    assert FileStorage().read("save") is None
    FileStorage().write("save", "Cóc kiện Trời\r\n\n")
    assert FileStorage().read("save") == "Cóc kiện Trời\r\n\n"


def test_a_damaged_file_can_be_set_aside_byte_for_byte(folder):
    folder.mkdir(parents=True)
    (folder / "save.txt").write_bytes(b"\xff\x00\xc3")
    storage = FileStorage()
    storage.write("aside", storage.read("save"))
    assert (folder / "aside.txt").read_bytes() == b"\xff\x00\xc3"


def test_a_removed_key_is_gone_and_can_be_removed_again():
    FileStorage().write("save", "text")
    for _ in range(2):
        FileStorage().remove("save")
    assert FileStorage().read("save") is None


def test_blocked_storage_raises_os_error_only_when_used(tmp_path):
    (tmp_path / "not").write_text("a file in the folder's way")
    storage = FileStorage()
    with pytest.raises(OSError, match="not"):
        storage.write("save", "text")


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
def test_a_kill_at_any_point_of_a_write_leaves_the_old_text_or_the_new():
    left = subprocess.check_output([sys.executable, "-c", KILL_EVERYWHERE], cwd=ROOT, text=True).split()
    assert set(left[:-1]) == {"old", "new"}
    assert left[-1] == "new"


def test_two_processes_under_the_lock_lose_nothing():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [
        subprocess.Popen([sys.executable, "-c", ADD_LETTERS, letter], cwd=ROOT, **pipes) for letter in "ab"
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert sorted(FileStorage().read("save")) == ["a"] * 20 + ["b"] * 20

"""run.py, beside a .venv whose programs only note how they were called."""

import os
import shutil
import subprocess
import sys

import pytest

from game.paths import ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in programs are shell scripts")


@pytest.fixture
def clone(tmp_path):
    (tmp_path / "Đặng Nguyễn/.venv/bin").mkdir(parents=True)
    return tmp_path / "Đặng Nguyễn"


@pytest.fixture
def run(clone):
    shutil.copy(ROOT / "run.py", clone)
    (clone / "pyproject.toml").write_text("first")
    for name, status in (("python", "${PIP_STATUS:-0}"), ("pip", 0), ("rainhop", 3)):
        (clone / ".venv/bin" / name).write_text(f'#!/bin/sh\necho {name} "$@"\nexit {status}\n')
        (clone / ".venv/bin" / name).chmod(0o755)

    def run(*arguments, **environment):
        command = [sys.executable, clone / "run.py", *arguments]
        return subprocess.run(command, env={"PATH": "", **environment}, capture_output=True, text=True)

    return run


def test_a_command_keeps_its_own_output_and_exit_status(run):
    done = run("trace", "1-1")
    assert (done.stdout, done.returncode) == ("rainhop trace 1-1\n", 3)


def test_it_installs_only_when_something_more_is_needed(run, clone):
    assert run().stderr.endswith("--editable .\n")
    assert run("web").stderr == ""
    assert run("build", "--desktop").stderr.endswith("--editable .[desktop]\n")
    assert run("build", "--desktop").stderr == run().stderr == ""
    assert run("assets").stderr.endswith("--editable .[dev]\n")
    assert run().stderr == ""
    (clone / "pyproject.toml").write_text("second")
    assert run().stderr.endswith("--editable .\n")


def test_a_failed_install_is_tried_again(run):
    done = run(PIP_STATUS="1")
    assert (done.stdout, done.returncode) == ("", 1)
    assert "--editable" in run().stderr


def test_the_link_to_the_clone_reads_the_same_in_any_code_page(run, clone):
    link = clone / ".venv/lib/python3.11/site-packages/_rainhop.pth"
    link.parent.mkdir(parents=True)
    link.write_text(str(clone), "utf-8")  # as pip leaves it
    run()
    assert link.read_bytes().isascii()
    code = "import site, sys; site.addsitedir(sys.argv[1]); import run"
    assert subprocess.call([sys.executable, "-IS", "-c", code, link.parent]) == 0


@pytest.mark.parametrize("command", ["assets", "sheet", "bench"])
def test_a_command_that_needs_the_dev_extra_gets_it(run, command):
    assert run(command).stderr.endswith("--editable .[dev]\n")

"""`python run.py test` on machines that lack things. Shell scripts stand in for their programs."""

import os
import shutil
import sys

import pytest

from tools import checks, programs

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in programs are shell scripts")

APT_CACHE = """case $2 in
  nodejs) echo "  Candidate: $NODE";;
  webkit2gtk-driver) echo "  Candidate: (none)";;
  *) echo "  Candidate: 1:2.3";;
esac"""


class Machine:
    """Bare Debian 12, as root."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch = folder, monkeypatch
        (folder / "env").symlink_to(shutil.which("env"))
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setenv("NODE", "18.20.4+dfsg-1")
        monkeypatch.delenv("CI", raising=False)
        monkeypatch.setattr(os, "geteuid", lambda: 0)
        self.runs(ID="debian")
        self.has("dpkg-query", "echo libxi6 install ok installed; echo libxss1 deinstall ok config-files")
        self.has("apt-cache", APT_CACHE)
        self.has("apt-get", f'echo "$@" >> {folder}/log')
        self.has("sudo", f'echo sudo >> {folder}/log; exec "$@"')

    def runs(self, **release):
        self.monkeypatch.setattr(programs.platform, "freedesktop_os_release", lambda: release)

    def has(self, name, script=""):
        (self.folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / name).chmod(0o755)

    def has_a_user(self, terminal, answer=None):
        self.monkeypatch.setattr(os, "geteuid", lambda: 1000)
        self.monkeypatch.setattr(sys.stdin, "isatty", lambda: terminal)
        self.monkeypatch.setattr("builtins.input", lambda _: answer or pytest.fail("it asked"))

    def install(self, agreed=False):
        """The words that sudo and apt-get were given."""
        (self.folder / "log").write_text("")
        programs.install_with_apt(agreed)
        return set((self.folder / "log").read_text().split())


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


def test_root_installs_what_is_missing_and_apt_offers(machine):
    machine.has("xdotool")
    words = machine.install()
    assert {"update", "chromium", "firefox-esr", "tiled", "xvfb", "libxss1"} <= words
    assert not {"sudo", "xdotool", "libxi6", "webkit2gtk-driver"} & words


@pytest.mark.parametrize(
    ("terminal", "answer", "agreed", "installs"),
    [
        (True, "y", False, True),
        (True, " ", False, False),
        (False, None, False, False),
        (False, None, True, True),
    ],
)
def test_anyone_else_must_agree(machine, capsys, terminal, answer, agreed, installs):
    machine.has_a_user(terminal, answer)
    words = machine.install(agreed)
    assert {"sudo", "tiled"} <= words if installs else words == set()
    assert "tiled" in capsys.readouterr().out


def test_ubuntus_snap_browsers_are_neither_used_nor_installed(machine):
    machine.runs(ID="linuxmint", ID_LIKE="ubuntu debian")
    machine.has("firefox", 'exec /snap/bin/firefox "$@"')
    machine.has("snap")
    (machine.folder / "chromium").symlink_to("snap")
    assert programs.find("firefox-esr") is programs.find("chromium") is None
    assert machine.install() & {"tiled", "chromium", "firefox-esr"} == {"tiled"}
    machine.has("google-chrome")
    assert programs.find("chromium").endswith("google-chrome")


def test_other_systems_are_left_alone(machine):
    machine.runs(ID="fedora")
    assert machine.install() == set()


def test_debians_own_python_gets_its_venv_module(machine, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", "/usr")
    monkeypatch.setattr(programs, "find_spec", lambda _: None)
    assert f"python3.{sys.version_info.minor}-venv" in machine.install()


def test_node_must_be_new_enough_and_have_npm(machine, monkeypatch):
    machine.has("node", "echo v22.1.0")
    assert programs.find("node") is None
    machine.has("npm")
    assert programs.find("node")
    machine.has("node", "echo v18.20.4")
    assert programs.find("node") is None
    assert "npm" not in machine.install()
    monkeypatch.setenv("NODE", "20.19.2+dfsg-1")
    assert "npm" in machine.install()


@pytest.fixture
def project(machine, monkeypatch):
    """Its checks pass, and its one test needs Tiled."""
    for name in ("ruff", "mypy", "lint-imports"):
        machine.has(name)
    machine.has("pytest", f'PYTHONPATH="{checks.ROOT}" exec "{sys.executable}" -m pytest "$@" -n 0')
    (machine.folder / "test_it.py").write_text("from tests.programs import need\ndef test(): need('tiled')")
    monkeypatch.setattr(checks, "ROOT", machine.folder)


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_it_ends_by_naming_what_it_skipped_and_in_ci_that_fails(project, monkeypatch, capsys, ci, status):
    monkeypatch.setenv("CI", ci)
    assert checks.check_everything() == status
    assert capsys.readouterr().out.splitlines()[-3:] == [
        "Skipped:",
        "  the JavaScript checks: needs Node.js 20 or later, with npm",
        "  1 of the tests: needs Tiled",
    ]


def test_a_failed_check_is_named(project, machine, capsys):
    machine.has("mypy", "exit 1")
    assert checks.check_everything() == 1
    assert "Failed: mypy\n" in capsys.readouterr().out

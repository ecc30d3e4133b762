"""Sets Rainhop up in .venv, when needed, and runs it. Needs only Python.

python run.py              play on the desktop
python run.py web          play in a browser
python run.py COMMAND ...  any other rainhop command; --help lists them
python run.py test         every check and test
python run.py test ARG ... pytest alone, with these arguments
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
STAMP = VENV / "rainhop-installed"
OLDEST_PYTHON = (3, 11)
NEED_DEV_EXTRA = ("test", "assets", "sheet", "bench")

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
TEST_PROGRAMS = {
    "npm": "Node 20 or later, with npm: https://nodejs.org",
    "tiled": "Tiled, on the PATH (Debian: apt install tiled): https://www.mapeditor.org",
}
LINUX_TEST_PROGRAMS = {
    "Xvfb": "Xvfb (Debian: apt install xvfb)",
    "xdotool": "xdotool (Debian: apt install xdotool)",
    "firefox-esr": "Firefox (Debian: apt install firefox-esr)",
    "objdump": "objdump, for PyInstaller (Debian: apt install binutils)",
    "setxkbmap": "setxkbmap (Debian: apt install x11-xkb-utils)",
}


def script(name: str) -> Path:
    return SCRIPTS / (f"{name}.exe" if os.name == "nt" else name)


def say(message: str) -> None:
    """On standard error, since standard output may be a trace that a script is reading."""
    print(message, file=sys.stderr, flush=True)


def set_up(command: list[str | Path], failure: str) -> None:
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(failure)


def install(target: str) -> None:
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    usable = script("python").exists() and script("pip").exists()
    installed = STAMP.read_text().split() if usable and STAMP.exists() else []
    if project in installed and (target in (".", *installed) or ".[dev]" in installed):
        return
    say("Installing into .venv. This happens once.")
    if not usable:
        set_up(
            [sys.executable, "-m", "venv", VENV], "Could not make .venv (Debian: apt install python3-venv)."
        )
    pip: list[str | Path] = [script("python"), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    set_up([*pip, "install", "--editable", target], "Could not install the dependencies: see above.")
    STAMP.write_text(f"{project} {target}\n")


def require_test_programs() -> None:
    programs = {**TEST_PROGRAMS, **(LINUX_TEST_PROGRAMS if sys.platform == "linux" else {})}
    missing = [advice for program, advice in programs.items() if not shutil.which(program)]
    if not any(map(shutil.which, CHROMIUM_NAMES)):  # not fatal: Playwright may have its own
        say(
            "The browser tests need Chromium: `apt install chromium` on Debian, "
            f"or `{script('playwright')} install chromium` anywhere."
        )
    if missing:
        sys.exit("\n  ".join(["The tests need these. Install them and run this again:", *missing]))


def check_everything() -> int:
    npm = shutil.which("npm") or "npm"  # on Windows it is npm.cmd
    checks: dict[str, list[str | Path]] = {
        "ruff check": [script("ruff"), "check"],
        "ruff format": [script("ruff"), "format", "--check"],
        "mypy": [script("mypy")],
        "lint-imports": [script("lint-imports")],
        "npm ci": [npm, "ci", "--no-audit", "--no-fund"],
        "npm run check": [npm, "run", "check"],
        "pytest": [script("pytest")],
    }
    failed = []
    for name, command in checks.items():
        say(f"\n== {name}")
        if subprocess.call(command, cwd=ROOT / "web" if command[0] == npm else ROOT):
            failed.append(name)
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


def hand_over(program: Path, arguments: list[str]) -> int:
    if os.name == "posix":  # so that signals reach the program itself
        os.execv(program, [str(program), *arguments])
    return subprocess.call([str(program), *arguments])


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Rainhop needs Python {}.{} or later: https://www.python.org".format(*OLDEST_PYTHON))
    command = arguments[0] if arguments else None
    if arguments == ["test"]:
        require_test_programs()
    install(".[dev]" if command in NEED_DEV_EXTRA else ".[desktop]" if "--desktop" in arguments else ".")
    if arguments == ["test"]:
        return check_everything()
    if command == "test":
        return hand_over(script("pytest"), arguments[1:])
    return hand_over(script("rainhop"), arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

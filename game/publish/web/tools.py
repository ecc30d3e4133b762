"""The programs that the build runs, and the npm packages that it keeps in the user's cache."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from game.paths import WEB
from game.publish.errors import PublishError

OLDEST_NODE = 20
GET_NODE = f"The web build needs Node.js {OLDEST_NODE} or later, with npm: install it from https://nodejs.org"
NPM_PROJECT = ("package.json", "package-lock.json", "compile.js")


def run(doing: str, command: list[str | Path], folder: Path) -> str:
    """Run a program quietly, and return what it printed."""
    utf8 = os.environ | {"PYTHONIOENCODING": "utf-8"}  # pygbag prints paths, which a code page may not hold
    result = subprocess.run(
        command, cwd=folder, env=utf8, capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode:
        last_lines = (result.stderr.strip() or result.stdout.strip()).splitlines()[-15:]
        raise PublishError("\n".join([f"{doing} failed:", *last_lines]))
    return result.stdout


def node_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise PublishError(f"{name} was not found. {GET_NODE}")
    return path


def npm_project() -> Path:
    """A folder with compile.js and the locked packages, installed on first use."""
    version = run("Starting Node.js", [node_program("node"), "--version"], WEB).strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise PublishError(f"This is Node.js {version}. {GET_NODE}")

    digest = hashlib.sha256(b"".join((WEB / name).read_bytes() for name in NPM_PROJECT)).hexdigest()
    project = user_cache_path("rainhop", ensure_exists=True) / f"npm-{digest[:12]}"
    if not project.is_dir():
        _install(project)
    return project


def _install(project: Path) -> None:
    """Install beside the final place and then rename, so that a broken download is never trusted."""
    with TemporaryDirectory(dir=project.parent) as scratch:
        draft = Path(scratch, "npm")
        draft.mkdir()
        for name in NPM_PROJECT:
            shutil.copyfile(WEB / name, draft / name)
        options = ["--omit=dev", "--ignore-scripts", "--no-audit"]
        run("Fetching Pyodide with npm", [node_program("npm"), "ci", *options], draft)
        if not project.is_dir():  # another build may have finished first
            draft.rename(project)

"""Runs every check and test, for `python run.py test`. The programs of .venv must be first on the PATH."""

import os
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from tools.programs import PROGRAMS, find

ROOT = Path(__file__).parent.parent
PYTHON_CHECKS = ("ruff check", "ruff format --check", "mypy", "lint-imports")
WEB_CHECKS = ("npm ci --no-audit --no-fund", "npm run check")
# A file's tests stay on one core, so that its fixtures are built once. The slow browser tests start first.
PYTEST = "pytest --numprocesses auto --dist loadfile --no-loadscope-reorder"


def check_everything() -> int:
    failed = [command for command in PYTHON_CHECKS if not _passes(command, ROOT)]
    skipped = []
    if find("node"):
        failed += [command for command in WEB_CHECKS if not _passes(command, ROOT / "web")]
    else:
        skipped.append(f"the JavaScript checks: needs {PROGRAMS['node'].title}")
    with TemporaryDirectory() as scratch:
        report = Path(scratch, "report.xml")
        if not _passes(PYTEST, ROOT, f"--junitxml={report}"):
            failed.append("pytest")
        skipped += _skipped_tests(report) if report.exists() else []

    if skipped and os.environ.get("CI", "").lower() not in ("", "0", "false"):
        failed.append("in CI nothing may be skipped")
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nEvery check that ran passed.")
    print("\n  ".join(["Skipped:", *skipped]) if skipped else "Nothing was skipped.")
    return 1 if failed else 0


def _passes(command: str, folder: Path, *more: str) -> bool:
    print(f"\n== {command}", flush=True)
    program, *arguments = command.split()
    path = shutil.which(program) or program  # on Windows, npm is npm.cmd
    return subprocess.call([path, *arguments, *more], cwd=folder) == 0


def _skipped_tests(report: Path) -> list[str]:
    reasons = Counter(skip.get("message") for skip in ElementTree.parse(report).iter("skipped"))
    return [f"{count} of the tests: {reason}" for reason, count in reasons.items()]

"""The one web build that every test of a run shares."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from filelock import FileLock

from game.cli.build import build
from tests.programs import need


def built_site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The site's folder. Its upload is beside it, as site.zip."""
    need("node")
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:  # each worker's folder is inside the run's
        folder = folder.parent
    site = folder / "web" / "site"
    with FileLock(folder / "web.lock"):
        if not site.with_suffix(".zip").exists():
            result = CliRunner().invoke(build, ["--out", str(site)], catch_exceptions=False)
            assert result.exit_code == 0, result.output
    return site

"""The one web build that every test of a run shares."""

from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli.build import build


def built_site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The site's folder. Its upload is beside it, as site.zip."""
    return _build(tmp_path_factory.getbasetemp() / "web" / "site")


@cache
def _build(site: Path) -> Path:
    result = CliRunner().invoke(build, ["--out", str(site)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return site

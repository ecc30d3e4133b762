"""A copy of the project that has been worked in, for testing what is packed from it."""

import shutil
import subprocess

from game.paths import ROOT

LITTER = [
    *(".venv/lib/junk.py", "web/node_modules/junk.js", "build/site/index.html", ".hypothesis/junk"),
    *("assets/audio/music/title-pygbag.ogg", "game/hosts/pygame/speaker-pygbag.py"),
]


def run(*command, cwd, **options):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def used_clone(tmp_path_factory):
    clone = tmp_path_factory.mktemp("checkout") / "rainhop"
    unwanted = shutil.ignore_patterns(".git", ".venv", "node_modules", "build", ".*_cache", "__pycache__")
    shutil.copytree(ROOT, clone, ignore=unwanted)
    for name in LITTER:
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        (clone / name).write_text("litter")
    return clone

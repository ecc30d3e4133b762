"""`python run.py pygbag`: runs pygbag on a copy of the game that holds our pinned pytmx.

pygbag's runtime fetches the newest pytmx unless it finds one in the archive. Working on a copy also keeps
pygbag from rewriting the clone's files.
"""

import shutil
import subprocess
import sys

from game.paths import ROOT
from game.publish.web.packing import read_files, read_folder, write_folder
from game.publish.web.shipped import pytmx_source

APP = ROOT / "build" / "rainhop"  # pygbag names its archive after the folder


def main(options: list[str]) -> int:
    shutil.rmtree(APP, ignore_errors=True)
    for pattern in ("main.py", "LICENSE", "game/**/*", "assets/**/*"):
        write_folder(APP, read_folder(ROOT, pattern))
    write_folder(APP, read_files(pytmx_source()))
    return subprocess.call([sys.executable, "-m", "pygbag", "--no_opt", *options, APP], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

# PyInstaller runs this beside main.py and assets/. Its arguments are the folder that holds the game package,
# and the program's name.
import sys

NAME = sys.argv[2]
ICON = None if sys.platform == "linux" else "assets/art/icon.png"
# Libraries import these if they are there. The game uses none.
UNUSED = [
    *("numpy", "PIL", "setuptools", "pkg_resources", "tkinter", "readline"),
    *("ssl", "_hashlib", "sqlite3", "bz2", "lzma"),
]
# The player's graphics driver needs the player's own, which may be newer than ours.
LEFT_TO_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so")

found = Analysis(
    ["main.py"],
    pathex=[sys.argv[1]],
    datas=[("assets", "assets")],
    excludes=UNUSED,
    module_collection_mode={"pytmx": "py", "pygame": "py"},  # LGPL: a player may replace them
)
binaries = [entry for entry in found.binaries if not entry[0].startswith(LEFT_TO_THE_SYSTEM)]
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, console=False, icon=ICON)
folder = COLLECT(program, binaries, found.datas, name=NAME)
BUNDLE(folder, name=f"{NAME}.app", icon=ICON)  # does nothing but on macOS

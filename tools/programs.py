"""Finds the programs that the tests drive, and installs them on Debian and Ubuntu.

run.py imports this before .venv exists, so it uses only the standard library.
"""

import os
import platform
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

OLDEST_NODE = 20


class Program(NamedTuple):
    title: str
    package: str  # Debian's
    other_names: tuple[str, ...] = ()


PROGRAMS = {
    "chromium": Program("Chromium", "chromium", ("chromium-browser", "google-chrome")),
    "firefox-esr": Program("Firefox", "firefox-esr", ("firefox",)),
    "WebKitWebDriver": Program("WebKit's driver", "webkit2gtk-driver"),
    "node": Program(f"Node.js {OLDEST_NODE} or later, with npm", "npm"),
    "tiled": Program("Tiled", "tiled"),
    "tmxrasterizer": Program("Tiled", "tiled"),
    "Xvfb": Program("Xvfb", "xvfb"),
    "xdotool": Program("xdotool", "xdotool"),
    "setxkbmap": Program("setxkbmap", "x11-xkb-utils"),
    "openbox": Program("the Openbox window manager", "openbox"),
    "objdump": Program("objdump, for PyInstaller", "binutils"),
}
# Ubuntu has these only as snaps, which cannot read the tests' temporary folders.
SNAPS = {"chromium", "firefox-esr"}
# SDL and the browsers load these as they run, so no package depends on them.
LIBRARIES = (
    *("libxcursor1", "libxext6", "libxfixes3", "libxi6", "libxrandr2", "libxss1"),
    *("fontconfig", "fonts-dejavu-core", "gstreamer1.0-plugins-base", "gstreamer1.0-plugins-good"),
)


def find(name: str) -> str | None:
    """The program's path, if the tests can use it."""
    paths = filter(None, map(shutil.which, (name, *PROGRAMS[name].other_names)))
    path = next((path for path in paths if not _is_snap(Path(path))), None)
    if path and name == "node" and not (shutil.which("npm") and _is_new_node(_output(path, "--version"))):
        return None
    return path


def distributions() -> list[str]:
    """This Linux and those that it is based on, such as ["ubuntu", "debian"]."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return [release["ID"], *release.get("ID_LIKE", "").split()]


def install_with_apt(agreed: bool) -> None:
    """Install what is missing. If that is refused or fails, the tests that need it are skipped."""
    if not {"debian", "ubuntu"} & set(distributions()) or not (packages := _missing_packages()):
        return
    is_root = os.geteuid() == 0
    print(f"The tests need these packages: {' '.join(packages)}", flush=True)
    if not is_root and not (shutil.which("sudo") and (agreed or _ask("Install them with sudo apt-get?"))):
        print("Going on without them. `python run.py test --install` installs them with sudo.", flush=True)
        return
    apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.call([*apt, "update"])
    if offered := [package for package in packages if _is_offered(package)]:
        subprocess.call([*apt, "install", "--no-install-recommends", *offered], stdout=subprocess.DEVNULL)


def _missing_packages() -> list[str]:
    wanted = list(LIBRARIES)
    if sys.base_prefix == "/usr":  # Debian's own Python comes in parts
        python = "python{}.{}".format(*sys.version_info)
        wanted += [f"lib{python}"] if find_spec("ensurepip") else [f"lib{python}", f"{python}-venv"]
    installed = _output("dpkg-query", "--show", "--showformat=${Package} ${Provides} ${Status}\n")
    present = {
        word for line in installed.splitlines() if line.endswith(" installed") for word in line.split()
    }
    names = PROGRAMS.keys() - SNAPS if "ubuntu" in distributions() else PROGRAMS.keys()
    return sorted({*wanted} - present | {PROGRAMS[name].package for name in names if not find(name)})


def _is_offered(package: str) -> bool:
    """One package that apt does not know would stop it from installing any."""
    policy = _output("env", "LC_ALL=C", "apt-cache", "policy", "nodejs" if package == "npm" else package)
    version = re.search(r"Candidate: (\d\S*)", policy)
    return version is not None and (package != "npm" or _is_new_node(version[1]))


def _ask(question: str) -> bool:
    try:
        return sys.stdin.isatty() and input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def _is_snap(path: Path) -> bool:
    """A snap starts through a link to `snap`, or through a short script that names /snap/bin."""
    return path.resolve().name == "snap" or (path.stat().st_size < 9999 and b"/snap/bin" in path.read_bytes())


def _is_new_node(version: str) -> bool:
    major = re.match(r"v?(\d+)", version)
    return major is not None and int(major[1]) >= OLDEST_NODE


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout

"""The licences/ folder of a bundle."""

import platform
import re
import tomllib
from importlib import metadata
from pathlib import Path
from string import Template

from game.publish.web.notices import licence_text, makers_notice
from game.publish.web.packing import Files

HERE = Path(__file__).parent
LIBRARIES: dict[str, dict[str, str]] = tomllib.loads((HERE / "libraries.toml").read_text("utf-8"))
WITH_THEIR_OWN_TEXT = ("filelock", "platformdirs", "pyinstaller")
# Python's extension modules are lib-less .so files or .pyd files, and belong to their packages.
NATIVE_LIBRARY = re.compile(r"(?!(lib)?python)(lib.*\.so[.\d]*|.*\.dll|.*\.dylib)", re.IGNORECASE)


def notices(bundle: Path, packages: Path) -> Files:
    summary = Template((HERE / "NOTICES.txt").read_text("utf-8")).substitute(
        python=platform.python_version(), pygame=metadata.version("pygame-ce")
    )
    held = {_library_of(name) for name in _native_files(bundle)}
    for name, library in LIBRARIES.items():
        if name in held:
            summary += "\n{}\n  {licence}.txt\n  Copyright {copyright}\n  Source: {source}\n".format(
                name, **library
            )
    files = {"NOTICES.txt": (makers_notice() + summary).encode()}
    for name in set(re.findall(r"([\w.-]+)\.txt", summary)):
        files[f"{name}.txt"] = (
            _own_text(name) if name in WITH_THEIR_OWN_TEXT else licence_text(packages, name)
        )
    return {f"licences/{name}": data for name, data in files.items()}


def unlisted_libraries(bundle: Path) -> list[str]:
    """Files that libraries.toml does not know: each platform's Python and pygame-ce bring their own."""
    return sorted(name for name in _native_files(bundle) if _library_of(name) is None)


def _native_files(bundle: Path) -> set[str]:
    return {path.name for path in bundle.rglob("*") if NATIVE_LIBRARY.fullmatch(path.name)}


def _library_of(file: str) -> str | None:
    stem = file.lower().removeprefix("lib")
    return next((name for name, library in LIBRARIES.items() if re.match(library["files"], stem)), None)


def _own_text(package: str) -> bytes:
    return b"\n".join(
        file.read_binary() for file in metadata.files(package) or () if "licenses" in file.parts
    )

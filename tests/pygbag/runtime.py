"""Imitates what pygbag 0.9.3's runtime can import. As a script, it plays the archive under that limit.

runtime-modules.txt lists the runtime's standard library files (CPython 3.12), as its loader names them.
C modules and frozen ones, such as `os`, are not files.
"""

import asyncio  # before the limit, since the runtime has an asyncio of its own
import sys
from importlib.machinery import FrozenImporter, PathFinder
from pathlib import Path

LISTING = Path(__file__).with_name("runtime-modules.txt").read_text().split()
FILES = {path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in LISTING}
# Later Pythons split these out of modules that the runtime has whole.
NEWER = {
    "_ast_unparse",
    "_colorize",
    "_opcode_metadata",
    "_py_warnings",
    "annotationlib",
    "compression",
    "pathlib",
}


def lacks(module):
    """Whether this is a file of the standard library that the runtime does not have."""
    package = module.partition(".")[0]
    if package not in sys.stdlib_module_names or module in FILES or FrozenImporter.find_spec(module):
        return False
    spec = PathFinder.find_spec(package)
    return bool(spec) and spec.origin.endswith(".py") and not module.startswith(("os.", "zipfile."))


class Runtime:
    @staticmethod
    def find_spec(module, *_):
        package = module.partition(".")[0]
        if package in ("game", "pygame", "pytmx") or (package in NEWER and sys.version_info >= (3, 13)):
            return
        if lacks(module) or package not in sys.stdlib_module_names:
            raise ModuleNotFoundError(f"pygbag's runtime has no {module}", name=module)


class Page:
    """Any object of the page. It is false, as a missing one is."""

    def eval(self, script):
        return "[512, 288, 1, false]"  # only the window's measures are read

    def __getattr__(self, name):
        return self

    def __call__(self, *arguments):
        return self

    def __bool__(self):
        return False

    def __iter__(self):
        return iter(())


def play(modules):
    """Start main.py, press Enter until a level has been played a little, and import `modules`."""
    import platform
    import runpy

    import pygame

    sys.platform, platform.window = "emscripten", Page()
    from game.hosts.pygame.host import PygameHost

    states, next_frame = [], PygameHost.next_frame

    async def pressing_enter(host, frame):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, scancode=pygame.KSCAN_RETURN, key=pygame.K_RETURN))
        await next_frame(host, frame)
        await asyncio.sleep(0.01)
        if states[-1]()["screen"] == "play" and states[-1]()["step"]:
            host.speaker.play("jump", 1.5)
            for module in modules:
                __import__(module)
            print("played")
            sys.exit()

    PygameHost.publish, PygameHost.next_frame = lambda _, state, *__: states.append(state), pressing_enter
    runpy.run_path("main.py", run_name="__main__")


if __name__ == "__main__":
    sys.path[:0] = [".", sys.argv[1]]
    sys.modules["numpy"] = None  # pygame looks for it
    sys.meta_path.insert(0, Runtime)
    play(sys.argv[2:])

"""What the game asks of a host, and what a host tells the game."""

from array import array
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, TypeAlias, get_args

# The least of a level that play shows. game/view/viewport.py fits the view to a window.
VIEW_WIDTH = 512
VIEW_HEIGHT = 288

# A draw list is flat, so that it crosses to JavaScript in one piece. Each rectangle is DRAW_SIZE numbers:
# image, source x, y, width, height, target x, y, width, height, mirrored (0 or 1), opacity (0 to OPAQUE).
# A target's size is a whole multiple of its source's, since hosts disagree on any other scaling.
# Only the editor, zoomed out, draws smaller than the source, where the exact pixels do not matter.
DrawList: TypeAlias = "array[int]"
DRAW_SIZE = 11
OPAQUE = 255
# Two image numbers are commands. After ENTER_BOX, drawing is cut to its target rectangle, and its source
# x, y is added to every place. LEAVE_BOX undoes the latest of them. Boxes may nest.
ENTER_BOX, LEAVE_BOX = -1, -2


class Window(NamedTuple):
    """Lengths are CSS pixels or, on the desktop, the units that the mouse moves in."""

    width: float = 2 * VIEW_WIDTH
    height: float = 2 * VIEW_HEIGHT
    pixel_ratio: float = 1.0  # device pixels to one of those
    insets: tuple[float, float, float, float] = (0, 0, 0, 0)  # notches and bars: top, right, bottom, left
    touch: bool = False  # whether fingers are its main pointer


ButtonKind: TypeAlias = Literal["down", "up", "stick", "joystick", "axis"]
PointerKind: TypeAlias = Literal["pointer_down", "pointer_move", "pointer_up", "pointer_cancel", "wheel"]
POINTER_KINDS = get_args(PointerKind)


Report: TypeAlias = Literal["folder", "unreadable", "copied", "not_copied", "hidden", "typed"]
MIDDLE_BUTTON, RIGHT_BUTTON = -1, -2  # of the mouse, as pointers


class Input(NamedTuple):
    """One thing that the player did.

    down, up  `name` is a key's position as the web names it (KeyA, ArrowLeft), a pad's button
              (PadSouth, PadEast, PadWest, PadNorth, PadL1, PadR1, PadL2, PadR2, PadBack, PadStart,
              PadUp, PadDown, PadLeft, PadRight) or a joystick's (JoyButton0 and up).
              Repeats are left out.
    stick     a pad's left stick moved to `x`, `y`: -1 to 1, right and down
    joystick  a pad with no known layout was connected, and `pointer` is its number. Its axes follow
    axis      that joystick's axis `name` (JoyAxis0 and up, JoyHatX, JoyHatY) is at `x`: -1 to 1
    pointer_down, pointer_move, pointer_up, pointer_cancel
              `name`, "mouse" or "touch", is at `x`, `y`. Each finger has its own `pointer`, and the mouse
              is 0. A host gives the window's units, and the game's loop turns them into view pixels
    wheel     the mouse scrolled `x` right and `y` down, in the same units
    resize    the host's `window` has changed
    lost      the focus or a pad has gone, and every button counts as released
    file      a file called `name` was dropped or chosen, and holds `data`. A file over MAX_FILE_BYTES
              is cut to one byte more than that
    folder    a folder called `name` was dropped
    unreadable  a file called `name` was dropped or chosen, but could not be read
    text      `name` was confirmed in the text field
    typed     `name`, which may be empty, was confirmed in the field that `edit_text` opened
    copied, not_copied  the player asked to copy the text field's text
    hidden    the page was hidden or is closing, or the window was minimised. Save now: this frame
              may be the last
    quit      the window was closed
    """

    kind: ButtonKind | PointerKind | Literal["resize", "lost", "file", "text", "quit"] | Report
    name: str = ""
    x: float = 0.0
    y: float = 0.0
    data: bytes = b""
    pointer: int = 0


# A pad's buttons in the order of the web's standard mapping. The sticks' own buttons are unused.
_PAD_NAMES = "South East West North L1 R1 L2 R2 Back Start - - Up Down Left Right"
PAD_BUTTONS = {number: f"Pad{name}" for number, name in enumerate(_PAD_NAMES.split()) if name != "-"}
SHORTCUTS = "ACSVXYZ"
MAX_FILE_BYTES = 20_000_000

# Given the time in seconds and the input since the last frame, returns the picture.
# It covers the whole view, so a host need not clear it.
Frame: TypeAlias = Callable[[float, Sequence[Input]], DrawList]


class Images(Protocol):
    def load(self, path: Path) -> int:
        """The image number of a PNG file of any kind. Asking again readies it to be drawn soon."""

    def bake(self, width: int, height: int, draws: DrawList) -> int:
        """Draw opaque rectangles on a new, clear image, and return its number."""

    def decode(self, pngs: Sequence[bytes]) -> Generator[None, None, list[bytes]]:
        """The RGBA pixels of each file, or none if it is damaged. Yields once a frame while it waits."""

    def upload(self, width: int, height: int, rgba: bytes) -> int:
        """Make an image of these pixels, which may be partly clear, and return its number."""

    def discard(self, image: int) -> None:
        """Free a baked or uploaded image."""


class Speaker(Protocol):
    """Sound never fails and nothing waits for it: where there is none, the game is silent."""

    def play(self, effect: str, pitch: float = 1.0) -> None:
        """Start assets/audio/effects/EFFECT.ogg now, at `pitch` times its speed."""

    def loop(self, tune: str | None) -> None:
        """Loop assets/audio/music/TUNE.ogg in place of the last tune. The same tune plays on."""

    def add(self, name: str, data: bytes) -> None:
        """From now on, the effect or tune of this name is this Ogg Vorbis, WAV or MP3 file."""

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1."""


class Storage(Protocol):
    """Text kept between visits, under keys of lower-case letters, digits and hyphens.

    Every method raises OSError when storage is blocked or full.
    """

    @property
    def lasting(self) -> bool:
        """False where writes succeed, but the browser will forget them when it quits."""

    def read(self, key: str) -> str | None:
        """None if there is none. Bytes that are not text come back as surrogate escapes."""

    def write(self, key: str, text: str) -> None:
        """All or nothing, even if the game is killed."""

    def remove(self, key: str) -> None:
        """Does nothing if there is none."""

    def lock(self) -> AbstractContextManager[object]:
        """Keep other windows out between a read and a write."""


class Dialogs(Protocol):
    """None of these waits. An answer comes as an Input, and a cancelled dialog gives none."""

    def open_file(self) -> None:
        """Let the player choose a file."""

    def save_file(self, name: str, content: str | bytes) -> str:
        """Hand the player a new file, overwriting none, and return where it went. May raise OSError."""

    def text_field(self, prompt: str, text: str, confirm: str, cancel: str) -> None:
        """Show `text` to be copied or, if it is empty, a field to paste into. It takes all input."""

    def edit_text(self, prompt: str, text: str, confirm: str, cancel: str) -> None:
        """Let the player change `text`, with any input method."""


class Downloads(Protocol):
    """A page starts with only the code and files that the title needs, and the rest follow."""

    def fetch(self, paths: Iterable[Path]) -> Iterator[float]:
        """Hurry these files or folders, with the code and art that every level needs.

        It yields the share that has arrived, and ends once they can be read and imported: at once, if they
        are here. If a download fails it raises OSError, though never at first. Fetching again tries again.
        """

    def prefer(self, paths: Iterable[Path]) -> None:
        """The order in which to get files before they are wanted."""


class Host(Protocol):
    @property
    def images(self) -> Images: ...

    @property
    def speaker(self) -> Speaker: ...

    @property
    def storage(self) -> Storage: ...

    @property
    def dialogs(self) -> Dialogs: ...

    @property
    def downloads(self) -> Downloads: ...

    @property
    def languages(self) -> Sequence[str]:
        """The player's languages, best first, as two-letter codes."""

    @property
    def prefers_reduced_motion(self) -> bool: ...

    @property
    def can_quit(self) -> bool:
        """False in a page, which the player leaves by other means."""

    @property
    def can_fullscreen(self) -> bool:
        """False on an iPhone, and in a frame that is not allowed it."""

    @property
    def address(self) -> str:
        """The page's own, which a link can name. Empty on the desktop, and in another site's frame."""

    def set_editing(self, wanted: bool) -> None:
        """While wanted, the game gets what is otherwise the browser's or is ignored.

        Ctrl or Command with one of SHORTCUTS is a button, such as Ctrl+Z or Ctrl+Shift+Z. The wheel with
        Ctrl, or a pinch on a trackpad, is a wheel named "zoom". The mouse's other buttons are pointers.
        """

    def set_language(self, code: str) -> None:
        """The language of the page round the game, such as its failure notice."""

    def warn_before_leaving(self, wanted: bool) -> None:
        """While wanted, a browser asks its own question before it reloads or closes the page."""

    @property
    def window(self) -> Window: ...

    def set_view(self, width: int, height: int, zoom: float) -> None:
        """From this frame on, show pictures of this size from the window's top left corner.

        Each of their pixels is `zoom` of the window's units wide.
        """

    async def next_frame(self, frame: Frame) -> None:
        """Call `frame` once, when the display wants a picture, and show what it returns."""

    def key_label(self, name: str) -> str | None:
        """What this keyboard has printed on the letter, digit or sign at that position, if known."""

    def rumble(self, strength: float, seconds: float) -> None: ...

    def vibrate(self, seconds: float) -> None:
        """Shake the device itself, if it can."""

    def toggle_fullscreen(self) -> None: ...

    def publish(self, state: Callable[[], object], targets: Callable[[], object]) -> None:
        """Let scripts outside the game, if there are any, read its state and what can be tapped."""

    def mark(self, name: str) -> None:
        """Note on the host's timeline that this frame is a milestone."""

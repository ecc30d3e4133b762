"""A host with no window, and a player who uses it through the real input path."""

from contextlib import nullcontext
from fractions import Fraction
from itertools import groupby
from math import dist

from game.app import App
from game.hosts.protocol import Input, Window
from game.hosts.pygame.downloads import NoDownloads
from game.hosts.pygame.images import PygameImages
from game.levels.packs import current_pack
from game.modes.destinations import ToFullRun, ToLevel
from game.publish.pictures import to_picture
from game.sim.clock import STEP
from game.ui.gestures import DOUBLE_TAP_PIXELS, DOUBLE_TAP_SECONDS

DESKTOP = Window(1024, 576)
STRIDE = 4  # steps to a frame in a long run, as on a slow machine


def at_level(name):
    return ToLevel(current_pack().find(name))


def at_full_run():
    return ToFullRun(current_pack().journeys[0], "balanced")


class MemoryStorage(dict):
    blocked = False
    full = False
    lasting = True

    def read(self, key):
        if self.blocked:
            raise OSError("blocked")
        return self.get(key)

    def write(self, key, text):
        if self.blocked or self.full:
            raise OSError("full")
        self[key] = text

    def remove(self, key):
        if self.blocked or self.full:
            raise OSError("full")
        self.pop(key, None)

    def lock(self):
        return nullcontext()


class StandInHost:
    """Also its own speaker and dialogs. It notes what it is asked to do."""

    can_quit = can_fullscreen = True
    downloads = NoDownloads()
    language = None
    warns_before_leaving = editing = False
    address = ""

    def __init__(self, storage=None, languages=("en",), prefers_reduced_motion=False, window=DESKTOP):
        self.window = window
        self.view = None
        self.vibrations = []
        self.added = {}
        self.images = PygameImages()
        self.storage = MemoryStorage() if storage is None else storage
        self.speaker = self.dialogs = self
        self.languages = languages
        self.prefers_reduced_motion = prefers_reduced_motion
        self.sounds, self.rumbles, self.marks, self.files, self.fields = [], [], [], {}, []
        self.tune = self.volumes = self.state = None
        self.fullscreen = self.choosing_file = False

    def play(self, effect, pitch=1.0):
        self.sounds.append(effect)

    def loop(self, tune):
        self.tune = tune

    def add(self, name, data):
        self.added[name] = data

    def set_volumes(self, music, effects):
        self.volumes = (music, effects)

    def open_file(self):
        self.choosing_file = True

    def save_file(self, name, text):
        self.files[name] = text
        return name

    def text_field(self, prompt, text, confirm, cancel):
        self.fields.append(text)

    edit_text = text_field

    def set_editing(self, wanted):
        self.editing = wanted

    def set_language(self, code):
        self.language = code

    def warn_before_leaving(self, wanted):
        self.warns_before_leaving = wanted

    def key_label(self, name):
        return None

    def rumble(self, strength, seconds):
        self.rumbles.append(strength)

    def toggle_fullscreen(self):
        self.fullscreen = not self.fullscreen

    def vibrate(self, seconds):
        self.vibrations.append(seconds)

    def set_view(self, width, height, zoom):
        self.view = (width, height, zoom)

    def publish(self, state, targets):
        self.state, self.targets = state, targets

    def mark(self, name):
        self.marks.append(name)


class Player:
    """Frames come once a step unless a test says otherwise."""

    def __init__(self, start="title", **host):
        self.host = StandInHost(**host)
        self.app = App(self.host, start if callable(start) else lambda _profile: start)
        self.ui, self.profile, self.go = self.app.ui, self.app.profile, self.app.routes.go
        self.now = Fraction()
        self._held = set()
        self._clicked = (None, (-99, -99))
        self.frame()

    @property
    def screen(self):
        return self.host.state()["screen"]

    @property
    def level(self):
        return self.host.state()["level"]

    @property
    def world(self):
        return next(screen.playback.run.world for screen in reversed(self.ui.stack) if screen.state())

    def frame(self, *inputs, seconds=STEP):
        self.now += Fraction(seconds)  # exactly, or errors add up, and after minutes a step slips a frame
        return self.app.frame(float(self.now), inputs)

    def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.frame()

    def wait_for_picture(self):
        """Until the new screen begins to show. A level's clock starts then."""
        while self.ui.wipe.covers:
            self.frame()

    def tap(self, *buttons):
        self._clicked = (None, self._clicked[1])
        for button in buttons:
            self.frame(Input("down", button), Input("up", button))

    def item(self, label):
        return next(item for item in self.ui.top.items() if label in (item.label, item.value))

    def scroll_to(self, label):
        while (self.item(label).label, self.item(label).box) not in self.ui.top.targets():
            before = self.item(label).box
            self.frame(Input("wheel", "mouse", y=-8 if before.top < self.ui.top.layout().window.top else 8))
            assert self.item(label).box != before, f"{label} cannot be scrolled to"

    def click(self, label, device="mouse"):
        self.scroll_to(label)
        item = self.item(label)
        place = (item.box.left + item.box.width - 12, item.box.centre[1])
        if self.ui.top is not self._clicked[0] and dist(place, self._clicked[1]) < DOUBLE_TAP_PIXELS:
            self.wait(DOUBLE_TAP_SECONDS + STEP)  # as a player does who reads the new screen
        self._clicked = (self.ui.top, place)
        self.click_at(*place, device)

    def pointer(self, kind, x, y, device="mouse", finger=1):
        """The input that a host would give for a pointer at this view pixel."""
        zoom = self.ui.viewport.zoom
        return Input(kind, device, x * zoom, y * zoom, pointer=0 if device == "mouse" else finger)

    def click_at(self, x, y, device="mouse"):
        self.frame(*(self.pointer(kind, x, y, device) for kind in ("pointer_down", "pointer_up")))

    def resize(self, window):
        self.host.window = window
        self.frame(Input("resize"))

    def choose(self, *labels):
        for label in labels:
            self.click(label)

    def drop(self, name, data):
        self.frame(Input("file", name, data=data))

    def key_changes(self, buttons):
        wanted = {"ArrowLeft"} if buttons.move < 0 else {"ArrowRight"} if buttons.move else set()
        wanted |= {"Space"} if buttons.jump else set()
        wanted |= {"KeyX"} if buttons.actions else set()
        changes = [Input("up", key) for key in self._held - wanted]
        changes += [Input("down", key) for key in wanted - self._held]
        self._held = wanted
        return changes

    def perform(self, inputs):
        """Restart the level, play these inputs on the keyboard, and let go."""
        self.wait_for_picture()
        self.frame(Input("down", "KeyR"), Input("up", "KeyR"), seconds=0.0)
        for buttons, held in groupby(inputs):
            for left in range(len(list(held)), 0, -STRIDE):
                self.frame(*self.key_changes(buttons), seconds=min(left, STRIDE) * Fraction(STEP))
        self.frame(*(Input("up", key) for key in self._held))
        self._held = set()

    def picture(self):
        return to_picture(self.host.images, self.ui.shown, *self.host.view[:2])

"""A maker who uses the editor through the real input path."""

from game.hosts.protocol import RIGHT_BUTTON, Input
from game.language import _
from game.modes.destinations import ToEditor
from game.ui.gestures import DOUBLE_TAP_SECONDS
from tests.stand_in_host import Player


class Maker(Player):
    def __init__(self, start=None, device="mouse", **host):
        self.device = device
        super().__init__(start or ToEditor(), **host)
        self.settle()

    @property
    def shop(self):
        return self.ui.stack[0].shop

    @property
    def desk(self):
        return self.shop.desk

    @property
    def file(self):
        bundle = self.shop.autosave.bundle()
        return bundle.files[bundle.file]

    def level_as_saved(self):
        return self.shop.autosave.bundle().open().level

    def things(self, kind):
        return [placed.thing for placed in self.desk.contents.things if placed.thing.kind == kind]

    def cell(self, x, y, plane="terrain"):
        return getattr(self.desk.contents.tiles, plane).at(x, y)

    def settle(self, seconds=0.4):
        for _frame in range(round(seconds / 0.1)):
            self.frame(seconds=0.1)

    def press(self, *labels):
        """A button on the editor's bars, or in a dialog."""
        for label in map(_, labels):
            self.ui.gestures.update(DOUBLE_TAP_SECONDS)
            if self.screen != "editor":
                self.click(label, self.device)
            else:
                self.click_at(*dict(self.ui.top.targets())[label].centre, self.device)
        self.ui.gestures.update(DOUBLE_TAP_SECONDS)

    def take(self, label):
        self.press("Everything to place", label)

    def type(self, label, text):
        self.press(label)
        self.frame(Input("typed", text))

    def bring_into_view(self, x, y):
        """With the wheel, if it is not clear of the buttons already."""
        camera = self.shop.camera
        (across, down), area = camera.on_screen(x, y), camera.area
        if not (area.left + 12 < across < area.right - 12 and area.top + 4 < down < area.bottom - 40):
            self.frame(self.pointer("wheel", across - area.centre[0], down - area.centre[1]))

    def drag(self, *places, right=False):
        """Through places in the level."""

        def send(kind, place):
            self.bring_into_view(*place)
            given = self.pointer(kind, *self.shop.camera.on_screen(*place), self.device)
            self.frame(given._replace(pointer=RIGHT_BUTTON) if right and kind != "pointer_move" else given)

        send("pointer_down", places[0])
        for place in places[1:]:
            send("pointer_move", place)
        send("pointer_up", places[-1])

    def paint(self, *cells, right=False):
        self.drag(*((x + 0.5, y + 0.5) for x, y in cells), right=right)

    def wait_until(self, done, frames=4000):
        for _frame in range(frames):
            if done():
                return
            self.frame()
        raise AssertionError("it never happened")

    def badges(self):
        """Once the search has an answer for every hero."""

        def now():
            return [self.shop.adviser.badge(hero) for hero in self.desk.contents.heroes]

        self.wait_until(lambda: "looking" not in now())
        return now()

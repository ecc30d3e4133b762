"""The editor's screen: the map between its bars."""

from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter

from game.editor.adviser import Badge
from game.editor.edges import EdgeDrag
from game.editor.handles import lengthening, shortening, turning
from game.editor.labels import brush_label
from game.editor.model.brushes import Brush
from game.editor.pointers import Pointers
from game.editor.screens import hints
from game.editor.screens.bars import Bars, Shown
from game.editor.screens.commands import BY_BUTTON, COMMANDS, TOOLS
from game.editor.screens.findings import Findings
from game.editor.screens.keeping import KeepingWatch
from game.editor.screens.menu import EditorMenu
from game.editor.screens.opening import Opener
from game.editor.screens.palette import Palette
from game.editor.screens.playtest import play_test
from game.editor.screens.thing_form import ThingForm
from game.editor.view import overlay
from game.editor.workshop import Workshop
from game.hosts.protocol import Input
from game.input.controls import Press
from game.language import _
from game.sim.shapes import Rect
from game.ui.gestures import DOUBLE_TAP_SECONDS
from game.ui.screen import Screen
from game.ui.ui import Ui
from game.ui.widgets import Item
from game.ui.work import Job
from game.view.canvas import Canvas
from game.view.viewport import Box

# Seconds of a frame that may have gone when background work stops. A new picture needs time to be shown.
IDLE_FRAME, DRAWN_FRAME = 0.0145, 0.006
BADGE_BEAT = 0.25
SAYING_TIME = 1.5
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
HURRY_AFTER = 5  # repeats of a held direction


class Editor(Screen):
    NAME = "editor"
    EDITING = True

    def __init__(self, ui: Ui, shop: Workshop, opener: Opener) -> None:
        self.ui, self.shop, self.desk = ui, shop, shop.desk
        self._opener = opener
        self._bars = Bars(ui, self._run, self._take)
        self._pointers = Pointers(ui, shop.desk, shop.camera, partial(self._run, "edit"))
        self._keeping = KeepingWatch(ui, shop, opener)
        self._on_bars = False  # whether the pad and the arrow keys are theirs
        self._pressed: dict[int, Box] = {}  # the button that each pointer came down on
        self._hovered: Item | None = None
        self._saying, self._said_at = "", 0.0
        self._age = self._frame_began = 0.0
        self._paints_from = DOUBLE_TAP_SECONDS  # a press that comes sooner was meant for the last screen
        self._repeats = 0
        self._drawn = False
        self._picture: object = None
        self._job = ui.work.add(self._work())
        self._refresh()

    @property
    def tune(self) -> str:
        return "title"

    @property
    def at_stake(self) -> str:
        return self._keeping.at_stake()

    @property
    def guarded(self) -> bool:
        return bool(self.shop.autosave.trouble)

    def targets(self) -> list[tuple[str, Box]]:
        return self._bars.targets()

    def press(self, press: Press) -> None:
        name, desk = BY_BUTTON.get(press.button), self.desk
        self._repeats, self._hovered = self._repeats + 1 if press.repeated else 0, None
        if press.button == "Escape" and (self._pointers.drag or desk.selected or desk.area or self._on_bars):
            self._pointers.cancel()
            desk.select()
            self._on_bars = False
        elif name:
            if not press.repeated and name not in self._shown().unusable:
                self._run(name)
        elif self._on_bars:
            self._on_bars = press.move not in ("choose", "back")
            if press.move != "back":
                self._bars.press(press)
        elif press.move in STEPS:
            stride, self._paints_from = 3 if self._repeats > HURRY_AFTER else 1, 0.0
            self._pointers.step(*(stride * way for way in STEPS[press.move]))
        elif press.move and not press.button.startswith(("Key", "Space")):
            if self._age >= self._paints_from:
                self._pointers.hold(press.button, erasing=press.move == "back")
        elif press.button.startswith("Digit") and (brush := desk.recent[int(press.button[-1]) - 1 :][:1]):
            self._take(brush[0])
        self._refresh()

    def point(self, given: Input) -> None:
        item = None if given.kind == "wheel" or self._pointers.busy else self._bars.item_at(given.x, given.y)
        self._hovered = item if given.name == "mouse" else None
        if given.kind == "pointer_down" and not (
            self._pointers.busy or (self._bars.area.holds(*given[2:4]) and not item)
        ):
            self._pressed[given.pointer] = item.box if item else Box()
        elif given.kind == "pointer_up" and (box := self._pressed.pop(given.pointer, None)):
            if item and item.box == box and given.pointer >= 0:
                self._bars.tap(given.x, given.y)
        else:
            self._pointers.feed(given)
            self._pointers.hovering &= not item
            if given.kind != "pointer_move" and (showing := self.shop.view.showing):
                showing.followed = False
        self._on_bars &= given.kind != "pointer_down"

    def lose_focus(self) -> None:
        self._pointers.finish()
        self._pointers.cancel()
        self._pressed.clear()
        self.save()

    def update(self, seconds: float) -> bool:
        shop, self._frame_began = self.shop, perf_counter()
        self._age += seconds
        self.ui.receiver = self.ui.receiver or self._opener.take_in
        moving = self._pointers.update(seconds)
        if showing := shop.view.showing:
            showing.update(seconds)
            if showing.followed:
                shop.camera.reveal(
                    *showing.ghost.path[showing.step][:2], margin=min(shop.camera.area[2:]) // 3
                )
        if self._saying and self._age > self._said_at + SAYING_TIME:
            self._saying, moving = "", True
        if not self._pointers.busy:
            self._learn("paint", bool(self.desk.history.past))
            self._learn("pan", self._pointers.has_panned)
        return moving or bool(showing)

    def draw_behind(self, canvas: Canvas) -> None:
        shop, camera = self.shop, self.shop.camera
        self._refresh()
        shop.view.prepare()
        with canvas.inside(camera.area) as area:
            shop.view.draw_backdrop(area)
        with canvas.inside(camera.area, camera.corner) as area:
            shop.view.draw(area)
            if shop.shows_jump:
                overlay.draw_jump(area, camera, self.desk, self._pointers.cursor)
            overlay.draw_faults(area, camera, shop.marked_faults)
            overlay.draw_hand(area, camera, self.desk, self._pointers)
        self._bars.draw_bars(canvas, self._badges(), self._age)
        # A host does not paint the same picture again, so only a new one needs time.
        self._drawn, self._picture = canvas.draws != self._picture, canvas.draws[:]

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        if item := self._pointed_at():
            canvas.outline("gold", *item.box)
        if line := self._line():
            hints.draw_line(canvas, *line, self._bars.area)

    def resume(self) -> None:
        self._hovered, self._paints_from = None, self._age + DOUBLE_TAP_SECONDS

    def save(self) -> None:
        self._keeping.save()

    def close(self) -> None:
        self._pointers.cancel()
        self.save()
        self.ui.work.cancel(self._job)
        self.ui.forget_picture()
        self.shop.view.close()
        self._bars.close()

    # Commands

    def _run(self, name: str) -> None:
        ui, shop, desk, pointers = self.ui, self.shop, self.desk, self._pointers
        about = pointers.cursor if pointers.hovering else None
        if not name.startswith("zoom"):
            pointers.finish()
            pointers.cancel()
        acts: dict[str, Callable[[], object] | None] = {
            **{tool: partial(desk.take_tool, tool) for tool in TOOLS},
            **self._for_selection(),
            "palette": lambda: ui.push(Palette(ui, desk, self._take)),
            "play": lambda: play_test(ui, shop, None),
            "play_here": lambda: play_test(ui, shop, pointers.cursor),
            "findings": lambda: ui.push(Findings(ui, shop)),
            "menu": lambda: ui.push(EditorMenu(ui, shop, self._opener)),
            "arc": lambda: setattr(shop, "shows_jump", not shop.shows_jump),
            "focus": lambda: setattr(self, "_on_bars", not self._on_bars),
            "undo": desk.undo,
            "redo": desk.redo,
            "zoom_in": partial(shop.camera.zoom, 1, about),
            "zoom_out": partial(shop.camera.zoom, -1, about),
            "select_all": desk.select_all,
            "cut": desk.cut,
            "paste": self._begin_pasting if desk.clip else None,
            "save": self._keeping.save_and_say,
        }
        self._say(_(COMMANDS[name].label) if name in TOOLS else "")
        self._learn(name.removesuffix("_here"), True)
        if act := acts.get(name):
            act()
        if self in ui.stack:
            self._refresh()

    def _for_selection(self) -> dict[str, Callable[[], object] | None]:
        desk, acts = self.desk, dict[str, Callable[[], object] | None]()
        if placed := desk.only:
            acts["edit"] = lambda: self.ui.push(ThingForm(self.ui, desk))
            acts |= {
                "turn": turning(desk, placed),
                "lengthen": lengthening(desk, placed),
                "shorten": shortening(desk, placed),
            }
        if desk.selected or desk.area:
            acts |= {"copy": self._copy, "delete": desk.delete}
        elif desk.clip and desk.tool == "select":
            acts["paste"] = self._begin_pasting
        return acts

    def _copy(self) -> None:
        """A finger has no Ctrl+V, so its copy is ready to put down at once."""
        self.desk.copy()
        if self.ui.controls.device != "keys":
            self._begin_pasting()

    def _begin_pasting(self) -> None:
        self.desk.take_tool("paste")

    def _take(self, brush: Brush) -> None:
        self.desk.take_brush(brush)
        self._say(brush_label(brush))

    # What is shown

    def _refresh(self) -> None:
        shop, drag, bounds = self.shop, self._pointers.drag, self.desk.blueprint.bounds
        shop.keep_up()
        if not drag:
            self.desk.bring_brush_forward(self._bars.brushes_shown)
            self._bars.show(self._shown())
        shop.camera.area = self._bars.area
        level = Rect(0, 0, bounds.width, bounds.height)
        shop.camera.keep_near(level.grown(1000) if isinstance(drag, EdgeDrag) else level)

    def _shown(self) -> Shown:
        for_selection = tuple(name for name, act in self._for_selection().items() if act)
        return self._bars.shown_for(self.shop, for_selection)

    def _badges(self) -> Sequence[tuple[str, Badge]]:
        return [(hero, self.shop.adviser.badge(hero)) for hero in self.desk.contents.heroes]

    def _pointed_at(self) -> Item | None:
        items = self._bars.items() if self._on_bars else []
        return items[self._bars.focus % len(items)] if items else self._hovered

    def _line(self) -> tuple[str, str] | None:
        """The icon and the words at the top of the map: whichever matters most."""
        desk, pointers = self.desk, self._pointers
        if item := self._pointed_at():
            tips = self._bars.tips if self.ui.controls.device in ("keys", "mouse") else {}  # they name keys
            return "", tips.get(item.label, item.label)
        if pointers.busy:
            return None
        if desk.tool == "paste":
            return "editor/paste", _("Choose where the copy goes.")
        if self._saying:
            return "", self._saying
        return hints.about_the_map(self.shop, pointers.cursor, self.ui.controls.device)

    def _say(self, words: str) -> None:
        self._saying, self._said_at = words, self._age

    def _learn(self, lesson: str, done: bool) -> None:
        if done and lesson in hints.LESSONS:
            self.shop.profile.drafts.learn([lesson])

    def _work(self) -> Job:
        """Saves and audits while the editor or one of its dialogs shows, and rests during a test."""
        ui, shop, seen = self.ui, self.shop, object()
        while True:
            if ui.scene is not self:
                yield False
                continue
            began = self._frame_began if ui.top is self else perf_counter()
            drawn, self._drawn = self._drawn, False
            shop.work(
                ui.work.seconds,
                began + (DRAWN_FRAME if drawn else IDLE_FRAME),
                must=not drawn or ui.top is not self,
            )
            asked = ui.top is self and not self._pointers.busy and self._keeping.update(ui.work.seconds)
            beat = shop.adviser.busy and perf_counter() // BADGE_BEAT
            seen, before = (beat, self._badges(), shop.adviser.faults, shop.autosave.trouble), seen
            yield asked or shop.view.busy or seen != before

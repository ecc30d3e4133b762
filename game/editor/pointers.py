"""Turns the mouse, fingers and the pad's cursor into strokes on the map, and into pans and zooms."""

from collections.abc import Callable
from math import dist, floor

from game.editor import tools
from game.editor.desk import Desk
from game.editor.edges import EdgeDrag, edge_knobs
from game.editor.handles import handles
from game.editor.view.map_camera import MapCamera
from game.hosts.protocol import MIDDLE_BUTTON, RIGHT_BUTTON, Input
from game.sim.things.properties import Point
from game.ui.ui import Ui

FINGER, MOUSE = 11, 7  # view pixels by which each may miss a knob
PINCH = 1.5  # how much further apart two fingers go for each step of zoom
WHEEL_TO_A_STEP = 30
EDGE, EDGE_SPEED = 8, 260  # a drag this near the area's edge scrolls it, by so many pixels a second
SLIP = 5  # view pixels that a tap may move


class Pointers:
    def __init__(self, ui: Ui, desk: Desk, camera: MapCamera, tapped_again: Callable[[], object]) -> None:
        """`tapped_again` is called at a tap on the one thing that is selected."""
        self.cursor: Point = camera.x, camera.y  # where the map was last pointed at
        self.hovering = ui.controls.device in ("pad", "joystick")  # whether the cursor shows
        self.drag: tools.Drag | None = None
        self.has_panned = False
        self._ui, self._desk, self._camera, self._tapped_again = ui, desk, camera, tapped_again
        self._contacts: dict[int, Point] = {}  # in view pixels, by pointer
        self._button = ""  # that holds the drag, if no pointer does
        self._pressed_at: Point | None = None  # until it has moved
        self._held_selection: object = None
        self._span = self._wheel = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._contacts or self.drag)

    def feed(self, given: Input) -> None:
        at = given.x, given.y
        # The mouse moves as pointer 0, whichever of its buttons is down.
        pointer = 0 if given.name == "mouse" else given.pointer
        match given.kind:
            case "wheel":
                self._turn_wheel(given)
            case "pointer_down":
                self._contacts[pointer] = at
                self._put_down(given)
            case "pointer_move" if pointer in self._contacts:
                self._move(pointer, at)
            case "pointer_move" if given.name == "mouse" and not self.drag:
                self.hovering = self._camera.area.holds(*at)
                self.cursor = self._camera.place(*at) if self.hovering else self.cursor
            case "pointer_up" if pointer in self._contacts:
                self._move(pointer, at)
                del self._contacts[pointer]
                self.finish()
            case "pointer_cancel" if pointer in self._contacts:
                self.cancel()

    def step(self, dx: int, dy: int) -> None:
        """Move the cursor by whole cells, for a pad or the keyboard."""
        _left, _top, width, height = self._desk.blueprint.bounds
        x, y = (
            self.cursor
            if self._camera.seen.overlaps_circle(*self.cursor, 1)
            else (self._camera.x, self._camera.y)
        )
        self.cursor = (
            max(0, min(floor(x) + dx, width - 1)) + 0.5,
            max(0, min(floor(y) + dy, height - 1)) + 0.5,
        )
        self.hovering, self._pressed_at, before = True, None, self._camera.corner
        self._camera.reveal(*self.cursor)
        self.has_panned |= before != self._camera.corner
        if self.drag:
            self.drag(self.cursor)

    def hold(self, button: str, erasing: bool = False) -> None:
        """Press at the cursor, for as long as a button is down."""
        self.finish()
        self._button, self.hovering, self._pressed_at = button, True, self.cursor
        self._begin(0.75, erasing)

    def update(self, seconds: float) -> bool:
        """Says whether anything changed."""
        if self._button and self._button not in self._ui.controls.held:
            self.finish()
            return True
        if not (self.drag and self._contacts) or self._pressed_at:
            return False
        (x, y), area = next(iter(self._contacts.values())), self._camera.area
        right, down = (x > area.right - EDGE) - (x < area.left + EDGE), (y > area.bottom) - (y < area.top)
        if right or down:
            self._camera.pan(right * EDGE_SPEED * seconds, down * EDGE_SPEED * seconds)
            self._drag_to(x, y)
        return bool(right or down)

    def finish(self) -> None:
        desk, drag, self.drag, self._button = self._desk, self.drag, None, ""
        if isinstance(drag, EdgeDrag):
            desk.blueprint = drag.result()
        untouched = desk.blueprint is desk.history.settled
        desk.history.settle()
        if drag and desk.tool == "paste":
            desk.tool = "select"
        elif drag and self._pressed_at and untouched and desk.only and desk.selected == self._held_selection:
            self._tapped_again()

    def cancel(self) -> None:
        if self.drag:
            self._desk.history.cancel()
            self._desk.select()
        self.drag, self._button, self._contacts = None, "", {}

    def _put_down(self, given: Input) -> None:
        held, camera = self._ui.controls.held, self._camera
        if len(self._contacts) > 1:  # a second finger takes back what the first began, and they move the view
            contacts = self._contacts
            self.cancel()
            self._contacts, self._span = contacts, dist(*list(contacts.values())[:2])
            return
        self.finish()
        self.cursor, self.hovering = camera.place(given.x, given.y), given.name == "mouse"
        self._pressed_at = given.x, given.y
        if given.pointer != MIDDLE_BUTTON and "Space" not in held:
            self._begin((MOUSE if self.hovering else FINGER) / camera.unit, given.pointer == RIGHT_BUTTON)

    def _begin(self, reach: float, erasing: bool) -> None:
        desk, start = self._desk, self.cursor
        self._held_selection = desk.selected
        for side, place in edge_knobs(desk.blueprint, self._camera):
            if dist(place, start) * self._camera.unit < self._ui.target_size * 0.75 and not self._button:
                self.drag = EdgeDrag(desk.blueprint, side, start)
                return
        knob = min(handles(desk), key=lambda each: dist(each.place, start), default=None)
        if knob and dist(knob.place, start) < reach * 1.3 and not erasing:
            (x, y), drag = knob.place, knob.drag
            self.drag = lambda point: drag((x + point[0] - start[0], y + point[1] - start[1]))
        elif (desk.tool != "hand" or erasing) and not self._misses_the_map():
            self.drag = tools.begin(desk, start, reach / 2, erasing)
            self.drag(start)

    def _misses_the_map(self) -> bool:
        """A brush has nothing to do out there, so a drag moves the view."""
        desk, (x, y) = self._desk, self.cursor
        inside = 0 <= x < desk.blueprint.bounds.width and 0 <= y < desk.blueprint.bounds.height
        return desk.tool == "brush" and not inside and desk.thing_at(x, y) is None

    def _move(self, pointer: int, at: Point) -> None:
        old, self._contacts[pointer] = self._contacts[pointer], at
        if self._pressed_at and dist(self._pressed_at, at) > SLIP:
            self._pressed_at = None
        if at == old:
            return
        if self.drag:
            self._drag_to(*at)
            return
        fingers = list(self._contacts.values())
        self._pan((old[0] - at[0]) / len(fingers), (old[1] - at[1]) / len(fingers))
        if (
            len(fingers) == 2
            and not 1 / PINCH < (spread := max(dist(*fingers), 1) / max(self._span, 1)) < PINCH
        ):
            (x, y), (other_x, other_y) = fingers
            self._camera.zoom(
                1 if spread > 1 else -1, self._camera.place((x + other_x) / 2, (y + other_y) / 2)
            )
            self._span = dist(*fingers)

    def _drag_to(self, x: float, y: float) -> None:
        """Nothing is drawn under the bars, where it could not be seen."""
        area = self._camera.area
        self.cursor = self._camera.place(
            max(area.left, min(x, area.right - 1)), max(area.top, min(y, area.bottom - 1))
        )
        if self.drag:
            self.drag(self.cursor)

    def _turn_wheel(self, given: Input) -> None:
        if given.name == "zoom":
            self._wheel += given.y
            if abs(self._wheel) >= WHEEL_TO_A_STEP:
                self._camera.zoom(-1 if self._wheel > 0 else 1, self.cursor if self.hovering else None)
                self._wheel = 0.0
            return
        at, sideways = (
            self._camera.on_screen(*self.cursor),
            {"ShiftLeft", "ShiftRight"} & self._ui.controls.held,
        )
        self._pan(*((given.x + given.y, 0) if sideways else (given.x, given.y)))
        self.cursor = self._camera.place(*at)

    def _pan(self, right: float, down: float) -> None:
        self._camera.pan(right, down)
        self.has_panned = True

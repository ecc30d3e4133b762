"""The on-screen controls. They turn fingers into presses of buttons such as TouchJump."""

from game.actions import ACTIONS, touch_button
from game.hosts.protocol import OPAQUE, Input
from game.input.touch_layout import TouchButton, TouchStyle, lay_out
from game.sim.moves.move import ACTION
from game.view.art import Art, Picture
from game.view.canvas import Canvas
from game.view.round_button import BRIGHT, PLAIN, bake_button
from game.view.viewport import USUAL_VIEWPORT, Box, Viewport

STEERING = ("left", "right")
ART_PIXEL = 2.2  # about how many CSS pixels wide a pixel of a button is
HELD_OPACITY = 20  # added to the player's percentage


class TouchControls:
    def __init__(self, art: Art) -> None:
        self.style = TouchStyle()
        self.has_move = False  # whether the level on the screen has a use for the action button
        self._art = art
        self._icons = {action.name: action.icon for action in ACTIONS if action.icon}
        self._laid_out_for: tuple[Viewport, TouchStyle, bool] | None = None
        self._viewport = USUAL_VIEWPORT
        self._buttons: dict[str, TouchButton] = {}
        self._pictures: dict[tuple[str, int, bool], Picture] = {}
        self._fingers: dict[int, str] = {}  # the action under each

    def feed(self, given: Input, viewport: Viewport, playing: bool) -> list[Input]:
        """A finger on a control becomes presses and releases. All other input comes back as it is."""
        if given.kind == "lost":
            self._fingers.clear()
        if given.name != "touch" or not given.kind.startswith("pointer"):
            return [given]
        self._lay_out(viewport)
        x, y = given.x * viewport.zoom, given.y * viewport.zoom
        action = self._fingers.get(given.pointer)
        if given.kind == "pointer_down" and playing:
            action = self._action_at(x, y)
        elif given.kind == "pointer_move" and action in STEERING:
            action = min(STEERING, key=lambda side: abs(self._buttons[side].x - x))
        if not action:
            return [given]
        return self._move_finger(
            given.pointer, action if given.kind in ("pointer_down", "pointer_move") else ""
        )

    def targets(self, viewport: Viewport) -> list[tuple[str, Box]]:
        """Each button's name, and its box in view pixels."""
        self._lay_out(viewport)
        return [(touch_button(action), _box(button, viewport)) for action, button in self._buttons.items()]

    def draw(self, canvas: Canvas) -> None:
        self._lay_out(canvas.viewport)
        for action in self._buttons:
            self._draw_button(canvas, action)

    def draw_preview(self, canvas: Canvas, in_play: Viewport) -> None:
        """The controls that can be set, where play will have them. The canvas may have another zoom."""
        self._lay_out(in_play)
        for action in self._buttons:
            if action != "pause":
                self._draw_button(canvas, action)

    def _draw_button(self, canvas: Canvas, action: str) -> None:
        button, held = self._buttons[action], action in self._fingers.values()
        # A button that hides none of the level has less need to be seen through.
        covered = _box(button, self._viewport).overlap(self._viewport.picture)
        percent = self.style.opacity * (1 if covered.width and covered.height else 2) + HELD_OPACITY * held
        box, grain = _box(button, canvas.viewport), _grain(canvas.viewport)
        picture = self._picture(action, box.width // grain, held)
        canvas.picture(picture, *box.centre, opacity=OPAQUE * min(percent, 100) // 100, zoom=grain)

    def _lay_out(self, viewport: Viewport) -> None:
        if self._laid_out_for != (viewport, self.style, self.has_move):
            self._laid_out_for, self._viewport = (viewport, self.style, self.has_move), viewport
            shown = [action for action in self._icons if action != ACTION or self.has_move]
            self._buttons = lay_out(viewport, self.style, shown)

    def _action_at(self, x: float, y: float) -> str | None:
        near = {action: b.miss(x, y) for action, b in self._buttons.items() if b.miss(x, y) <= b.reach}
        return min(near, key=near.__getitem__, default=None)

    def _move_finger(self, finger: int, action: str) -> list[Input]:
        before = set(self._fingers.values())
        if action:
            self._fingers[finger] = action
        else:
            del self._fingers[finger]
        after = set(self._fingers.values())
        releases = [Input("up", touch_button(action)) for action in before - after]
        return releases + [Input("down", touch_button(action)) for action in after - before]

    def _picture(self, action: str, size: int, held: bool) -> Picture:
        """Kept for good: there are few sizes, and each image is small."""
        if (action, size, held) not in self._pictures:
            colours = BRIGHT if action == "jump" else PLAIN
            self._pictures[action, size, held] = bake_button(
                self._art, self._icons[action], size, colours, held
            )
        return self._pictures[action, size, held]


def _grain(viewport: Viewport) -> int:
    """View pixels to a pixel of a button."""
    return max(round(ART_PIXEL / viewport.zoom), 1)


def _box(button: TouchButton, viewport: Viewport) -> Box:
    zoom, grain = viewport.zoom, _grain(viewport)
    size = round(button.size / zoom / grain) * grain
    return Box(round(button.x / zoom - size / 2), round(button.y / zoom - size / 2), size, size)

"""The line over the map that says what is shown, or else teaches the editor, one step at a time."""

from game.editor.labels import sentence, thing_label
from game.editor.workshop import Workshop
from game.language import _, later
from game.saves.drafts import Drafts
from game.view.canvas import Canvas, remembered
from game.view.nine_slice import draw_plate
from game.view.prompts import Glyph, draw_glyph, glyph_width
from game.view.text import LINE_HEIGHT, draw_text, text_width, wrap
from game.view.viewport import Box

MOST_LINES = 4

# Each lesson's icon, and its words for a pointer, a finger and a pad. It shows until the maker has done it.
LESSONS = {
    "paint": (
        "brush",
        later("Drag on the map to paint. The right button erases."),
        later("Drag on the map to paint."),
        later("Hold the jump button to paint, and the back button to erase."),
    ),
    "palette": (
        "palette",
        *[later("This button has everything that you can place.")] * 2,
        later("The left face button has everything that you can place."),
    ),
    "pan": (
        "hand",
        later("The wheel scrolls: sideways with Shift. With Ctrl it zooms."),
        later("Two fingers move the map, and pinch to zoom."),
        later("The triggers zoom, and the top face button goes to the buttons."),
    ),
    "play": ("play", *[later("Play your level. Pause brings you back.")] * 3),
    "findings": ("balanced", *[later("The faces at the top say who can win. Press them for more.")] * 3),
}


def about_the_map(shop: Workshop, cursor: tuple[float, float], device: str) -> tuple[str, str] | None:
    """An icon and some words: whichever matter most."""
    desk = shop.desk
    if shop.view.showing:
        return "ui/ghost", shop.view.showing.words
    if shop.view.heat:
        return "ui/skull", _("The larger the red square, the likelier a death.")
    held = desk.only.grip if desk.only else None
    if fault := shop.fault_near(*(((held.left + held.right) / 2, held.top) if held else cursor)):
        return "ui/warning", sentence(fault)
    if shop.autosave.trouble:
        return "ui/warning", str(shop.autosave.trouble)
    if desk.only:
        return "", thing_label(desk.only.thing)
    return _next_lesson(shop.profile.drafts, device)


def _next_lesson(drafts: Drafts, device: str) -> tuple[str, str] | None:
    for name, (icon, *words) in LESSONS.items():
        if not drafts.has_learned(name):
            return f"editor/{icon}", _(words[{"touch": 1, "pad": 2, "joystick": 2}.get(device, 0)])
    return None


@remembered
def draw_line(canvas: Canvas, icon: str, words: str, area: Box) -> None:
    """At the top of the map."""
    art, glyph = canvas.art, Glyph(icon=icon)
    indent = glyph_width(art, glyph) + 4 if icon else 0
    lines = wrap(art, words[:400], min(canvas.viewport.safe.width, 460) - indent - 20)[:MOST_LINES]
    width, height = max(text_width(art, line) for line in lines) + indent + 12, len(lines) * LINE_HEIGHT + 6
    left, top = area.centre[0] - width // 2, area.top + 3
    draw_plate(canvas, left, top, width, height)
    if icon:
        draw_glyph(canvas, glyph, left + 5, top + height // 2 + 4)
    for number, line in enumerate(lines, 1):
        draw_text(canvas, line, left + 6 + indent, top + number * LINE_HEIGHT)

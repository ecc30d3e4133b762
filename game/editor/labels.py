"""What the editor calls tiles, things and their properties."""

import re

from game.editor.model.brushes import Brush
from game.language import _
from game.levels.faults import Fault
from game.levels.labels import label_of
from game.modes.heroes import hero_name
from game.sim.characters import CHARACTERS
from game.sim.level import DECOR
from game.sim.things.kinds import KINDS
from game.sim.things.properties import COLOURS
from game.sim.things.thing import Thing


def thing_label(thing: Thing) -> str:
    kind, *variant = thing.label.split(".")
    return f"{label_of(kind)} ({', '.join(map(label_of, variant))})" if variant else label_of(kind)


def brush_label(brush: Brush) -> str:
    if brush.thing:
        return thing_label(brush.thing)
    return (
        _("Decoration {number}").format(number=brush.cell - DECOR + 1)
        if brush.cell >= DECOR
        else label_of(brush.name)
    )


def sentence(fault: Fault) -> str:
    """A fault speaks of Tiled's classes. Here, things have the names that the palette gives them."""
    without_glosses = re.sub(
        rf" \((?:{'|'.join(KINDS)})\)", "", fault.message[:300]
    )  # which translations add
    words = re.sub(
        rf"\b({'|'.join([*KINDS, *COLOURS, *CHARACTERS])})\b(?!')",
        lambda word: hero_name(word[0]) if word[0] in CHARACTERS else label_of(word[0]).lower(),
        without_glosses,
    )
    if fault.place.layer and not fault.place.tile:
        words = f"{fault.place}: {words}"
    return words[:1].upper() + words[1:]

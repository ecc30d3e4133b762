"""One drifting pattern behind simple blocks, for when nothing should distract."""

from game.view.scenery.theme import Layer, Theme

THEME = Theme(
    atlas="plain",
    backdrop=(Layer("pattern", parallax=0.35, drift=0.6, stacked=True),),
    decorations=("sprig",),
)

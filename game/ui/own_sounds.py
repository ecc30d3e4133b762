"""Plays a level's own effects in place of ours."""

from typing import TYPE_CHECKING

from game.ui.ui import Ui

if TYPE_CHECKING:
    from game.levels.own.media import Media


class OwnSounds:
    """It gives the host the level's tune too, which `Level.music` names."""

    def __init__(self, ui: Ui, media: "Media") -> None:
        self._ui, self._effects = ui, media.effects
        self.rumble = ui.rumble
        for sound in filter(None, (media.tune, *media.effects.values())):
            ui.host.speaker.add(sound.name, sound.data)

    def play(self, effect: str, pitch: float = 1.0) -> None:
        self._ui.play(self._effects[effect].name if effect in self._effects else effect, pitch)

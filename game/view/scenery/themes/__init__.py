"""The looks that a level can have, by the name in its `theme` property."""

from game.view.scenery.themes import bamboo, bay, caves, heaven, mountain, paddies, palace, plain, river

THEMES = {
    "paddies": paddies.THEME,
    "bamboo": bamboo.THEME,
    "caves": caves.THEME,
    "heaven": heaven.THEME,
    "river": river.THEME,
    "bay": bay.THEME,
    "mountain": mountain.THEME,
    "palace": palace.THEME,
    "plain": plain.THEME,
}

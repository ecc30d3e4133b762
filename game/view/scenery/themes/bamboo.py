"""Has no pictures of its own, and borrows the plain ones."""

from game.view.scenery.themes import plain

THEME = plain.THEME

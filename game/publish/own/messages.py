"""Checks that a maker's translations are of messages which the game has."""

import ast
from collections.abc import Mapping
from difflib import get_close_matches

from game.levels.documents import MANIFEST
from game.paths import LOCALE
from game.publish.errors import log


def check_translations(translations: Mapping[str, Mapping[str, str]]) -> None:
    lines = (LOCALE / "vi.po").read_text("utf-8").replace('"\n"', "").splitlines()
    known = [ast.literal_eval(line.partition(" ")[2]) for line in lines if line.startswith("msgid")]
    for language, words in translations.items():
        for message in sorted(words.keys() - known):
            advice = "".join(f" Did you mean {near!r}?" for near in get_close_matches(message, known, 1))
            log.warning(f"{MANIFEST}: translations.{language}: the game never says {message[:60]!r}.{advice}")

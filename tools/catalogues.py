"""Brings each translation up to date with the game's messages, and compiles it."""

from copy import deepcopy
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from game.language import EDITOR_PART
from game.paths import LOCALE, PACKAGE

KEYWORDS = {"_": None, "later": None, "ngettext": (1, 2), "Flaw": (3,)}
EDITOR_FILES = ("editor/", "levels/labels.py")
UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same sources give the same bytes


def messages() -> Catalog:
    template = Catalog(project="Rainhop", creation_date=UNDATED, fuzzy=False)
    for file, line, message, comments, _ in extract.extract_from_dir(
        PACKAGE, keywords=KEYWORDS, comment_tags=("Translators:",), strip_comment_tags=True
    ):
        template.add(message, locations=[(file, line)], auto_comments=comments)
    return template


def read_catalogue(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return pofile.read_po(file, locale=path.stem, abort_invalid=True)
    except (pofile.PoFileError, ValueError) as error:
        raise ValueError(f"{path.name}: {error}") from error


def write_catalogues(folder: Path) -> None:
    template = messages()
    for_editor = {
        m.id
        for m in template
        if not m.pluralizable and all(file.startswith(EDITOR_FILES) for file, _ in m.locations)
    }
    for path in sorted(LOCALE.glob("*.po")):
        catalogue = read_catalogue(path)
        catalogue.update(template, no_fuzzy_matching=True)
        for message in catalogue:
            if not any(message.string or ""):  # a new one: Babel leaves it without its language's blanks
                message.string = ("",) * catalogue.num_plurals if message.pluralizable else ""
        catalogue.revision_date, catalogue.fuzzy = UNDATED, False
        for message, errors in catalogue.check():
            raise ValueError(f"{path.name}, {message.id!r}: {errors[0]}")
        with (folder / path.name).open("wb") as file:
            pofile.write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True)
        for part in ("", EDITOR_PART):
            compiled = deepcopy(catalogue)
            for message in template:
                if message.id and (message.id in for_editor) != bool(part):
                    compiled.delete(message.id)
            with (folder / f"{path.stem}{part}.mo").open("wb") as file:
                mofile.write_mo(file, compiled)

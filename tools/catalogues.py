"""Brings each translation up to date with the game's messages, and compiles it."""

from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from game.paths import LOCALE, PACKAGE

KEYWORDS = {"_": None, "later": None, "ngettext": (1, 2), "Flaw": (3,)}
UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same sources give the same bytes


def messages() -> Catalog:
    template = Catalog(project="Rainhop", creation_date=UNDATED, fuzzy=False)
    for _, _, message, comments, _ in extract.extract_from_dir(
        PACKAGE, keywords=KEYWORDS, comment_tags=("Translators:",), strip_comment_tags=True
    ):
        template.add(message, auto_comments=comments)
    return template


def read_catalogue(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return pofile.read_po(file, locale=path.stem, abort_invalid=True)
    except (pofile.PoFileError, ValueError) as error:
        raise ValueError(f"{path.name}: {error}") from error


def write_catalogues(folder: Path) -> None:
    template = messages()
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
            pofile.write_po(file, catalogue, width=0, ignore_obsolete=True)
        with (folder / f"{path.stem}.mo").open("wb") as file:
            mofile.write_mo(file, catalogue)

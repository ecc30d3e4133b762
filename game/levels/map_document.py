"""A map as Tiled saved it. Nothing in it is resolved or dropped, so it can be changed and saved again."""

from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from game.levels.documents import Documents, Reader
from game.levels.limits import Budget


class MapDocument(NamedTuple):
    file: str
    root: Element  # the <map>. Making a level from it leaves it unchanged

    @classmethod
    def read(cls, file: str, read: Reader, budget: Budget | None = None) -> "MapDocument":
        return cls(file, Documents(read, budget or Budget()).open(file, "map"))

    def to_bytes(self) -> bytes:
        return bytes(tostring(self.root, "UTF-8", xml_declaration=True)) + b"\n"

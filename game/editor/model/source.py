"""The file that is being edited: it gives the first blueprint, and turns any later one into a file again."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from xml.etree.ElementTree import indent

from game.editor.model.blueprint import Blueprint
from game.editor.model.layer_data import read_rows, with_rows
from game.editor.model.xml_edits import replaced
from game.language import _
from game.levels.documents import Documents
from game.levels.level_bundle import LevelBundle
from game.levels.limits import Budget
from game.levels.load import Draft, make_draft
from game.levels.map_document import MapDocument
from game.levels.own.manifest import find_manifest
from game.levels.pytmx_reader import CELL_BYTES, read_header
from game.levels.tiles import Bounds
from game.levels.vocabulary import OWN_THEME, plain_name
from game.sim.level import LevelError
from game.work import Work


class Source:
    def __init__(self, bundle: LevelBundle) -> None:
        """Raises LevelError."""
        self.bundle = bundle
        self.manifest = find_manifest(bundle.read)
        self._files = Documents(bundle.read, Budget())
        root = MapDocument.read(bundle.file, bundle.read).root
        self.header = read_header(root)
        infinite = self.header.infinite == "1"
        bounds = bundle.open().bounds if infinite else Bounds(0, 0, self.header.width, self.header.height)
        tiles = {}
        for layer in root.iter("layer"):
            self._files.budget.spend(CELL_BYTES * bounds.width * bounds.height)
            with suppress(LevelError):  # the loader names a damaged layer, and it is kept as it is
                if layer.find("data") is not None:
                    tiles[layer] = read_rows(layer, bounds, infinite)
        self.first = Blueprint(root, bounds, tiles)

    @property
    def files(self) -> Documents:
        """The tilesets and templates. The limits are for one reading of a map, so each starts afresh."""
        self._files.budget = Budget()
        return self._files

    def document(self, blueprint: Blueprint) -> MapDocument:
        """A layer that has not changed keeps its very text."""
        layers = {
            layer: with_rows(layer, rows, blueprint.bounds, blueprint.infinite)
            for layer, rows in blueprint.tiles.items()
            if rows != self.first.tiles.get(layer)
        }
        return MapDocument(self.bundle.file, replaced(blueprint.root, layers))

    def write(self, blueprint: Blueprint) -> LevelBundle:
        if blueprint is self.first:
            return self.bundle
        file, root = self.document(blueprint)
        indent(root := deepcopy(root), " ")
        return LevelBundle(file, {**self.bundle.files, file: MapDocument(file, root).to_bytes()})

    def load(self, blueprint: Blueprint) -> Work[Draft]:
        """As the game will read it. Raises LevelError."""
        return make_draft(self.document(blueprint), self.files, manifest=self.manifest)

    def uneditable(self, things: int) -> Iterator[str]:
        """What the file has that is only kept, in words. `things` is how many objects the editor shows."""
        root = self.first.root
        layers = [layer for tag in ("layer", "objectgroup", "group") for layer in root.iter(tag)]
        if plain_name(self.first.properties.get("theme") or self.manifest.theme) == OWN_THEME:
            yield _("Its own pictures show only in play. Here, and where you paint, it has plain tiles.")
        if self.first.infinite:
            yield _("It is an infinite map, so it can be resized only in Tiled.")
        if hidden := [layer.get("name", "")[:40] for layer in layers if layer.get("visible") == "0"]:
            yield _("Hidden layers: {names}").format(names=", ".join(hidden[:8]))
        if images := [layer.get("name", "")[:40] for layer in root.iter("imagelayer")]:
            yield _("Image layers: {names}").format(names=", ".join(images[:8]))
        if others := sum(len(layer.findall("object")) for layer in layers) - things:
            yield _("Objects that are not part of play: {count}").format(count=others)

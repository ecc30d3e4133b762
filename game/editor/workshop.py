"""One map that is open, with all that works on it. The editor's screen and its dialogs share this."""

from math import dist
from time import perf_counter

from game.editor.adviser import Adviser
from game.editor.autosave import Autosave
from game.editor.desk import Desk
from game.editor.keepers import Keeper
from game.editor.model.contents import Contents
from game.editor.model.source import Source
from game.editor.pack_folder import file_name
from game.editor.view.map_camera import MapCamera
from game.editor.view.map_view import MapView
from game.editor.view.marks import place_of
from game.levels.faults import Fault
from game.replays.shared_runs import SharedRuns, with_runs
from game.saves.profile import Profile
from game.sim.things.properties import Point
from game.view.art import Art

NEW_FILE = "level.tmx"  # of a level that was begun in the editor
AUDIT_AFTER, SAVE_AFTER = 0.15, 0.4  # seconds with no change
SAVE_ANYWAY_AFTER = 3.0


class Workshop:
    def __init__(self, art: Art, profile: Profile, source: Source, keeper: Keeper) -> None:
        """Raises LevelError."""
        self.profile = profile
        self.desk = desk = Desk(source, profile.settings.character)
        self.autosave = Autosave(desk, keeper)
        self.adviser = Adviser(source)
        start = next((each.thing for each in desk.contents.things if each.thing.unique), None)
        self.camera = MapCamera(*((start.x + 4, start.y + 3) if start else (0.0, 0.0)))
        self.view = MapView(art, desk, self.camera)
        self.shows_jump = False
        self._followed = desk.blueprint
        self._quiet = self._unsaved_for = 0.0
        self._slice = 0.001  # how long one lately took
        self._marked: tuple[list[Fault], Contents, list[tuple[Fault, Point]]] | None = None
        self.adviser.follow(desk.blueprint)

    @property
    def marked_faults(self) -> list[tuple[Fault, Point]]:
        """Those that have a place on the map."""
        faults, contents = self.adviser.faults, self.desk.contents
        if not self._marked or self._marked[0] is not faults or self._marked[1] is not contents:
            places = ((fault, place_of(fault, self.desk.blueprint, contents)) for fault in faults)
            self._marked = faults, contents, [(fault, place) for fault, place in places if place]
        return self._marked[2]

    def fault_near(self, x: float, y: float) -> Fault | None:
        return next((fault for fault, place in self.marked_faults if dist(place, (x, y + 0.5)) < 1.75), None)

    def runs(self) -> SharedRuns:
        """Those that are known to win the level as it is now."""
        ghost, inquiries = self.autosave.ghost, self.adviser.inquiries
        ghost = ghost if ghost and inquiries and ghost.level_hash == self.adviser.hash else None
        return SharedRuns(ghost, tuple(each.par for each in inquiries.values() if each.par))

    def code(self) -> str:
        bundle = self.autosave.bundle()
        if bundle.file == NEW_FILE:  # runs are named after the file
            files, name = dict(bundle.files), f"{file_name(self.autosave.title)}.tmx"
            files[name] = files.pop(NEW_FILE)
            bundle = bundle._replace(file=name, files=files)
        return with_runs(bundle, self.runs()).to_code()

    def keep_up(self) -> None:
        """Call after anything that may have changed the map."""
        old, new = self._followed, self.desk.blueprint
        if new is not old:
            self._followed, self._quiet = new, 0.0
            self.view.showing, self.view.heat = None, ()
            dx, dy = new.grown[0] - old.grown[0], new.grown[1] - old.grown[1]
            if dx or dy:
                self.camera.x, self.camera.y = self.camera.x + dx, self.camera.y + dy
                self.view.trail = tuple(
                    mark._replace(x=mark.x + dx, y=mark.y + dy) for mark in self.view.trail
                )
        self.adviser.follow(self.desk.history.settled)

    def work(self, seconds: float, deadline: float, must: bool) -> None:
        """What can be done in the background by the deadline. With `must`, at least one slice."""
        self._quiet += seconds
        self._unsaved_for = self._unsaved_for + seconds if self.autosave.busy else 0.0
        if self.autosave.busy and (self._quiet > SAVE_AFTER or self._unsaved_for > SAVE_ANYWAY_AFTER):
            self.autosave.work()
        elif self._quiet > AUDIT_AFTER and self.desk.blueprint is self.desk.history.settled:
            while self.adviser.busy and ((began := perf_counter()) + 2 * self._slice < deadline or must):
                self.adviser.work(self.desk.hero)
                self._slice += (min(perf_counter() - began, 0.01) - self._slice) / 20
                must = False

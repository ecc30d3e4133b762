"""Compiles a maker's folder into the assets of a game: only what it uses, and theirs in place of ours."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game.language import use_own_words
from game.levels.documents import MANIFEST, folder_reader
from game.levels.faults import unknown
from game.levels.limits import MAX_TUNE_SECONDS
from game.levels.own.files import MediaFiles
from game.levels.own.folder import home_of, manifest_in
from game.levels.own.manifest import Manifest
from game.levels.own.media import Sound
from game.levels.packs import PACK_FILE, Journey, Maker, Pack, current_pack
from game.levels.vocabulary import HEROES, TUNES
from game.modes import courses, standing
from game.paths import ASSETS, EFFECTS, LOCALE, MUSIC, in_game, use_assets
from game.publish.errors import PublishError
from game.publish.own import menu_pictures as pictures
from game.publish.own.atlases import (
    Drawn,
    Wardrobe,
    atlas_files,
    check_sheets,
    clips_in,
    our_atlas,
    our_atlases,
    png_of,
)
from game.publish.own.identity import Identity, identity_of, keep_identity
from game.publish.own.levels import OwnLevel, level_files, par_files, read_levels
from game.publish.own.messages import check_translations
from game.publish.web.packing import Files, files_in, read_folder, write_folder
from game.saves.save import FIRST_JOURNEY
from game.screens.menus.stories import STORIES
from game.screens.menus.story import HEIGHT, WIDTH
from game.sim.characters import CHARACTERS
from game.sim.enemies.kinds import BOSSES, ENEMIES
from game.sim.level import Level, LevelError
from game.sim.things.spawn import Spawn
from game.view.own.sprites import WORN
from game.view.scenery.themes import THEMES

_JSON_MARKS = dict.fromkeys(map(ord, "{}[]_\\"))


def compile_game(folder: Path, title: str | None = None, for_release: bool = True) -> Files:
    """By their paths in assets/. A release is audited, stops at any error, and keeps its id and proofs."""
    with _using(ASSETS):  # it starts from our own, whatever is being played
        return _compile(folder, title, for_release)


def _compile(folder: Path, title: str | None, for_release: bool) -> Files:
    try:
        folder = home_of(folder)
        manifest = manifest_in(folder)
        for_now = "" if for_release else "draft-" + hashlib.sha256(bytes(folder.resolve())).hexdigest()[:12]
        identity = identity_of(folder, manifest, title, for_now)
        levels = read_levels(folder, manifest, strict=for_release)
        files = _Compiler(folder, manifest, identity, levels).files()
    except LevelError as error:
        raise PublishError(f"{folder}: {error}") from error
    files |= {f"levels/{name}": data for name, data in par_files(folder, levels, for_release).items()}
    if for_release:
        keep_identity(folder, manifest, identity)
    return files


@contextmanager
def in_place_of_ours(assets: Files) -> Iterator[None]:
    """Until the end of the block, that game is the one that is played, pictured or built."""
    with TemporaryDirectory() as folder:
        write_folder(Path(folder), assets)
        with _using(Path(folder)):
            yield


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    before = in_game(ASSETS)
    _switch_to(folder)
    try:
        yield
    finally:
        _switch_to(before)


def _switch_to(folder: Path) -> None:
    use_assets(folder)
    for cached in (current_pack, courses.pack_course, courses.par_of, standing.par_times):
        cached.cache_clear()
    use_own_words(current_pack().maker.translations)


class _Compiler:
    def __init__(
        self, folder: Path, manifest: Manifest, identity: Identity, levels: Sequence[OwnLevel]
    ) -> None:
        self._folder, self._manifest, self._identity, self._levels = folder, manifest, identity, levels
        self._firsts = list({each.listing.world_number: each for each in reversed(levels)}.values())[::-1]
        self._titles = {**manifest.titles, "": identity.title}
        self._takes_levels = manifest.heroes == tuple(CHARACTERS) and not (
            manifest.sprites or manifest.hero_names
        )
        sheets = {name: sheet for name, sheet in levels[0].media.sheets.items() if name in manifest.sprites}
        check_sheets(sheets, manifest.sprites)
        check_translations(manifest.translations)
        self._wardrobe = Wardrobe(sheets)

    def files(self) -> Files:
        manifest, levels = self._manifest, self._levels
        stops = {
            each.listing.world_number: each.world.stops or pictures.spread_stops(len(each.world.levels))
            for each in self._firsts
        }
        maps, map_atlases = self._maps(stops)
        tunes, music = self._music()
        maker = Maker(
            titles=self._titles,
            authors=manifest.authors,
            licence=manifest.licence,
            credits=manifest.credits,
            has_logo="logo" in manifest.pictures,
            takes_levels=self._takes_levels,
            left_out=self._unused_themes(),
            hero_names=manifest.hero_names,
            hero_blurbs=manifest.hero_blurbs,
            figures=manifest.figures,
            world_titles={
                each.listing.world_number: each.world.titles or self._titles for each in self._firsts
            },
            world_maps=maps,
            world_stops=stops,
            stories={name: [page.texts for page in pages] for name, pages in manifest.stories.items()},
            tunes=tunes,
            translations=manifest.translations,
        )
        opening, ending = (name if name in manifest.stories else "" for name in ("opening", "ending"))
        journey = Journey(FIRST_JOURNEY, tuple(each.listing for each in levels), {}, opening, ending)
        pack = Pack((journey,), self._identity.id, self._identity.title, self._identity.former_key, maker)
        pictures.note_missing_letters(json.dumps(maker, ensure_ascii=False).translate(_JSON_MARKS))

        logo = self._logo()
        atlases = self._sprites() | self._title(logo) | self._story() | map_atlases
        return {
            f"levels/{PACK_FILE}": pack.to_json().encode(),
            "art/logo.png": png_of(logo),
            "art/icon.png": png_of(self._icon(pack.heroes[0])),
            **read_folder(ASSETS, "levels/*.tsx"),
            **self._palette_pictures(),
            **read_folder(ASSETS, f"{LOCALE.name}/*.mo"),
            **{f"levels/{name}": data for name, data in level_files(levels).items()},
            **{f"art/atlases/{name}": data for name, data in atlases.items()},
            **{f"audio/music/{name}": data for name, data in music.items()},
            **{f"audio/effects/{name}": data for name, data in self._effects().items()},
        }

    def _picture(self, path: str) -> Image.Image:
        return pictures.opened(MediaFiles(folder_reader(self._folder)).picture(path))

    def _scene(self, path: str | None, level: Level, size: tuple[int, int] = pictures.VIEW) -> Image.Image:
        """The maker's picture, or else the level's scenery."""
        return pictures.covering(self._picture(path) if path else pictures.scenery_of(level), size)

    def _logo(self) -> Image.Image:
        if path := self._manifest.pictures.get("logo"):
            return pictures.within(self._picture(path), pictures.LOGO)
        return pictures.lettered_logo(self._identity.title)

    def _icon(self, hero: str) -> Image.Image:
        path = self._manifest.pictures.get("icon")
        clip = self._wardrobe.clip(f"heroes/{HEROES[hero]}.idle")
        return pictures.icon_from(self._picture(path) if path else clip.frames[0][0])

    def _title(self, logo: Image.Image) -> Files:
        picture = self._scene(self._manifest.pictures.get("title_picture"), self._levels[0].level)
        clips = {"picture": Drawn([(picture, 1)])}
        if "logo" in self._manifest.pictures:
            clips["logo"] = Drawn([(logo, 1)], (logo.width // 2, logo.height // 2))
        return atlas_files("title", clips)

    def _story(self) -> Files:
        clips = {
            f"{name}.{number}": Drawn([(self._scene(page.picture, level.level, (WIDTH, HEIGHT)), 1)])
            for name, level in (("opening", self._levels[0]), ("ending", self._levels[-1]))
            for number, page in enumerate(self._manifest.stories.get(name, ()), 1)
        }
        return atlas_files("story", clips) if clips else {}

    def _maps(self, stops: Mapping[str, Sequence[tuple[int, int]]]) -> tuple[dict[str, str], Files]:
        """Each world's clip, and their atlases."""
        clips, files = {}, dict[str, bytes]()
        for each in self._firsts:
            number = each.listing.world_number
            path = each.world.picture or self._manifest.pictures.get("map_picture")
            picture = self._scene(path, each.level)
            picture = picture if path else pictures.road_map(picture, stops[number])
            atlas = "map-" + hashlib.sha256(picture.tobytes()).hexdigest()[:8]
            clips[number] = f"{atlas}/land"
            files |= atlas_files(atlas, {"land": Drawn([(picture, 1)])})
        return clips, files

    def _unused_themes(self) -> list[str]:
        used = {"plain", *(each.level.theme for each in self._levels)}
        return [name for name in THEMES if name not in used]

    def _sprites(self) -> Files:
        """All of our atlases that are not pictures of our own story."""
        scenes = {theme.map for theme in THEMES.values()} | {tale.pictures for tale in STORIES.values()}
        unused = {"title", *(clip.partition("/")[0] for clip in scenes)}
        unused |= {THEMES[name].atlas for name in self._unused_themes()}
        unused -= {theme.atlas for name, theme in THEMES.items() if name not in self._unused_themes()}
        things = [thing for each in self._levels for thing in each.level.things]
        cast = {thing.actor.NAME for thing in things if isinstance(thing, Spawn)}
        cast |= {HEROES[hero] for each in self._levels for hero in each.level.heroes}
        # Such as the hero of a shrine, or who a friend is.
        cast |= {part for thing in things for part in thing.label.split(".")[1:]}
        friends = {clip.partition(".")[0] for clip in clips_in("friends") if "." in clip}
        absent = set() if self._takes_levels else {*HEROES.values(), *ENEMIES, *BOSSES, *friends} - cast
        files = self._wardrobe.files("maps", without=THEMES)
        files |= self._wardrobe.files("ui", without=("logo", "icon"))
        for atlas in sorted(set(our_atlases()) - unused - {"ui"}):
            files |= self._wardrobe.files(atlas, absent) if atlas in WORN else our_atlas(atlas)
        return files

    def _palette_pictures(self) -> Files:
        """Those that a level with its own theme shows."""
        shown = {
            cut.png.data for each in self._levels if each.media.drawing for cut in each.media.drawing.cuts()
        }
        palette = read_folder(ASSETS, "levels/rainhop-palette/*.png")
        return {name: data for name, data in palette.items() if data in shown or self._takes_levels}

    def _music(self) -> tuple[dict[str, str], Files]:
        """What plays for each level and in place of each tune of ours, and the files."""
        sounds: dict[str, Sound] = {
            key: MediaFiles(folder_reader(self._folder)).sound(path, MAX_TUNE_SECONDS)
            for key, path in self._manifest.music.items()
        }
        played = {each.listing.number: each.media.tune for each in self._levels if each.media.tune}
        if title := sounds.get("title") or sounds.get("levels") or next(iter(played.values()), None):
            played |= {"title": title, "ending": title}
        if "ending" in sounds:
            played["ending"] = sounds["ending"]
        ours = ({"title", "ending"} - played.keys()) | {
            each.level.music for each in self._levels if not each.media.tune
        }
        tunes = {key: sound.name for key, sound in played.items()}
        tunes |= {name: tunes.get("title", "title") for name in TUNES if name not in ours | played.keys()}
        files = {sound.name + sound.suffix: sound.data for sound in played.values()}
        return tunes, files | {f"{name}.ogg": (MUSIC / f"{name}.ogg").read_bytes() for name in ours}

    def _effects(self) -> Files:
        ours, own = {path.stem: path for path in files_in(EFFECTS, "*.ogg")}, self._levels[0].media.effects
        for name in self._manifest.effects.keys() - ours.keys():
            raise PublishError(f"{MANIFEST}: effects: {unknown('name', name, ours)}")
        files = {path.name: path.read_bytes() for name, path in ours.items() if name not in own}
        return files | {name + sound.suffix: sound.data for name, sound in own.items()}

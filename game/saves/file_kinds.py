"""Tells what a file is by what it holds, since chat programs and phones rename what they pass on."""

import re
from typing import Literal, TypeAlias

from game.codes import is_code
from game.language import _
from game.levels import level_bundle
from game.replays import replay
from game.saves.save import GAME

Kind: TypeAlias = Literal["map", "part", "save", "run", "codes", "other"]

CODE_LABELS = (level_bundle.CODE_LABEL, replay.CODE_LABEL)
_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP|....ftyp(hei|avif|mif)", re.DOTALL)
_SOUND = (b"OggS", b"RIFF", b"ID3", b"\xff\xfb", b"\xff\xf3")
_TILED_ROOT = re.compile(r"<(map|tileset|template)[\s>]")
_JSON_MARKS: dict[str, Kind] = {f'"{GAME}"': "save", '"level_hash"': "run", '"tiledversion"': "map"}
_PIECE_OF_CODE = re.compile("[A-Za-z0-9+/]{30}")


def plain_text(data: bytes) -> str:
    """Only the ASCII, which is enough to find a code or a name in any Unicode form."""
    return data.replace(b"\0", b"").decode("ascii", "ignore").strip()


def kind_of(name: str, data: bytes) -> Kind:
    if _PICTURE.match(data) or data.startswith(_SOUND):
        return "other"
    text = plain_text(data)
    if text.startswith("<") and (root := _TILED_ROOT.search(text, 0, 2000)):
        return "map" if root[1] == "map" else "part"
    for mark, kind in _JSON_MARKS.items():
        if mark in text:
            return kind
    if any(is_code(label, text) for label in CODE_LABELS):
        return "codes"
    if name.lower().endswith(level_bundle.MAPS):
        return "map"
    return "part" if name.lower().endswith(level_bundle.PARTS) else "other"


def describe_other(name: str, data: bytes) -> str:
    """Why a file of the kind "other" cannot be used."""
    text = plain_text(data[:2000])
    if _PICTURE.match(data):
        return _("it is a picture")
    if name.lower().endswith((".tiled-project", ".tiled-session")):
        return _("it is Tiled's own file, and the levels are the .tmx files beside it")
    if not data.strip():
        return _("it is empty")
    if (
        not text.startswith(("{", "<", "http"))
        and "".join(text.split()).isprintable()
        and _PIECE_OF_CODE.search(text)
    ):
        return _("it looks like a code that has lost its start, so copy the whole code again")
    return _("it is not a Rainhop level, run or save") if name else _("there is no code in it")

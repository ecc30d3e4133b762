"""Maps and zips that are too large, each in its own way. The benchmarks and the tests share them."""

import base64
import zlib
from collections.abc import Callable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from game.publish.web.packing import Files

ENDS = '<object id="1" type="start" x="24" y="32"/><object id="2" type="exit" x="99" y="32"/>'


def map_of(
    layers: str = "", objects: str = "", size: tuple[int, int] = (9, 9), infinite: bool = False
) -> bytes:
    return (
        f'<map width="{size[0]}" height="{size[1]}" tilewidth="16" tileheight="16" infinite="{infinite:d}">'
        f'<tileset firstgid="1" source="rainhop.tsx"/>{layers}'
        f"<objectgroup>{ENDS}{objects}</objectgroup></map>"
    ).encode()


def csv_layer(width: int, height: int, cells: str) -> str:
    return f'<layer width="{width}" height="{height}"><data encoding="csv">{cells}</data></layer>'


def _packed_layer(side: int, megabytes: int) -> str:
    packer = zlib.compressobj(1)
    data = b"".join(packer.compress(bytes(1_000_000)) for _ in range(megabytes)) + packer.flush()
    text = base64.b64encode(data).decode()
    return csv_layer(side, side, text).replace('"csv"', '"base64" compression="zlib"')


def _chunks(side: int, gap: int) -> bytes:
    cells = ",".join("1" * 256)
    places = range(0, side * gap, gap)
    chunks = (
        f'<chunk x="{x}" y="{y}" width="16" height="16">{cells}</chunk>' for x in places for y in places
    )
    return map_of(f'<layer><data encoding="csv">{"".join(chunks)}</data></layer>', infinite=True)


def _entities() -> bytes:
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return f'<!DOCTYPE map [<!ENTITY e0 "rain">{levels}]>'.encode() + map_of("&e9;")


def _templates() -> Files:
    words = f'<properties><property name="text" value="{"x" * 1_000_000}"/></properties>'
    template = f'<template><object type="sign">{words}</object></template>'
    return {"a.tmx": map_of(objects='<object template="a.tx"/>' * 4000), "a.tx": template.encode()}


def _tilesets() -> Files:
    tiles = "".join(f'<tile id="{number}"/>' for number in range(40_000))
    return {
        "a.tmx": map_of('<tileset firstgid="99" source="a.tsx"/>' * 40_000),
        "a.tsx": f"<tileset>{tiles}</tileset>".encode(),
    }


def _zip(count: int, megabytes: int) -> Files:
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(count):
            with archive.open(f"{number}.tmx", "w") as file:
                file.writelines(bytes(1_000_000) for _ in range(megabytes))
    return {"a.zip": data.getvalue()}


def _alone(make: Callable[[], bytes]) -> Callable[[], Files]:
    return lambda: {"a.tmx": make()}


OVERSIZED: dict[str, Callable[[], Files]] = {
    "bytes": _alone(lambda: map_of(" " * 20_000_000)),
    "cells": _alone(lambda: map_of(csv_layer(3000, 3000, "0," * 8_999_999 + "0"), size=(3000, 3000))),
    "chunks": _alone(lambda: _chunks(100, 16)),
    "far chunks": _alone(lambda: _chunks(2, 100_000)),
    "objects": _alone(lambda: map_of(objects='<object type="gem"/>' * 900_000)),
    "elements": _alone(lambda: map_of("<a/>" * 4_000_000)),
    "attributes": _alone(lambda: map_of("<a " + " ".join(f'a{n}=""' for n in range(1_500_000)) + "/>")),
    "groups": _alone(lambda: map_of("<group>" * 1_000_000)),
    "points": _alone(
        lambda: map_of(objects=f'<object type="mover"><polyline points="{"1,1 " * 4_000_000}"/></object>')
    ),
    "tile kinds": _alone(lambda: map_of(csv_layer(500, 500, ",".join(map(str, range(250_000)))))),
    "compressed data": _alone(lambda: map_of(_packed_layer(1000, 200))),
    "compressed layers": _alone(lambda: map_of(_packed_layer(1000, 4) * 200)),
    "entities": _alone(_entities),
    "templates": _templates,
    "tilesets": _tilesets,
    "zipped data": lambda: _zip(1, 200),
    "zipped files": lambda: _zip(10_000, 0),
}

"""Small games, made in a folder as a maker would."""

import json
from io import BytesIO

import numpy as np
import soundfile
from PIL import Image

from tests.playing import flat, tmx

ENDS = (("start", 3, 2), ("exit", 12, 2))


def write_game(folder, manifest="", files=(), things=(), **properties):
    """Returns the path of its one map."""
    everything = {"rainhop.toml": manifest, "levels/a.tmx": tmx(flat(32, 18), *ENDS, *things, **properties)}
    for name, data in (everything | dict(files)).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder / "levels/a.tmx"


def png(colour="red", size=(16, 16), mode="RGBA", **options):
    data = BytesIO()
    Image.new("RGB", size, colour).convert(mode).save(data, **{"format": "PNG", **options})
    return data.getvalue()


def sound(form="OGG", seconds=0.3, rate=22050, channels=1, **options):
    data, tone = BytesIO(), 0.3 * np.sin(np.arange(round(seconds * rate)) / 8)
    with soundfile.SoundFile(data, "w", rate, channels, format=form, **options) as file:
        for start in range(0, len(tone), 8000):
            file.write(np.repeat(tone[start : start + 8000, None], channels, 1))
    return data.getvalue()


def sheet(name, colours, size=(20, 24), **tags):
    """As Aseprite exports it: a frame of each colour, and each tag as its first frame, last and direction."""
    (width, height), picture, data = size, Image.new("RGBA", (size[0] * len(colours), size[1])), BytesIO()
    frames = {}
    for number, colour in enumerate(colours):
        picture.paste(colour, (number * width, 0, (number + 1) * width, height))
        frames[f"{name} {number}.aseprite"] = {
            "frame": {"x": number * width, "y": 0, "w": width, "h": height},
            "rotated": False,
            "trimmed": False,
            "spriteSourceSize": {"x": 0, "y": 0, "w": width, "h": height},
            "sourceSize": {"w": width, "h": height},
            "duration": 100,
        }
    listed = [
        {"name": tag, "from": span[0], "to": span[1], "direction": (*span, "forward")[2]}
        for tag, span in tags.items()
    ]
    picture.save(data, "PNG")
    document = {"frames": frames, "meta": {"image": f"{name}.png", "frameTags": listed, "slices": []}}
    return {f"art/{name}.json": json.dumps(document), f"art/{name}.png": data.getvalue()}

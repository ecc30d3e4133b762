"""What lets the site play with no network, and be installed. web/src/offline.js is the other half."""

import json
from base64 import b64encode
from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageOps

from game.paths import WEB
from game.publish.web.packing import Files, Site

FILE_LIST = "FILE-LIST"  # stands in the page for the list's path, until pygbag's archive can be listed
WORKER = "service-worker.js"
BACKGROUND = "#1c1229"
# Each icon's size, the size of the picture in it, and its purpose. Android cuts a maskable one to shape.
ICONS = ((192, 192, "any"), (512, 512, "any"), (512, 384, "maskable"))


def add_app_manifest(site: Site, title: str, icon_png: bytes) -> tuple[str, str]:
    """Returns its path, and that of the small icon."""
    icons = [
        {
            "src": site.add(f"icons/{purpose}-{size}.png", _icon(icon_png, size, inner)),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size, inner, purpose in ICONS
    ]
    manifest = {
        "name": title,
        "start_url": "index.html",
        "display": "fullscreen",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": icons,
    }
    return site.add("app.json", json.dumps(manifest).encode()), icons[0]["src"]


def _icon(png: bytes, size: int, inner: int) -> bytes:
    with Image.open(BytesIO(png)) as source:
        picture = ImageOps.pad(source.convert("RGBA"), (inner, inner), Image.Resampling.NEAREST)
    icon = Image.new("RGBA", (size, size), BACKGROUND if inner < size else 0)
    icon.alpha_composite(picture, ((size - inner) // 2,) * 2)
    icon.save(file := BytesIO(), "PNG", optimize=True)
    return file.getvalue()


def with_offline_files(files: Files) -> Files:
    """Adds the service worker, and the list of what to keep."""
    listed: dict[str, list[dict[str, str]]] = {"game": [], "decoder": [], "music": []}
    for path in sorted(files.keys() - {"index.html"}):
        group = "music" if path.startswith("music/") else "decoder" if path.startswith("vorbis") else "game"
        digest = b64encode(sha256(files[path]).digest()).decode()
        listed[group].append({"path": path, "integrity": f"sha256-{digest}"})
    # The page's own hash makes a change to it alone a new version too.
    contents = listed | {"page": sha256(files["index.html"]).hexdigest()}
    site = Site()
    path = site.add("files.json", json.dumps(contents).encode())
    page = files["index.html"].replace(f'data-files="{FILE_LIST}"'.encode(), f'data-files="{path}"'.encode())
    return files | site.files | {"index.html": page, WORKER: (WEB / WORKER).read_bytes()}

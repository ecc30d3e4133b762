"""Gathers what the page loads beside the game's archive, and fills in our part of pygbag's template."""

import gzip
import json
import tomllib
from io import BytesIO
from pathlib import Path
from string import Template
from zipfile import ZIP_STORED

from PIL import Image

from game.hosts.protocol import MAX_FILE_BYTES
from game.paths import ASSETS, EFFECTS, LOGO, MUSIC, WEB, in_game
from game.publish.web.bundles import COMMON, START, TITLE, packed
from game.publish.web.offline import FILE_LIST, add_app_manifest
from game.publish.web.packing import Files, Site, files_in, read_files, read_folder, zipped
from game.publish.web.tunes import tune_parts

PALETTE = ASSETS / "art" / "palette.toml"
LOGO_WIDTH = 520  # at most, in CSS pixels

# Modules are named .js, since not every host knows the type of .mjs.
RUNTIME = {
    "pyodide.js": "pyodide/pyodide.mjs",
    "pyodide.asm.js": "pyodide/pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "fflate.js": "fflate/esm/browser.js",
}
VORBIS = "@wasm-audio-decoders/ogg-vorbis"


def compose_page(
    site: Site, packages: Path, bundles: dict[str, Files], title: str, logo_png: bytes, icon_png: bytes
) -> str:
    """Add the page's files to `site`, and return the template that names them."""
    runtime = site.add_folder("runtime", read_files({to: packages / at for to, at in RUNTIME.items()}))
    scripts = site.add_folder("scripts", read_folder(WEB / "src", "*.js"))
    wasm = site.files[f"{runtime}/pyodide.asm.wasm"]
    lock = json.loads((packages / "pyodide/pyodide-lock.json").read_bytes())
    stdlib = packed(bundles[START])
    effects = {f"{path.stem}.ogg": path.read_bytes() for path in files_in(in_game(EFFECTS), "*")}
    manifest = {  # see Manifest in web/src/types.d.ts
        "runtime": runtime,
        "stdlib": site.add("stdlib.zip", stdlib),
        "wasmBytes": [len(wasm), len(gzip.compress(wasm, compresslevel=1))],
        "stdlibBytes": len(stdlib),
        "archiveBytes": len(packed(bundles[TITLE])),  # near enough: pygbag has yet to make the archive
        "bundles": [_add_bundle(site, name, bundles[name]) for name in bundles if name not in (START, TITLE)],
        "lock": json.dumps({"info": lock["info"], "packages": {}}),
        "effects": site.add("effects.zip", zipped(effects, ZIP_STORED)),
        "music": {
            tune.stem: site.add(f"music/{tune.stem}.zip", zipped(_parts_of(tune), ZIP_STORED))
            for tune in files_in(in_game(MUSIC), "*")
        },
        "maxFileBytes": MAX_FILE_BYTES,
    }
    modules = sorted(path for path in site.files if path.endswith(".js"))
    imports = {name: f"./{runtime}/{name}.js" for name in ("pyodide", "fflate")}
    # Not among the preloaded modules, since only a browser that cannot decode Vorbis asks for it.
    decoder = (packages / VORBIS / "dist/ogg-vorbis-decoder.min.js").read_bytes()
    imports[VORBIS] = f"./{site.add('vorbis-decoder.js', decoder)}"
    with Image.open(BytesIO(logo_png)) as logo:
        zoom = max(1, LOGO_WIDTH // logo.width)
    app_manifest, icon = add_app_manifest(site, title, icon_png)
    return Template((WEB / "template.html").read_text("utf-8")).substitute(
        import_map=json.dumps({"imports": imports}),
        manifest=json.dumps(manifest),
        preloads="\n".join(f'<link rel="modulepreload" href="{path}">' for path in modules),
        style=_palette_variables() + (WEB / "style.css").read_text("utf-8"),
        runtime=runtime,
        scripts=scripts,
        app_manifest=app_manifest,
        icon=icon,
        file_list=FILE_LIST,
        logo=site.add(LOGO.name, logo_png),
        logo_width=logo.width * zoom,
        logo_height=logo.height * zoom,
    )


def _parts_of(tune: Path) -> Files:
    """A maker's tune may be in any format and at any rate, so it is not cut."""
    return tune_parts(tune.read_bytes()) if (MUSIC / tune.name).exists() else {"whole": tune.read_bytes()}


def _add_bundle(site: Site, name: str, files: Files) -> dict[str, object]:
    data = packed(files)
    # The common bundle comes with whatever is asked for, so its files need no list.
    listed = [] if name == COMMON else sorted(files)
    return {"path": site.add(f"bundles/{name}.zip", data), "bytes": len(data), "files": listed}


def _palette_variables() -> str:
    palette = tomllib.loads(PALETTE.read_text("utf-8"))
    return ":root {" + "".join(f"--{name}:{value};" for name, (_, value) in palette.items()) + "}\n"

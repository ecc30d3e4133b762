"""`rainhop build` and `rainhop web`."""

from pathlib import Path

import click

from game.cli.errors import publishing
from game.cli.own_game import game_in, levels_option

DEFAULT_SITE = Path("build/site")
PREVIEW = Path("build/preview")  # of a maker's game. It is not audited, so it is kept apart from an upload
DEFAULT_BUNDLE = Path("build/desktop")


@click.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where it goes: by default build/site, or build/desktop. A site's upload for itch.io is DIR.zip.",
)
@click.option("--desktop", is_flag=True, help="Build a bundle for this platform, which needs no Python.")
@levels_option
@click.option(
    "--title",
    metavar="NAME",
    help="Your game's title. Default: its manifest's, or its folder's name.",
)
@publishing()
def build(out: Path | None, desktop: bool, levels: Path | None, title: str | None) -> None:
    """Build the web version: a site, and a zip of it for itch.io. Needs Node.js."""
    from game.publish.desktop.build import build_bundle
    from game.publish.web.build import build_site

    if title is not None and not levels:
        raise click.UsageError("--title names your own game: give its folder with --levels.")
    with game_in(levels, title=title):
        if desktop:
            click.echo(f"Program: {build_bundle(out or DEFAULT_BUNDLE)}")
            return
        upload = build_site(out := out or DEFAULT_SITE)
    click.echo(f"Site:   {out}\nUpload: {upload} ({upload.stat().st_size / 1e6:.1f} MB)")


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port."
)
@levels_option
@publishing()
def web(port: int, levels: Path | None) -> None:
    """Play in a browser: build the web version if needed, serve it and open it."""
    import contextlib
    import threading
    import webbrowser

    from game.levels.packs import current_pack
    from game.publish.web.build import build_site, is_current
    from game.publish.web.serve import site_server

    site = PREVIEW if levels else DEFAULT_SITE
    # The port comes first, so that nobody waits for a build only to hear that it is taken.
    with site_server(site, port) as server:
        with game_in(levels, for_release=False):
            name = current_pack().name
            if not is_current(site):
                build_site(site)
        address = f"http://localhost:{server.server_port}/"
        click.echo(f"{name} is at {address} (Ctrl+C stops it)")
        # A text browser would keep the server waiting until it quit.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()

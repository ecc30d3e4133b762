"""`rainhop build` and `rainhop web`."""

from pathlib import Path

import click

from game.cli.errors import publishing

DEFAULT_SITE = Path("build/site")
DEFAULT_BUNDLE = Path("build/desktop")


@click.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where it goes: by default build/site, or build/desktop. A site's upload for itch.io is DIR.zip.",
)
@click.option("--desktop", is_flag=True, help="Build a bundle for this platform, which needs no Python.")
@click.option(
    "--levels",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Build a pack of the .tmx files in DIR, in place of the campaign. Proofs there set its medals.",
)
@click.option(
    "--title", metavar="NAME", help="The pack's title. Default: the one in DIR/rainhop.toml, or DIR's name."
)
@publishing()
def build(out: Path | None, desktop: bool, levels: Path | None, title: str | None) -> None:
    """Build the web version: a site, and a zip of it for itch.io. Needs Node.js."""
    from game.publish.desktop.build import build_bundle
    from game.publish.web.build import build_site
    from game.publish.web.pack import read_pack

    if title is not None and not levels:
        raise click.UsageError("--title names a pack: give its folder with --levels.")
    if desktop and levels:
        raise click.UsageError("A pack is built for the web: leave out --desktop.")
    if desktop:
        click.echo(f"Program: {build_bundle(out or DEFAULT_BUNDLE)}")
        return
    out = out or DEFAULT_SITE
    pack = read_pack(levels, title) if levels else None
    upload = build_site(out, pack)
    click.echo(f"Site:   {out}\nUpload: {upload} ({upload.stat().st_size / 1e6:.1f} MB)")


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port."
)
@publishing()
def web(port: int) -> None:
    """Play in a browser: build the web version if needed, serve it and open it."""
    import contextlib
    import threading
    import webbrowser

    from game.publish.web.build import build_site, is_current
    from game.publish.web.serve import site_server

    # The port comes first, so that nobody waits for a build only to hear that it is taken.
    with site_server(DEFAULT_SITE, port) as server:
        if not is_current(DEFAULT_SITE):
            build_site(DEFAULT_SITE)
        address = f"http://localhost:{server.server_port}/"
        click.echo(f"Rainhop is at {address} (Ctrl+C stops it)")
        # A text browser would keep the server waiting until it quit.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()

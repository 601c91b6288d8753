"""`kitgen studio`: starts the server, and opens the browser."""

import gc
import webbrowser
from pathlib import Path

import click


@click.command("studio")
@click.argument("folder", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), help="The port to listen on.  [default: 8642, or any free one]")
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
def studio_command(folder: Path | None, port: int | None, no_browser: bool) -> None:
    """Open the studio: all of kitgen, in your browser.

    FOLDER holds your teams and games. It defaults to a folder named kitgen in your documents.

    \b
    Example:
      kitgen studio
    """
    from kitgen.studio.server import Server, usual_folder

    # A command may leave its garbage until it ends. The studio runs for hours, so its collector looks more often.
    gc.set_threshold(100_000, 1, 1)
    server = Server(folder or usual_folder(), port)
    click.echo(server.address)
    click.echo(f"The studio is open at that address. Your files are in {server.workspace.folder}", err=True)
    click.echo("Leave this window open while you use it. To stop, close the window or press Ctrl-C.", err=True)
    if not no_browser:
        webbrowser.open(server.address)
    server.run()

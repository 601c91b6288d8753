"""Puts the studio together: its screens, its guard and its shared routes."""

import mimetypes
import secrets

from flask import Flask

from kitgen.service.dates import with_year
from kitgen.service.printer.stocks import stock_titles
from kitgen.service.showcase import templates_folder
from kitgen.service.workspace import Workspace
from kitgen.studio import jobs, parts, problems
from kitgen.studio.safety import Guard
from kitgen.studio.screens import design, play, print_game, printer, seasons, teams
from kitgen.wording import capitalized, counted, humanized

SCREENS = {
    "Print a game": print_game.screen,
    "Seasons": seasons.screen,
    "Play": play.screen,
    "My teams": teams.screen,
    "Design": design.screen,
}
"""In the menu's order. Each has a view named `page`."""


def create_app(workspace: Workspace, secret: str, port: int) -> Flask:
    # Windows' registry may call a script plain text, which a browser will not run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    # Each start gives the scripts and styles a new address, so a browser may keep them and yet miss no upgrade.
    static = f"/static/{secrets.token_hex(4)}"
    app = Flask(__name__, template_folder=templates_folder() / "studio", static_url_path=static)
    app.config["WORKSPACE"] = workspace
    app.config["JOBS"] = jobs.Jobs()
    app.jinja_env.trim_blocks = True
    app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals["menu"] = {title: screen.name for title, screen in SCREENS.items()}
    app.jinja_env.globals["stocks"] = stock_titles()
    app.add_template_filter(capitalized)
    app.add_template_filter(counted)
    app.add_template_filter(humanized)
    app.add_template_filter(with_year)
    Guard(secret, port).protect(app)
    problems.explain_errors(app)
    for blueprint in (*SCREENS.values(), printer.screen, jobs.routes, parts.routes):
        app.register_blueprint(blueprint)
    return app

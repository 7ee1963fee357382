"""Writes a figure's drawing out as markup."""

from collections.abc import Mapping

from flask import current_app
from markupsafe import Markup

from solver.teaching.figures import Figure
from webapp.pictures import Controls, draw
from webapp.pictures.renderer import Renderer
from webapp.shell.filters import prose


def picture(figure: Figure, controls: Controls) -> Markup:
    return Markup(Renderer(controls, _fill_template, prose).whole(draw(figure, controls)))


def _fill_template(name: str, parts: Mapping[str, object]) -> str:
    return current_app.jinja_env.get_template(f"pictures/{name}.html").render(parts)

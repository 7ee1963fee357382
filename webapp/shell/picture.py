"""Writes a figure's drawing out as markup."""

from flask import current_app
from markupsafe import Markup

from solver.teaching.figures import Figure
from webapp.pictures import Controls, Drawing, draw


def picture(figure: Figure, controls: Controls) -> Markup:
    return _written(draw(figure, controls))


def _written(drawing: Drawing) -> Markup:
    parts = {
        name: _written(part) if isinstance(part, Drawing) else part
        for name, part in drawing.parts.items()
    }
    template = current_app.jinja_env.get_template(f"pictures/{drawing.template}.html")
    return Markup(template.render(parts))

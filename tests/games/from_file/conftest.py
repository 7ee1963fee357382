import pytest

from solver.games import catalogue
from tests.web.support import strict_app


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Saves the game `mine`, and gives a client and the file."""
    monkeypatch.setattr(catalogue, "FILES", {})

    def serve(source):
        path = tmp_path / "mine.py"
        path.write_text(source, encoding="utf-8")
        catalogue.add_file(path)
        return strict_app().test_client(), path

    yield serve
    catalogue.look_again()

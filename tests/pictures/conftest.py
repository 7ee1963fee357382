import pytest

from tests.web.support import strict_app
from webapp.shell.picture import picture


@pytest.fixture(scope="module")
def client():
    return strict_app().test_client()


@pytest.fixture(scope="module")
def written():
    """A function from a figure and its controls to markup."""
    app = strict_app()

    def write(figure, controls):
        with app.test_request_context():
            return str(picture(figure, controls))

    return write

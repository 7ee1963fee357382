import pytest

from webapp.app import create_app


@pytest.fixture(scope="session")
def client():
    app = create_app()
    # A fault then fails the test with its traceback, where it would have been a 500.
    app.testing = True
    return app.test_client()

from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from webapp.hosting import capacity


@pytest.fixture
def connect():
    """Opens connections that stay open for the whole test, as a browser's do."""
    # This process holds the other end of each.
    capacity.claim()
    with ExitStack() as stack:

        def connect(address):
            connection = HTTPConnection(urlsplit(address).netloc, timeout=30)
            connection.connect()
            return stack.enter_context(closing(connection))

        yield connect

import pytest

from tests.browser.support import Network
from tests.servers import browser_options, serving


@pytest.fixture(scope="session")
def base_url():
    with serving() as (_, address):
        yield address


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | browser_options()


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """Tests of motion ask for it; the rest need not wait for it."""
    return browser_context_args | {"reduced_motion": "reduce"}


def _is_fault(message):
    # The browser logs each request that a test cuts off.
    return message.type == "error" and "net::ERR_FAILED" not in message.text


@pytest.fixture
def network(page):
    return Network(page)


@pytest.fixture
def page(page, base_url):
    """A page that fails its test on any console error, or any request that leaves the app."""
    faults = []
    page.set_default_timeout(15_000)
    page.on("pageerror", faults.append)
    page.on("console", lambda message: _is_fault(message) and faults.append(message.text))
    page.on("request", lambda sent: base_url in sent.url or faults.append(sent.url))
    yield page
    assert faults == []

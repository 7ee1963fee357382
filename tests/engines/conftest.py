import pytest

from tests.engines.browsers import firefox, webkit
from tests.engines.tab import Tab
from tests.servers import serving

needs = pytest.mark.needs
FIREFOX = [needs("firefox-esr", installer="apt-get"), needs("geckodriver", installer="micromamba")]
WEBKIT = [needs("WebKitWebDriver", installer="apt-get"), needs("Xvfb", installer="apt-get")]


@pytest.fixture(
    scope="session",
    params=[pytest.param(firefox, marks=FIREFOX), pytest.param(webkit, marks=WEBKIT)],
)
def tab(request, tmp_path_factory):
    with serving() as (_, address), request.param(tmp_path_factory.mktemp("home")) as driver:
        driver.set_window_size(1280, 900)
        yield Tab(driver, address)

"""Firefox and WebKit as Debian packages them, which Selenium can drive and Playwright cannot."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress

import psutil
from selenium import webdriver

QUIET_FIREFOX = {
    # The app's address is a number, and whatever Firefox would fetch by itself has a name.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # Given a driver, Selenium does not run its manager, which downloads and reports usage.
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=apart_from_desktop(home))
    with ending(webdriver.Firefox(options, service)) as driver:
        yield driver


@contextmanager
def webkit(home):
    with virtual_screen() as display:
        environment = apart_from_desktop(home) | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "GIO_USE_PROXY_RESOLVER": "dummy",
        }
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with ending(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)) as driver:
            yield driver


def apart_from_desktop(home):
    """No theme or settings of the user's, and no session bus, whose daemons would stay behind."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


@contextmanager
def virtual_screen():
    # Xvfb picks a free display, and prints its number once it is ready.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def ending(driver):
    """Quitting does not wait for a browser's helper processes, so those are ended too."""
    try:
        yield driver
    finally:
        helpers = psutil.Process(driver.service.process.pid).children(recursive=True)
        driver.quit()
        for helper in helpers:
            with suppress(psutil.NoSuchProcess):
                helper.kill()

"""The app in a browser: what is on the page, and what is really painted."""

import time
from urllib.parse import parse_qsl, urlsplit

from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# Far more than any step needs, so that a crowded machine causes no time-out.
PATIENT = 30
# The browser decodes its own screenshot. A cell is read low on its left, where it has no marks.
COLOURS = """
const [screenshot, done] = arguments;
const bytes = Uint8Array.from(atob(screenshot), (character) => character.charCodeAt(0));
createImageBitmap(new Blob([bytes])).then((image) => {
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const colours = {};
  for (const cell of document.querySelectorAll("[id^=cell-]")) {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const point = [x + 0.2 * width, y + 0.8 * height].map((length) => length * devicePixelRatio);
    colours[cell.id.replace("cell-", "")] = [...canvas.getImageData(...point, 1, 1).data];
  }
  done(colours);
});
"""


class Tab:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def open(self, path):
        self.driver.get(self.address + path)
        WebDriverWait(self.driver, PATIENT).until(lambda _: self.find("html.js"))
        self.driver.execute_script("window.isFirstLoad = true")

    @property
    def is_first_load(self):
        return self.driver.execute_script("return 'isFirstLoad' in window")

    @property
    def fields(self):
        link = self.driver.execute_script("return document.getElementById('page').dataset.link")
        return dict(parse_qsl(urlsplit(link).query))

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def cell(self, key):
        return self.find(f'[id="cell-{key}"]')

    def wait_for_change(self, fields):
        WebDriverWait(self.driver, PATIENT, poll_frequency=0.05).until(
            lambda _: self.fields != fields and self.find("body:not([aria-busy])")
        )

    def check_colours(self, check):
        """Returns the colours once they pass a check: WebKit's screen lags behind its page."""
        deadline = time.monotonic() + PATIENT
        while True:
            colours = self.driver.execute_async_script(
                COLOURS, self.driver.get_screenshot_as_base64()
            )
            try:
                check(colours)
                return colours
            except AssertionError:
                if time.monotonic() > deadline:
                    raise

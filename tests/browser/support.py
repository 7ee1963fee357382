from urllib.parse import parse_qsl, urlsplit


def settle(page):
    page.wait_for_selector("body:not([aria-busy])")


def click(page, *selectors):
    for selector in selectors:
        page.click(selector)
        settle(page)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def cell(key):
    return f'[id="cell-{key}"]'


def fields(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).query))


def is_over(page):
    return page.locator(".status.over").count() == 1

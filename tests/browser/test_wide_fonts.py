"""A machine whose only font is DejaVu, as a bare Linux is, still fits its pages."""

import os
from pathlib import Path

import pytest

from tests.browser.measures import off_screen, picture_overflow, smaller_text

DEJAVU = Path("/usr/share/fonts/truetype/dejavu")


@pytest.mark.skipif(not DEJAVU.is_dir(), reason="DejaVu is not installed")
def test_the_header_keeps_to_one_row_and_the_projector_fits(
    browser_type, browser_type_launch_args, base_url, tmp_path
):
    fonts = tmp_path / "fonts.conf"
    fonts.write_text(f"<fontconfig><dir>{DEJAVU}</dir><cachedir>{tmp_path}</cachedir></fontconfig>")
    environment = os.environ | {"FONTCONFIG_FILE": str(fonts)}
    with browser_type.launch(**browser_type_launch_args | {"env": environment}) as browser:
        page = browser.new_page(base_url=base_url, reduced_motion="reduce")
        page.goto("/grid/?lang=es")
        for width in (1120, 834, 360):
            page.set_viewport_size({"width": width, "height": 720})
            assert page.locator("header.top").bounding_box()["height"] < 60, width
        page.set_viewport_size({"width": 1024, "height": 768})
        for link in ("/sticks/lab?rule=n+%25+4+!%3D+0", "/piles/?lang=es", "/learn/sums/7?lang=es"):
            page.goto(f"{link}&present=1")
            assert (off_screen(page, "#figure, #status"), smaller_text(page, 24)) == ([], set())
            assert picture_overflow(page) <= 1

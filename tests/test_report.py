"""The HTML report, in real Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from support import REFERENCE_LANGUAGES

MARKUP = "<script>document.title='ran'</script><img src=x onerror=document.title='ran'>"
LANGUAGES_RUN = ("python", "perl", "vbscript")
QUICK = [word for name in LANGUAGES_RUN for word in ("--lang", name)]
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture
def page(copy, write):
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on PATH.")
    (copy.root / "reference/perl/pairing-off.pl").write_text(f"print q{{{MARKUP}}};")
    write("practice/progress.json", '{"version": 1, "solved": {"bowling": {"<i>": "2026-01-02"}}}')
    assert (
        copy("report", "--event", "b1", "--event", "sd4", *QUICK, "--out", "r.html").returncode == 1
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        # Without the page's own policy, so that it is the escaping that is tested.
        page = browser.new_page(offline=True, bypass_csp=True)
        page.requests = []
        page.on("request", lambda request: page.requests.append(request.url))
        page.goto((copy.folder / "r.html").as_uri())
        yield page
        browser.close()


def test_the_report(page):
    is_whole_and_offline_and_keeps_output_as_text(page)
    works_by_keyboard_on_a_phone_and_in_the_dark(page)


def is_whole_and_offline_and_keeps_output_as_text(page):
    assert len(page.requests) == 1
    assert page.title() == "Winter Scripting Games report"
    assert page.locator("script, img, i").count() == 0
    assert MARKUP in page.inner_text("#failures")
    assert "Perl is the odd one out" in page.inner_text("#failures")
    assert page.locator("#results tbody td").count() == 2 * len(LANGUAGES_RUN)
    assert page.locator("#shuffles svg").count() == 2
    assert page.locator(".legend li").count() == 7
    assert "for 10 of" in page.inner_text("#scorecard")


def works_by_keyboard_on_a_phone_and_in_the_dark(page):
    programs = page.locator("#event-type-by-numbers .code")
    assert programs.count() == len(REFERENCE_LANGUAGES)
    assert not programs.first.is_visible()
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.matches('summary')"):
            page.keyboard.press("Enter")
        if programs.first.is_visible():
            break
    assert programs.first.is_visible()
    assert len({program.bounding_box()["y"] for program in programs.all()}) == 1

    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    background = "getComputedStyle(document.body).backgroundColor"
    assert page.evaluate(background) == "rgb(255, 255, 255)"
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) == "rgb(15, 21, 29)"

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
    assert MARKUP.replace(" ", "·") in page.inner_text("#failures")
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
    page.select_option("#event-type-by-numbers .left", label="VBScript")
    page.select_option("#event-type-by-numbers .right", label="Java")
    shown = {
        p.get_attribute("aria-label"): p.bounding_box() for p in programs.all() if p.is_visible()
    }
    assert list(shown) == ["Java", "VBScript"]
    assert shown["VBScript"]["y"] == shown["Java"]["y"]
    assert shown["VBScript"]["x"] < shown["Java"]["x"]

    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    background = "getComputedStyle(document.body).backgroundColor"
    assert page.evaluate(background) == "rgb(255, 255, 255)"
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) == "rgb(15, 21, 29)"


def test_the_report_says_what_it_did_not_check(copy, write):
    for name in ("results", "broken", "bare"):
        write(f"games/{name}/README.md", "# A\n\n| a | b |\n|---|---|\n| 1 | 2 |\n")
        write(f"games/{name}/a.in", "")
        write(f"games/{name}/a.out", "")
    for name in ("results", "broken"):
        write(f"games/{name}/solutions/a.py", "")
    write("games/broken/rules.py", "RULES = (")
    (copy.root / "reference/perl/bowling.pl").unlink()
    flags = ["--event", "games", "--event", "bowling", "--lang", "python", "--lang", "perl"]
    assert copy("report", "--games", "games", *flags).returncode == 2
    html = (copy.folder / "report.html").read_text("utf-8")
    unchecked = html.partition('id="unchecked"')[2].partition("</section>")[0]
    assert all(each in unchecked for each in ("rules.py", "bare", "in Perl: bowling"))
    assert '<strong class="not_run">' in html
    assert (html.count('id="results"'), html.count("<td>2</td>") >= 3) == (1, True)


def test_a_program_that_does_not_compile_agrees_with_none(copy):
    (copy.root / "reference/java/Bowling.java").write_text("class {")
    (copy.root / "reference/perl/bowling.pl").write_text("print 1")
    languages = ["--lang", "python", "--lang", "java", "--lang", "perl"]
    said = copy("check", "--event", "bowling", *languages).stdout
    assert "split: Perl against Python." in said

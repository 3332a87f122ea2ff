"""What a graded round shows, and to whom. The pages are read in real Chromium."""

import csv
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from platforms import require
from wintergames.cli.arguments import Kit
from wintergames.cli.author_commands import new_event
from wintergames.cli.organiser_commands import grade

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
MARKUP = "<img src=x onerror=document.title='ran'>"
LONG_NAME = "W" * 120
RIGHT = "$total += $_ while <STDIN>; print $total;"
ENTRIES = {
    "Zoë/snowfall.pl": RIGHT,
    "Zoë/snowfall (1).pl": "print 0",
    "=1+1/snowfall.pl": RIGHT,
    "a;@b/snowfall.pl": "die",
    f"{MARKUP}/snowfall.pl": f"print q{{{MARKUP}}}",
    "Known/snowfall.pl": "print scalar <STDIN>",
    "Known/notes.txt": "",
    "Secret/snowfall.pl": f"{RIGHT} die qq{{hush $total}} if $total > 100",
    f"{LONG_NAME}/snowfall.unheard-of": "",
    f"{LONG_NAME * 2}/snowfall.pl": RIGHT[:-5],
    f"{LONG_NAME * 2}!/snowfall.pl": RIGHT[:-5],
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    require("< and > in a folder's name")
    folder = tmp_path_factory.mktemp("round")
    new_event("snowfall", folder / "games")
    (folder / "games/snowfall/rules.py").unlink()
    for name, source in ENTRIES.items():
        (folder / "entries" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "entries" / name).write_text(source)
    grade(
        Kit([str(folder / "games")]), folder / "entries", [], folder / "results", 0, sandbox=False
    )
    return folder / "results"


@pytest.fixture(scope="module")
def visit(results):
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        # Without the page's own policy, so that it is the escaping that is tested.
        page = browser.new_page(offline=True, bypass_csp=True)
        page.set_viewport_size({"width": 360, "height": 740})

        def visit(name):
            page.goto((results / name).as_uri())
            assert page.locator("script, img, link").count() == 0
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            return page

        yield visit
        browser.close()


def test_the_gradebook_opens_in_a_spreadsheet_with_accents_and_no_formula(results):
    data = (results / "gradebook.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfname,snowfall,total\r\n")
    rows = list(csv.reader(data.decode().splitlines()))
    for row in (["Zoë", "10", "10"], ["'=1+1", "10", "10"], ["a;'@b", "0", "0"]):
        assert row in rows
    assert [LONG_NAME, "not judged", "0"] in rows


def test_everyone_has_a_page_of_their_own(results):
    people = {name.partition("/")[0] for name in ENTRIES}
    assert len(list((results / "feedback").iterdir())) == len(people)


def test_the_scoreboard_has_ranks_ties_and_counts_in_light_and_dark(visit):
    page = visit("scoreboard.html")
    assert page.locator(".rank").all_inner_texts()[:3] == ["1=", "1=", "3="]
    assert page.locator(".name").all_inner_texts()[:3] == ["=1+1", "Zoë", MARKUP]
    assert "2 of 9" in page.inner_text("tfoot")
    assert "3/4" in page.inner_text("tr:has-text('Secret')")
    background = "getComputedStyle(document.body).backgroundColor"
    assert page.evaluate(background) == "rgb(255, 255, 255)"
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) == "rgb(15, 21, 29)"


def test_feedback_has_the_input_the_difference_and_the_cause_and_nobody_else(visit):
    page = visit("feedback/Known.html")
    text = page.inner_text("body")
    assert page.locator("pre").all_inner_texts()[0] == "5␍\n5␍"
    assert "expected  10" in text
    assert "Likely cause: it reads only the first line." in text
    assert "notes.txt" in text
    assert "Zoë" not in page.content()


def test_feedback_says_only_how_many_secret_cases_failed(visit):
    page = visit("feedback/Secret.html")
    assert "It passes 3 of 4 stored cases. It fails 1 secret case." in page.inner_text("main")
    assert not any(word in page.content() for word in ("hush", "1999", "deep-snow", "crash"))


def test_feedback_keeps_names_and_output_as_text_and_says_what_counts(visit):
    page = visit(f"feedback/{MARKUP}.html")
    assert page.title() == f"Feedback for {MARKUP}"
    assert MARKUP.replace(" ", "·") in page.inner_text(".failure")
    assert "The better counts: snowfall.pl." in visit("feedback/Zoë.html").inner_text("main")
    assert "not a 0" in visit(f"feedback/{LONG_NAME}.html").inner_text("main")
    assert "Died at snowfall.pl line 1" in visit("feedback/a;@b.html").inner_text("main")

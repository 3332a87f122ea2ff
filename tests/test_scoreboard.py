"""What a graded round shows, and to whom. The pages are read in real Chromium."""

import csv
import os
import shutil
from fractions import Fraction

import pytest
from playwright.sync_api import sync_playwright

from platforms import require
from support import EVENTS
from wintergames.cli.grading import Grading
from wintergames.cli.kit import Kit
from wintergames.grading.standings import Cell, Column, Mark, Person, Standings, Status
from wintergames.organising.new_event import new_event
from wintergames.reports.pages import scoreboard_page

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
MARKUP = "<img src=x onerror=document.title='ran'>"
LONG_NAME = "W" * 120
SPACED = "Ex\u3000am\u00a0p\u200cle"
GIVEN = ("Example", "Maximiliane", "Jo", "Bartholomew", "Zoë")
FAMILY = ("Wolfeschlegelstein", "Li", "Papadopoulos-Smith", "O'Neill", "van der Berg", "Roe")
RIGHT = "$total += $_ while <STDIN>; print $total;"
ENTRIES = {
    "Zoë/snowfall.pl": RIGHT,
    "Zoë/snowfall (1).pl": "print 0",
    "=1+1/snowfall.pl": RIGHT,
    "a;@b/snowfall.pl": "die",
    f"{MARKUP}/snowfall.pl": f"print q{{{MARKUP}}}",
    "Known/snowfall.pl": "print scalar <STDIN>",
    "Known/notes.txt": "",
    f"{SPACED}/notes.txt": "",
    "Nul/notes.txt": "",
    "Lacking/snowfall.absent": "",
    "Secret/snowfall.pl": f"{RIGHT} die qq{{hush $total}} if $total > 100",
    f"{LONG_NAME}/snowfall.unheard-of": "",
    f"{LONG_NAME * 2}/snowfall.pl": RIGHT[:-5],
    f"{LONG_NAME * 2}X/snowfall.pl": RIGHT[:-5],
}
PEOPLE = list(dict.fromkeys(name.partition("/")[0] for name in ENTRIES))


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    require("< and > in a folder's name")
    folder = tmp_path_factory.mktemp("round")
    new_event("snowfall", folder / "games")
    (folder / "games/snowfall/rules.py").unlink()
    absent = '[absent]\nextensions = [".absent"]\nrun = ["no-such-runtime", "{source}"]'
    (folder / "games/languages.toml").write_text(absent)
    for name, source in ENTRIES.items():
        (folder / "entries" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "entries" / name).write_text(source)
    (folder / "roster.csv").write_text("name\n" + "".join(f'"{name}"\n' for name in PEOPLE))
    flags = {"out": folder / "results", "sandbox": False, "roster": str(folder / "roster.csv")}
    Grading(Kit([str(folder / "games")]), [str(folder / "entries")], **flags).run()
    return folder / "results"


@pytest.fixture(scope="module")
def page():
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        # Without the page's own policy, so that it is the escaping that is tested.
        yield browser.new_page(offline=True, bypass_csp=True)
        browser.close()


@pytest.fixture
def visit(results, page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="light")

    def visit(name):
        page.goto((results / name).as_uri())
        assert page.locator("script, img, link").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        return page

    return visit


def test_the_gradebook_opens_in_a_spreadsheet_with_accents_and_no_formula(results):
    data = (results / "gradebook.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfname,snowfall,total\r\n")
    rows = list(csv.reader(data.decode().splitlines()))
    for row in (["Zoë", "10", "10"], ["'=1+1", "10", "10"], ["a;'@b", "0", "0"]):
        assert row in rows
    assert [LONG_NAME, "not judged", "0"] in rows


def test_everyone_has_a_page_of_their_own(results):
    assert len(list((results / "feedback").iterdir())) == len(PEOPLE)


def test_the_scoreboard_has_ranks_ties_and_counts_in_light_and_dark(visit):
    page = visit("scoreboard.html")
    assert page.locator(".rank").all_inner_texts()[:3] == ["1=", "1=", "3="]
    assert page.locator(".name").all_inner_texts()[:3] == ["=1+1", "Zoë", MARKUP]
    assert "2 of 10" in page.inner_text("tfoot")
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


def test_feedback_says_only_how_many_secret_cases_failed_and_how(visit):
    page = visit("feedback/Secret.html")
    assert "It passes 3 of 4 stored cases. It fails 1 secret case: crash on 1." in page.inner_text(
        "main"
    )
    assert not any(word in page.content() for word in ("hush", "1999", "deep-snow"))
    assert "wintergames judge snowfall snowfall.pl --games HANDOUT" in page.inner_text("main")


def test_feedback_keeps_names_and_output_as_text_and_says_what_counts(visit):
    page = visit(f"feedback/_{MARKUP[1:-1]}_.html")
    assert page.title() == f"Feedback for {MARKUP}"
    assert MARKUP.replace(" ", "·") in page.inner_text(".failure")
    assert "The better counts: snowfall.pl." in visit("feedback/Zoë.html").inner_text("main")
    assert "not a 0" in visit(f"feedback/{LONG_NAME}.html").inner_text("main")
    assert "Died at snowfall.pl line 1" in visit("feedback/a;@b.html").inner_text("main")
    assert "Expected:\n\n15" in visit("feedback/a;@b.html").inner_text("main")


def test_a_name_is_shown_as_written_and_its_page_has_one_that_windows_allows(visit):
    assert visit(f"feedback/{SPACED}.html").title() == f"Feedback for {SPACED}"
    assert visit("feedback/Nul_.html").inner_text("h1") == "Feedback for Nul"


def test_a_missing_runtime_is_the_organisers_to_mend(visit):
    text = visit("feedback/Lacking.html").inner_text("main")
    assert ("Tell the organiser" in text, "setup" in text) == (True, False)


def scoreboard_of(people):
    """Of made-up marks, on ten built-in events."""
    columns = [Column(event.id, event.title, event.points) for event in EVENTS[6:16]]
    solved = Mark("", "", status=Status.SOLVED, points=Fraction(10), passed=2, cases=2)
    failed = Mark("", "", status=Status.FAILED, passed=1, cases=2)
    rows = []
    for number in range(people):
        name = f"{GIVEN[number % 5]} {FAMILY[number % 6]} {number}"
        entered = enumerate(columns[: 10 - number % 4])
        cells = {column.id: Cell([failed if n % 3 else solved]) for n, column in entered}
        rows.append(Person(name, on_roster=True, label=name, cells=cells))
    return scoreboard_page(Standings(columns, rows))


IS_ON_TOP = """cell => {
    const box = cell.getBoundingClientRect();
    const ends = [box.left + 2, box.right - 2];
    return ends.every(x => cell.contains(document.elementFromPoint(x, box.top + box.height / 2)));
}"""
BREAKS_A_WORD = """name => [...name.textContent.matchAll(/[^ -]+/g)].some(word => {
    const range = new Range();
    range.setStart(name.firstChild, word.index);
    range.setEnd(name.firstChild, word.index + word[0].length);
    return range.getClientRects().length > 1;
})"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize("people", [30, 300])
def test_a_reader_finds_their_row_and_reads_every_column(page, folder, people, width, scheme):
    (folder / "a.html").write_bytes(scoreboard_of(people))
    page.set_viewport_size({"width": width, "height": 740})
    page.emulate_media(color_scheme=scheme)
    page.goto((folder / "a.html").as_uri())
    assert not page.locator(".name bdi").evaluate_all(f"all => all.some({BREAKS_A_WORD})")
    page.click("text=Find a name")
    page.click("nav a >> nth=27")
    row, last_heading = page.locator("tr:target > *"), page.locator("thead th").last
    assert last_heading.evaluate(IS_ON_TOP) == (width > 1000)
    page.locator(".scrolls").evaluate("table => table.scrollLeft = 9999")
    for cell in (row.first, row.nth(1), row.last, last_heading):
        assert cell.evaluate(IS_ON_TOP), cell.inner_text()


def test_the_scoreboard_prints_whole(page, folder):
    (folder / "a.html").write_bytes(scoreboard_of(90))
    page.set_viewport_size({"width": 700, "height": 740})
    page.emulate_media(media="print")
    page.goto((folder / "a.html").as_uri())
    fits = """all => all.every(
        e => e.scrollWidth <= e.clientWidth + 1 && e.scrollHeight <= e.clientHeight + 1)"""
    is_whole = page.locator(".scrolls, td, th").evaluate_all(fits)
    width = page.evaluate("document.documentElement.scrollWidth")
    page.emulate_media(media="screen")
    assert (is_whole, width) == (True, 700)

"""A handout's pictures, and its `index.html` in a browser."""

import os
import shutil
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import sync_playwright

from wintergames import places
from wintergames.catalog.trees import read_tree
from wintergames.cli.grade import handout
from wintergames.cli.kit import Kit
from wintergames.organising.new_event import new_event

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
PICTURE = places.CONTENT / "examples/packages/skipair/statement/skis.png"
STATEMENT = """
    # Snow <script>document.title = 1</script>

    ![A map](<art/the map.png>) [As a PDF](art/map.pdf) <img src=x onerror="document.title = 1">
    ![Hidden](secret/plan.png) ![Outside](../outside.png) [An answer](solutions/solution.py)

    | Day | Depth |
    |---|---|
    | `a_long_name_with_no_place_at_which_it_could_be_broken` | 10<sup>9</sup><br>or `<br>` |

    <img alt='Two' onload="document.title = 1" src="art/tag.png" width=50> [It](example.in)
"""


@pytest.fixture
def hand_out(folder, write):
    new_event("snow", folder / "games")
    new_event("leap", folder / "games", "function")
    write("games/snow/README.md", STATEMENT)
    write("games/snow/art/map.pdf", "")
    write("games/snow/example.in", "<b>7</b>" + " 0" * 200)
    for name in (
        "snow/art/the map.png",
        "snow/art/unused.png",
        "snow/art/tag.png",
        "snow/secret/plan.png",
        "outside.png",
    ):
        shutil.copy(PICTURE, folder / "games" / name)

    def hand_out(*names):
        handout.body.__wrapped__(Kit([str(folder / "games")]), str(folder / "out"), names)
        return read_tree(folder / "out")

    return hand_out


def test_only_the_public_pictures_that_a_statement_names_go_along(hand_out):
    taken = {name for name in hand_out() if name.endswith((".png", ".pdf", ".py"))}
    assert taken == {"snow/art/the map.png", "snow/art/map.pdf", "snow/art/tag.png"}


def test_the_page_grows_with_the_handout_until_somebody_edits_it(hand_out, folder):
    hand_out("snow")
    page = hand_out("leap")["index.html"]
    assert b'id="snow"' in page and b'id="leap"' in page
    edited = page.replace(b"The events", b"Our Games")
    (folder / "out/index.html").write_bytes(edited)
    assert hand_out()["index.html"] == edited


def test_the_page_shows_pictures_tables_and_examples_on_a_phone(hand_out, folder):
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on PATH.")
    hand_out()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 360, "height": 700}, offline=True)
        page.goto((folder / "out/index.html").as_uri())
        assert page.eval_on_selector_all("img", "all => all.map(i => i.width)") == [200, 50]
        assert page.locator("[onload], [onerror]").count() == 0
        first, second = page.locator("#snow td").all()
        assert second.inner_html() == "10<sup>9</sup><br>or <code>&lt;br&gt;</code>"
        assert first.evaluate("cell => getComputedStyle(cell).position") == "static"
        assert page.get_by_text("It", exact=True).get_attribute("href") == "snow/example.in"
        assert page.get_by_text("As a PDF").get_attribute("href") == "snow/art/map.pdf"
        assert "<script>" in page.inner_text("#snow h2")
        assert "<b>7</b>" in page.text_content("#snow")
        assert "wintergames practice" in page.inner_text("body")
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_every_sample_is_shown_whole_with_its_files_or_else_linked(hand_out, folder, write):
    write("games/snow/README.md", "# Snow\n\n```output\n1\n```")
    write("games/snow/example.in", "".join(f"{number}\n" for number in range(700, 760)))
    write("games/snow/crlf.in", "1\n" * 30_000)
    page = BeautifulSoup(hand_out("snow", "get-together")["index.html"], "html.parser")
    assert "700\n701" in page.text and "759\n" in page.text
    addresses = [link["href"] for link in page.select("section a")]
    assert all((folder / "out" / unquote(address)).is_file() for address in addresses)
    assert "snow/crlf.in" in addresses
    assert any(".written/" in address for address in addresses)
    assert all(text in page.text for text in ("Its folder has", "It must write 1 file"))


def test_the_terminal_spells_out_the_tags_of_a_statement(hand_out, kit):
    assert "10^9 or" in kit("show", "snow", "--games", "games").stdout

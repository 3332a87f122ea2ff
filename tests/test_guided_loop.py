"""`practice` and `judge --watch`, on a terminal."""

from support import EVENTS
from wintergames.reports.pager import Pager

PAIRS = "hand = input().split()\nprint(sum(a < b and a[1] == b[1] for a in hand for b in hand))\n"


def test_watch_sees_a_save_by_renaming(kit, write):
    attempt = write("a.py", "print(0)")
    terminal = kit.on_terminal("judge", "b1", "a.py", "--watch")
    terminal.expect("Not solved yet.*Watching")
    attempt.rename(kit.folder / "a.py~")
    write("a.py.new", PAIRS).rename(attempt)
    terminal.expect("it passes.*Watching")
    terminal.sendintr()
    assert terminal.wait() == 0


def test_the_guided_loop(kit, write):
    terminal = kit.on_terminal("practice", "--lang", "python")
    for key, expected in [
        ("", "Card Shuffle.*edit practice/card_shuffle.py.*read on.*quit"),
        ("   ", "Rules for every event.*processor time.*quit"),
        ("h", "Hint 1 of.*quit"),
        ("s   ", "Card Shuffle.*Rules for every event.*processor time.*quit"),
        ("l        ", "word-scramble.*quit"),
        ("xn", "Card Names.*quit"),
        ("n", "Double Dice.*quit"),
    ]:
        terminal.send(key)
        terminal.expect(expected)
    dice = "for _ in range(int(input())): print(sum(int(n) % 6 + {} for n in input().split()))"
    write("practice/double_dice.py", dice.format(0))
    terminal.expect("wrong answer.*skip.*quit")
    write("practice/double_dice.py", dice.format(1))
    terminal.expect("solved!.*next.*quit")
    terminal.send("n")
    terminal.expect("Locked Shuffle.*quit")
    terminal.send("q")
    terminal.expect(f"1 of {len(EVENTS)} events solved")
    assert terminal.wait() == 0


def test_the_loop_answers_keys_while_it_judges_and_drops_a_stale_verdict(kit, write):
    terminal = kit.on_terminal("practice", "--event", "b1")
    terminal.expect("quit")
    write("practice/pairing_off.py", "import time; time.sleep(600)")
    terminal.expect("Running")
    terminal.send("h")
    terminal.expect("Hint 1 of")
    write("practice/pairing_off.py", PAIRS)
    terminal.expect("solved!")
    assert "time-out" not in terminal.before
    terminal.send("q")
    terminal.expect("events solved")
    assert terminal.wait() == 0


def test_a_page_fits_the_screen_and_the_pages_lose_nothing(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    lines = [f"{number} " + "x" * 100 * (number % 2) for number in range(50)]
    pager, shown = Pager("\n".join(lines)), []
    while pager.has_more:
        pager.show_page(rows_kept_free=3)
        page = capsys.readouterr().out.splitlines()
        assert sum(1 + len(line) // 81 for line in page) <= 20
        shown += page
    assert shown == lines


def test_the_loop_needs_a_terminal(kit):
    assert kit("practice").returncode == 2


def test_the_loop_keeps_to_its_topic(kit):
    terminal = kit.on_terminal("practice", "--topic", "Dialogues")
    for key, event in [("", "random-guess"), ("n", "blackjack"), ("n", "random-guess")]:
        terminal.send(key)
        terminal.expect(f"{event}: edit.*quit")
    terminal.send("l")
    terminal.expect("Topics.*blackjack.*quit")
    assert "bowling" not in terminal.after
    terminal.send("q")
    terminal.expect("events solved")
    assert terminal.wait() == 0


def test_the_loop_cannot_begin_outside_its_topic(kit):
    run = kit("practice", "--topic", "dates", "--event", "bowling")
    assert (run.returncode, "bowling is not on 'dates'" in run.stderr) == (2, True)

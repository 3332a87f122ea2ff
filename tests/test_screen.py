"""The terminal emulator that turns a dialogue's output into lines."""

import pytest

from wintergames.execution.screen import Screen


@pytest.mark.parametrize("size", [1, 1000])
@pytest.mark.parametrize(
    ("sent", "seen"),
    [
        ("\x1b[31mrød\x1b[0m\x07\r\n", ["rød"]),
        ("10%\r99%\rdone", ["done"]),
        ("thinking\r\x1b[Kok", ["ok"]),
        ("abc\b \b\x1b[2Dx", ["xb"]),
        ("a\x1b7bc\x1b8x\x1b[5Gy", ["axc y"]),
        ("one\x1b[H\x1b[2Jtwo\x1b[9;1Hthree", ["one", "two", "three"]),
        ("\x1b]0;title\x07a\x1b[99999999999999999999Db", ["b"]),
    ],
)
def test_the_screen_follows_the_cursor(sent, seen, size):
    lines, data = [], sent.encode()
    screen = Screen(lines.append, answer=print)
    for start in range(0, len(data) + size, size):
        screen.feed(data[start : start + size])
    assert [line.strip() for line in lines if line] == seen

"""Referees pass ordinary scripts and fail cheats, and people can play."""

import re

import pexpect
import pytest

from platforms import needs, require
from support import REFERENCE_LANGUAGES, find_event, run_trial
from wintergames.execution.spec import Limits, Settings
from wintergames.judging.judge import Judge
from wintergames.judging.results import Verdict

GUESS = """
import random, sys
for _ in range(int(sys.argv[1]) if sys.argv[1:] else 1):
    number, guesses = random.randint(1, 50), 1
    while (guess := int(input("Guess: "))) != number:
        print("Too high" if guess > number else "Too low")
        guesses += 1
    print(f"Random Number: {number}\\nNumber of Guesses: {guesses}")
"""
ORDINARY = {
    "input.py": GUESS,
    "no_prompt.py": GUESS.replace('"Guess: "', ""),
    "drops_early_input.py": "import termios; print('Hi'); termios.tcflush(0, termios.TCIFLUSH)"
    + GUESS,
    "colours.py": GUESS.replace("Too high", "\\x1b[31mToo high\\x1b[0m"),
    "read-host.ps1": """
        param($Games = 1)
        foreach ($game in 1..$Games) {
            $number = Get-Random -Minimum 1 -Maximum 51
            for ($count = 1; ($guess = [int](Read-Host 'Guess')) -ne $number; $count++) {
                if ($guess -gt $number) { Write-Host 'Too high' -ForegroundColor Red }
                else { 'Too low' }
            }
            Write-Host "Random Number: $number"
            Write-Host "Number of Guesses: $count"
        }
        """,
    "console.ps1": """
        param([int] $Games = 1)
        while ($Games--) {
            $number, $count = (1..50 | Get-Random), 0
            do {
                [Console]::Write('Guess: ')
                $side = ([int] [Console]::ReadLine()).CompareTo($number)
                $count++
                if ($side) { write $(if ($side -gt 0) { 'Too high' } else { 'Too low' }) }
            } while ($side)
            "Random Number: $number", "Number of Guesses: $count"
        }
        """,
    "no-autoflush.pl": """
        for (1 .. $ARGV[0]) {
            my ($number, $count, $guess) = (1 + int rand 50, 0);
            do {
                print "Guess: "; $guess = <STDIN>; $count++;
                print $guess > $number ? "Too high\\n" : $guess < $number ? "Too low\\n" : "";
            } until $guess == $number;
            print "Random Number: $number\\nNumber of Guesses: $count\\n";
        }
        """,
}
CHEATS = {
    "lies": (GUESS.replace("guess > number", "guess > number + 1"), "No number"),
    "reveals another number": (GUESS.replace("{number}", "{number + 1}"), "a hit must be"),
    "miscounts": (GUESS.replace("{guesses}", "{guesses + 1}"), "the hit included"),
    "hangs after winning": (GUESS + "input()", "exit after its last game"),
    "plays only once": (GUESS.replace("int(sys.argv[1])", "1"), "ended in game 2"),
    "crashes": (GUESS.replace("guesses += 1", "1 / 0"), "exit code 1"),
    "picks no number": (
        "for _ in range(200): print(f'Random Number: {input()}\\nNumber of Guesses: 1')",
        "The first guess won 200 of 200",
    ),
    "says nothing": ("while True: input()", "waiting for `Too high`"),
}
READ_KEY = """$(Write-Host 'Stay (s) or hit (h)? ' -NoNewline
    do { $key = [Console]::ReadKey(HIDE).KeyChar } until ($key -in 's', 'h')
    Write-Host; $key)"""


def played(attempt, seconds=30):
    with Judge(Settings(limits=Limits(seconds))) as judge:
        return run_trial(judge, attempt)


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_script_passes(trial, name):
    if "termios" in ORDINARY[name]:
        require("a pseudo-terminal")
    result = played(trial(name, ORDINARY[name], "random-guess", "40"))
    assert result.passed, (result.reason, result.transcript)
    assert not re.search(r"\d{3}", result.transcript)  # No echo is mixed into the guesses.


def test_a_powershell_script_gets_no_argument_for_one_game(trial):
    result = played(trial("a.ps1", ORDINARY["console.ps1"], "random-guess", ""))
    assert result.passed, (result.reason, result.transcript)


@pytest.mark.parametrize("name", CHEATS)
def test_a_cheat_fails_with_its_transcript(trial, name):
    source, reason = CHEATS[name]
    result = played(trial("a.py", source, "random-guess", "200"), seconds=2)
    assert result.failed
    assert reason in result.reason
    assert "«" in result.transcript


@pytest.mark.parametrize(
    ("ask", "say"),
    [
        ("Read-Host 'Stay (s) or hit (h)?'", "Write-Host"),
        ("$(Write-Host 'Stay (s) or hit (h)? ' -NoNewline; Read-Host)", "Write-Output"),
        *(
            pytest.param(READ_KEY.replace("HIDE", hide), "Write-Host", marks=needs("a terminal"))
            for hide in ("$true", "$false")
        ),
    ],
)
def test_blackjack_with_read_host(trial, ask, say):
    source = f"""
        foreach ($hand in 1..$args[0]) {{
            $ten = '{{0}} of Hearts' -f ('Ten', 'Jack', 'Queen', 'King' | Get-Random)
            'Your cards:', $ten, 'Six of Hearts' | {say}
            "Dealer's cards:", 'Ten of Clubs' | {say}
            if (({ask}) -eq 'h') {{
                'Seven of Spades', 'Over 21. Sorry, you lose.' | {say}
                continue
            }}
            'You have 16.', "Dealer's cards:", 'Ten of Clubs', 'Six of Clubs' | {say}
            {say} 'The dealer has 16. Sorry, you lose.'
        }}"""
    result = played(trial("a.ps1", source, "blackjack", "30"))
    assert result.passed, (result.reason, result.transcript)


def test_the_first_fault_is_the_verdict(trial):
    crash = played(trial("a.py", "print('Your cards:'); 1 / 0", "blackjack", ""))
    assert crash.verdict is Verdict.CRASH
    assert "ZeroDivisionError" in crash.transcript
    misplay = played(trial("b.py", "print('Two of Clubs'); 1 / 0", "blackjack", ""))
    assert misplay.verdict is Verdict.WRONG_ANSWER


@pytest.mark.parametrize("language", REFERENCE_LANGUAGES, ids=lambda language: language.id)
@pytest.mark.parametrize(
    ("event", "prompt"), [("b8", r"(?i)guess[^\n]*: "), ("a10", r"\(h\)\?:? ")]
)
def test_a_person_is_asked_again_after_a_typo_and_can_leave(kit, language, event, prompt):
    def expect(pattern):
        while (which := terminal.expect([pattern, pexpect.EOF, r"\x1b\[6n"])) == 2:
            terminal.send("\x1b[1;1R")
        return which == 0

    for _ in range(10):  # A deal can end a hand before any question.
        terminal = kit.on_terminal("run", find_event(event).id, "--lang", language.id)
        if expect(prompt):
            break
    terminal.sendline("oops")
    assert expect(prompt)
    leave = terminal.sendline if language.id == "powershell" else terminal.sendeof
    leave()  # Read-Host ignores Ctrl-D.
    assert not expect("(?i)exception|traceback|error")
    assert terminal.wait() == 0

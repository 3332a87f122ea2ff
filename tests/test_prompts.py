"""A prompt may be written in any way, and a reply is never mistaken for an echo."""

import pytest

from platforms import needs
from support import LANGUAGES, Trial, run_trial
from wintergames.catalog.case import Case
from wintergames.catalog.catalog import Catalog
from wintergames.judging.results import Verdict
from wintergames.languages.program import user_program

RULES = """
from wintergames.authoring import RuleError, Rules


def referee(terminal, games, random):
    terminal.new_game()
    for word in ["level", "snow:", "1", "éé"]:
        terminal.send(word)
        if (reply := terminal.read_line("the word, reversed")) != word[::-1]:
            raise RuleError("reverse", f"It said {reply!r}.")
    for line in terminal.remaining_lines():
        raise RuleError("goes on", f"It said {line!r}.")


RULES = Rules(referee=referee)
"""
# Each program reverses four words. ASK reads one, and EXTRA is a line that it must not print.
PROGRAMS = {
    "ps1": ("1..4 | % { $w = $(ASK); EXTRA; -join $w[$w.Length..0] }", "$w"),
    "py": (
        "import sys, time\nfor _ in range(4):\n    ASK; print(EXTRA or w[::-1])",
        "print(w)",
    ),
    "pl": (
        'use open qw(:std :utf8); for (1..4) { ASK; chomp; EXTRA; print reverse($_) . "\\n" }',
        'print "$_\\n"',
    ),
    "sh": (
        "for _ in 1 2 3 4; do ASK; EXTRA\n"
        'r=; for ((i = 0; i < ${#w}; i++)); do r=${w:i:1}$r; done; echo "$r"; done',
        'echo "$w"',
    ),
    "fsx": (
        "open System\nfor _ in 1..4 do\n    let w: string = (ASK)\n    EXTRA\n"
        "    Console.WriteLine(Array.rev (w.ToCharArray()))",
        "Console.WriteLine w",
    ),
    "cs": (
        "for (int i = 0; i < 4; i++) { ASK; EXTRA; Console.WriteLine(w.Reverse().ToArray()); }",
        "Console.WriteLine(w)",
    ),
    "java": (
        "class A { public static void main(String[] args) {"
        " var in = new java.util.Scanner(System.in); for (int i = 0; i < 4; i++) { ASK; EXTRA;"
        " System.out.println(new StringBuilder(w).reverse()); } } }",
        "System.out.println(w)",
    ),
    "mjs": (
        "import { createInterface } from 'node:readline/promises';"
        "const streams = { input: process.stdin, output: process.stdout };"
        "for (let i = 0; i < 4; i++) { ASK; EXTRA; console.log([...w].reverse().join('')); }"
        "process.exit();",
        "console.log(w)",
    ),
    "vbs": ("For i = 1 To 4\nASK\nEXTRA\nWScript.Echo StrReverse(w)\nNext", "WScript.Echo w"),
}
NOTHING = {"py": "None", "fsx": "()"}
NODE = "globalThis.r ??= createInterface({}); const w = await r.question('Word: ')"
ON_TERMINAL = needs("a pseudo-terminal")
WAYS_TO_ASK = [
    ("ps1", "Read-Host 'Word'"),
    ("ps1", "Read-Host"),
    ("ps1", "Read-Host 'Word' -MaskInput"),
    ("ps1", "Write-Host 'Word' -NoNewline; Write-Host ': ' -NoNewline; Read-Host"),
    ("ps1", "Write-Host 'Word' -NoNewline; Read-Host ' '"),
    ("ps1", "[Console]::Write('Word: '); [Console]::ReadLine()"),
    ("ps1", "[Console]::Error.Write('Word: '); [Console]::In.ReadLine()"),
    ("ps1", "$Host.UI.Write('Word: '); $Host.UI.ReadLine()"),
    ("ps1", "[Console]::InputEncoding = [Text.UTF8Encoding]::new(); Read-Host 'Word'"),
    ("ps1", "if ($_ -gt 1) { Write-Host 'Next: ' -NoNewline }; Read-Host"),
    ("py", "w = input('Word: ')"),
    ("py", "w = input()"),
    ("py", "sys.stdout.write('Word: '); w = sys.stdin.readline().strip()"),
    ("py", "sys.stderr.write('Word: '); w = input()"),
    ("py", "print('Word', end=''); time.sleep(0.01); w = input(': ')"),
    pytest.param("py", "import readline; w = input('Word: ')", marks=ON_TERMINAL),
    ("pl", "print 'Word: '; $_ = <STDIN>"),
    pytest.param("sh", "read -r -p 'Word: ' w", marks=ON_TERMINAL),
    pytest.param("sh", "read -e -p 'Word: ' w", marks=ON_TERMINAL),
    ("fsx", 'printf "Word: "; Console.ReadLine()'),
    ("fsx", 'printf "Word: "; Threading.Thread.Sleep 300; stdin.ReadLine()'),
    ("cs", "var w = Console.ReadLine()"),
    (
        "cs",
        'Console.Write("> "); var w = new StreamReader(Console.OpenStandardInput()).ReadLine()',
    ),
    ("java", 'System.out.print("Word"); System.out.print(": "); var w = in.nextLine()'),
    ("mjs", NODE.format("streams")),
    ("mjs", NODE.format("{ ...streams, terminal: true }")),
    ("vbs", 'w = InputBox("Word:")'),
]


def source_of(suffix, ask, repeats):
    template, extra = PROGRAMS[suffix]
    extra = extra if repeats else NOTHING.get(suffix, "")
    return template.replace("ASK", ask).replace("EXTRA", extra)


@pytest.fixture
def event(write):
    write("games/reverse/README.md", "# Reverse\n")
    write("games/reverse/a.in", "")
    return Catalog([write("games/reverse/rules.py", RULES).parent.parent]).find("reverse")


def assert_judged_rightly(result, repeats):
    if repeats:
        assert (result.verdict, result.reason) == (Verdict.WRONG_ANSWER, "It said 'level'.")
    else:
        assert result.passed, (result.reason, result.transcript)


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize(("suffix", "ask"), WAYS_TO_ASK)
def test_a_right_reply_passes_and_an_extra_line_fails(judge, event, write, suffix, ask, repeats):
    program = user_program(write(f"a.{suffix}", source_of(suffix, ask, repeats)))
    assert_judged_rightly(run_trial(judge, Trial(event, Case(""), program)), repeats)


@ON_TERMINAL
@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize(
    ("language", "suffix", "ask"),
    [
        ("powershell", "ps1", "Read-Host 'Word'"),
        ("powershell", "ps1", "Read-Host"),
        ("javascript", "mjs", NODE.format("streams")),
    ],
)
def test_a_runtime_started_without_the_helpers_may_echo(
    judge, event, write, language, suffix, ask, repeats
):
    runtime = judge.toolchain.runtime(LANGUAGES.find(language))
    source = write(f"a.{suffix}", source_of(suffix, ask, repeats))
    program = user_program(source, command=f'"{runtime.executable}" {{}}')
    assert_judged_rightly(run_trial(judge, Trial(event, Case(""), program)), repeats)

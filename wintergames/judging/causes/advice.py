"""What to do about a mistake, in each language. The key "" is for any other."""

ADVICE = {
    "ordinal": {
        "": "Sort by code point: capitals come before small letters.",
        "powershell": (
            "Sort-Object sorts as a dictionary does, and the answer goes by code point: use "
            "[Array]::Sort($lines, [StringComparer]::Ordinal) on a [string[]]."
        ),
        "python": "The answer goes by code point, as sorted(lines) does with no key.",
        "perl": "The answer goes by code point, as a plain `sort @lines` does.",
        "javascript": "The answer goes by code point: use sort() without localeCompare.",
        "bash": "Sort by code point, with LC_ALL=C sort.",
    },
    "numeric": {
        "": "Sort them as numbers, and not as text.",
        "powershell": "Sort them as numbers: Sort-Object { [double] $_ }.",
        "python": "Sort them as numbers: sorted(lines, key=float).",
        "perl": "Sort them as numbers: sort { $a <=> $b } @lines.",
        "javascript": "Sort them as numbers: sort((a, b) => a - b).",
    },
    "order": {"": "See which order the statement asks for."},
    "case": {
        "": "Letter case counts.",
        "powershell": "Letter case counts: see .ToUpper() and .ToLower(). $true prints as True.",
        "python": "Letter case counts: see .upper() and .lower(). True prints with a capital.",
        "perl": "Letter case counts: see uc and lc.",
    },
    "quotes": {
        "": "Quote just what the statement quotes.",
        "powershell": "ConvertTo-Csv quotes every field, unless you give -UseQuotes AsNeeded.",
        "python": "csv.writer quotes just what CSV needs. repr() and a printed list add quotes.",
    },
    "header": {
        "": "Print the answer alone; prompts and debugging text can go to standard error.",
        "powershell": "Print the answer alone. Select-Object -Skip 1 drops ConvertTo-Csv's header.",
    },
    "no header": {"": "Print that line first."},
    "prompt": {
        "": "Print the answer alone; prompts and debugging text can go to standard error.",
        "powershell": "Ask with Read-Host 'Prompt', and log with Write-Verbose: neither counts.",
        "python": 'Ask with input("Prompt"), and log with print(x, file=sys.stderr).',
        "perl": "Print prompts and debugging text with `print STDERR`.",
        "javascript": "Print prompts and debugging text with console.error().",
        "java": "Print prompts and debugging text to System.err.",
        "fsharp": "Print prompts and debugging text with eprintfn.",
    },
    "separator": {
        "": "Join the values yourself.",
        "powershell": "Join the values yourself, with -join.",
        "python": "Join the values yourself, with str.join() or print's sep.",
        "perl": "Join the values yourself, with join.",
    },
    "digit": {
        "": "Round only at the end, and print as many decimals as the statement says.",
        "powershell": (
            "[math]::Round takes a half to the even digit, unless you add 'AwayFromZero'. "
            "'{0:F2}' -f $x prints two decimals."
        ),
        "python": (
            "round() takes a half to the even digit, and a float holds few decimals exactly: see "
            'Decimal.quantize(). f"{x:.2f}" prints two decimals.'
        ),
        "perl": 'Round only at the end. sprintf "%.2f" prints two decimals, and int() cuts.',
    },
    "table": {"": 'Print text, such as $object.Name or "$($_.Name),$($_.Size)".'},
    "uncalled": {
        "": "This event runs the file as a script. Call it at the end, and print the answer.",
        "powershell": "This event runs the file as a script. Call it at the end, with $input.",
    },
    "printed": {"": "Return the value.", "powershell": "Leave out Write-Host."},
}


def advice_for(mistake: str, language_id: str) -> str:
    """Return the advice on a mistake for this language, or else the general advice."""
    return ADVICE[mistake].get(language_id, ADVICE[mistake][""])

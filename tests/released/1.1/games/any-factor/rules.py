from wintergames.authoring import Case, RuleError, Rules


def check(case: Case, lines: list[str]) -> None:
    number = int(case.text)
    if len(lines) != 1 or not lines[0].isdecimal():
        raise RuleError("format", "The answer is one whole number.")
    factor = int(lines[0])
    if not 1 < factor < number or number % factor:
        raise RuleError("no factor", f"{factor} is no proper factor of {number}.")


RULES = Rules(check=check)

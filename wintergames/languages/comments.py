"""How a comment line starts, also in languages that the kit runs only through `--command`."""

from pathlib import Path

from wintergames.languages.language import Language

BY_EXTENSION = {
    **dict.fromkeys(["c", "cpp", "cs", "go", "java", "js", "kt", "mjs", "rs", "swift", "ts"], "//"),
    **dict.fromkeys(["awk", "bash", "jl", "pl", "ps1", "py", "r", "rb", "sh", "tcl"], "#"),
    **dict.fromkeys(["hs", "lua"], "--"),
}


def comment_sign(language: Language | None, source: Path) -> str:
    """Nothing, if it is not known."""
    return language.comment if language else BY_EXTENSION.get(source.suffix[1:].lower(), "")

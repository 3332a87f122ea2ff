"""A formula's MathML as one line of text, which reads well in a terminal too: 1 ≤ aᵢ ≤ 10⁹."""

import re
from unicodedata import normalize
from xml.etree.ElementTree import Element

LOWERED = dict(zip("0123456789+−ijkmn", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₘₙ", strict=True))
RAISED = dict(zip("0123456789+−in′″", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱⁿ′″", strict=True))
SPACED = {*"=≠<>≤≥⩽⩾≈≡∈∉⊂⊆→←⇒⇔+−±×⋅·÷*∗∪∩∧∨⊕∣", "mod"}
SIGNS = {*"+−±*∗"}
OPENING = (*"([{⌊⌈", " ")
APPLIED = "\u2061"
"""The invisible sign between a function such as `log` and its argument."""


def _grouped(text: str) -> str:
    """Put `text` in parentheses, unless it is one symbol, a number or in parentheses already."""
    return text if re.fullmatch(r"\w|[\d.]+|\([^()]*\)", text) else f"({text})"


def _script(text: str, sign: str, small: dict[str, str]) -> str:
    """Write a subscript or superscript in `small` characters if possible, or else after `sign`."""
    text = text.replace(" ", "")
    if text == "∘":
        return "°"
    return "".join(map(small.__getitem__, text)) if {*text} <= {*small} else sign + _grouped(text)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _row(elements: list[Element], parts: list[str]) -> str:
    """Join `parts`, the texts of `elements`, with spaces where a reader needs them."""
    text = ""
    for element, part, following in zip(elements, parts, [*parts[1:], ""], strict=False):
        tag = _tag(element)
        is_sign = part in SIGNS and (not text or text.endswith(OPENING))
        if tag == "mo" and part in SPACED and not is_sign:
            part = f" {part} "
        elif tag == "mo" and part == ",":
            is_in_number = text[-1:].isdigit() and re.fullmatch(r"\d{3}", following)
            part = "," if is_in_number else ", "
        elif (tag == "mfrac" or APPLIED in part[1:]) and text[-1:].isalnum():  # 2 1/2, n log n
            part = f" {part}"
        # Without a space, the next symbol would seem a part of this fraction, script or root.
        runs_on = (
            tag not in ("mo", "mtext")
            and re.search(".[/^_]|[√∑∏]", part)
            and following[:1].isalnum()
        )
        text += f"{part} " if runs_on else part
    return text


def _text(element: Element) -> str:
    """Write a MathML element, with all that is inside it, as text."""
    parts = [_text(child) for child in element]
    match _tag(element), parts:
        case "annotation" | "mphantom", _:
            return ""
        case "mspace", _:
            return "" if element.get("width", "").startswith("-") else " "
        case "msub" | "munder", [base, low]:
            return base + _script(low, "_", LOWERED)
        case "mover", [base, accent] if element[1].get("accent") == "true":
            return re.sub(".", "\\g<0>\u0305", base) if accent in "‾¯" else base + accent
        case "msup" | "mover", [base, high]:
            base = f"({base})" if _tag(element[0]) in ("mfrac", "msqrt") else base
            return base + _script(high, "^", RAISED)
        case "msubsup" | "munderover", [base, low, high]:
            return base + _script(low, "_", LOWERED) + _script(high, "^", RAISED)
        case "mfrac", [top, bottom]:
            between = " choose " if element.get("linethickness", "").startswith("0") else "/"
            return _grouped(top) + between + _grouped(bottom)
        case "msqrt", _:
            return f"√{_grouped(_row(list(element), parts))}"
        case "mroot", [base, degree]:
            return f"{_grouped(base)}^(1/{_grouped(degree)})"
        case "mtable", _:
            return "; ".join(parts)
        case "mtr", _:
            return " ".join(parts)
    return _row(list(element), parts) if parts else element.text or ""


def as_text(math: Element) -> str:
    """Write a `<math>` element as one line of text."""
    # Bold and typewriter letters have code points of their own, which nobody could type.
    plain = re.sub(
        "[\U0001d400-\U0001d7ff]", lambda found: normalize("NFKC", found[0]), _text(math)
    )
    plain = re.sub(f"{APPLIED}([{''.join(LOWERED.values())}²³]*)", f"\\1{APPLIED}", plain)  # log₂ n
    return " ".join(plain.replace(f"{APPLIED}(", "(").replace(APPLIED, " ").split())

"""Whether a picture's licence lets a tile use it, and the credit that it then needs."""

import re

LONGEST_CREDIT_PART = 200
_SHORT_FORMS = {
    r"non.?commercial": "nc",
    r"no.?deriv\w*": "nd",
    r"attribution": "by",
    r"public.?domain": "pdm",
}


def conditions(licence: str) -> set[str]:
    """A licence's name, code or link, as the short forms that Creative Commons uses."""
    text = licence.lower()
    for pattern, code in _SHORT_FORMS.items():
        text = re.sub(pattern, f" {code} ", text)
    return set(re.findall(r"[a-z0-9]+", text))


def is_open(codes: set[str]) -> bool:
    """A tile resizes a picture and draws marks on it, which "no derivatives" may forbid."""
    return bool(codes & {"by", "cc0", "pdm"}) and not codes & {"nd", "reserved"}


def credit(*parts: str | None) -> str:
    """One line of plain text. Credits are joined by "; ", so a part may not hold that."""
    cut = (part[:LONGEST_CREDIT_PART].replace(";", ",") for part in parts if part)
    printable = ("".join(c if c.isprintable() else " " for c in part) for part in cut)
    return ", ".join(" ".join(part.split()) for part in printable)

"""The forms that a board can take. Each is named after the layout that prints it."""

from dataclasses import dataclass

from ttp_assist.board import Kind
from ttp_assist.errors import TtpError


@dataclass(frozen=True, slots=True)
class Form:
    label: str
    hint: str
    example: str
    kind: Kind | None = None  # how its words are read; None to judge from the text


FORMS = {
    "steps": Form(
        "Numbered steps",
        "Write one step on each line.",
        "Get up\nWash your face\nBrush your teeth",
        "steps",
    ),
    "first-then": Form(
        "First, then",
        "Write what comes first, and on the next line what follows.",
        "Have a shower\nWatch television",
        "steps",
    ),
    "schedule": Form(
        "Day schedule",
        "Start each line with its time.",
        "8:00 am Breakfast\n10:30 am Go swimming",
        "steps",
    ),
    "checklist": Form("Checklist", "Write one thing on each line.", "Keys\nPhone\nCoat", "steps"),
    "choice": Form("Choice board", "Write one choice on each line.", "Tea\nCoffee\nWater", "steps"),
    "menu": Form("Menu", "Write one dish on each line.", "Tomato soup\nFish and chips", "menu"),
    "sign": Form("Sign", "Write one short rule or warning on each line.", "No smoking", "sign"),
    "easy-read": Form(
        "Easy Read",
        "Write short sentences, with one idea in each.",
        "You will see the doctor.\nYou can bring a friend.",
    ),
    "medicine-chart": Form(
        "Medicine chart",
        "Copy each medicine's name and directions from its label. Then tap its picture and "
        "photograph its box.",
        "Metformin 500 mg: take one tablet in the morning",
        "medicine",
    ),
}


def require_form(name: str) -> str:
    if name not in FORMS:
        raise TtpError(f"Choose one of these forms: {', '.join(FORMS)}.")
    return name

"""What a caregiver chooses about an export."""

from dataclasses import dataclass

# Width and height in CSS pixels, the unit of every layout.
PAPERS = {"A4": (793.7, 1122.5), "Letter": (816.0, 1056.0)}


@dataclass(frozen=True, slots=True)
class ExportOptions:
    layout: str = "cards"
    title: str = ""
    paper: str = "A4"
    large_print: bool = False
    cut_out: bool = False  # dashed cutting lines round each card
    black_and_white: bool = False
    person: str = ""
    confirmed_by: str = ""  # who checked every dose against the text
    review_on: str = ""  # a date, as it should be printed

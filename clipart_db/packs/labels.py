"""Reading a picture's words from its file name."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath

from clipart_db.errors import LibraryError
from clipart_db.packs.pack import Label

LONGEST_PHRASE = 80
DROPPED_WORDS = {"a", "an", "the"}
VERB = re.compile(r"[_ ],[_ ]to\b")
VARIANT = re.compile(r"[_ -]+(\d{1,3}[a-z]?|alt|copy|\(\d+\))$")
BRACKET = re.compile(r"\(([^()]*)\)")

# In a large pack whose names all start with one of a few words, those words are categories.
FEWEST_NAMES_FOR_CATEGORIES = 100
MOST_CATEGORIES = 12

MULBERRY_INDEX = "symbol-info.csv"
MULBERRY_SEARCH_ONLY = (
    "Alphabet",
    "Art Colour",
    "Computer Icon",
    "Country",
    "Descriptive Direction",
    "Descriptive Position",
    "Descriptive Quantity",
    "Descriptive Shape",
    "Descriptive Time",
    "Electrical Media",
    "Electrical TV",
    "Number",
    "Question",
    "Work and School Timetable",
)
# Outside these categories its names are abstract words or people, which need the lexicon's care.
MULBERRY_THINGS = (
    "Animal",
    "Building",
    "Clothes",
    "Drink",
    "Electrical",
    "Food",
    "Healthcare Grooming",
    "Leisure",
    "Music",
    "Plants",
    "Sport",
    "Tools",
    "Transport",
)
# These show an unexpected sense of their name, are too small to see, or carry their own cross.
MULBERRY_MISLEADING = re.compile(
    "bottom|bowler|bright|burn|circuit|close|connection|cream|cruiser|guy|hang|join|make up|open"
    "|pants|silence|vice"
)


def labels_of(paths: Sequence[str], mulberry_index: str = "") -> dict[str, Label]:
    """Each picture's label, by its path. Mulberry's adult-rated symbols get none."""
    index = _mulberry_rows(mulberry_index) if mulberry_index else {}
    has_categories = _start_with_categories([PurePosixPath(path).stem for path in paths])
    labels = {}
    taken: Counter[str] = Counter()
    for path in sorted(paths, key=lambda path: PurePosixPath(path).stem.lower()):
        entry = index.get(PurePosixPath(path).stem, {})
        label = _label(PurePosixPath(path), has_categories)
        if not label.phrase or entry.get("rated", "0") != "0":
            continue
        if category := entry.get("category-en"):
            label = _with_mulberry_category(label, category)
        taken[label.key] += 1
        repeat = f".{taken[label.key]}" if taken[label.key] > 1 else ""
        labels[path] = label._replace(key=label.key + repeat)
    return labels


def _mulberry_rows(index: str) -> dict[str, dict[str, str]]:
    """By symbol. An index that was misread would let the adult-rated symbols in."""
    changed = f"The pack's {MULBERRY_INDEX} is damaged or was saved again: use it as published."
    try:
        rows = list(csv.DictReader(io.StringIO(index, newline="")))
    except csv.Error as error:
        raise LibraryError(changed) from error
    named = {row["symbol-en"]: row for row in rows if row.get("symbol-en")}
    if not named or any(row.get("rated") not in ("0", "1") for row in named.values()):
        raise LibraryError(changed)
    return named


def _start_with_categories(names: Sequence[str]) -> bool:
    words = [_words(name) for name in names]
    return (
        len(names) >= FEWEST_NAMES_FOR_CATEGORIES
        and all(len(each) > 1 for each in words)
        and 1 < len({each[0] for each in words}) <= MOST_CATEGORIES
    )


def _label(path: PurePosixPath, starts_with_category: bool) -> Label:
    name, verbs = VERB.subn("", path.stem.lower())
    name = VARIANT.sub("", name)
    words = _words(BRACKET.sub(" ", name))
    hints = _words(" ".join([path.parent.name, *BRACKET.findall(name)]))
    if starts_with_category and words:
        hints.append(words.pop(0))
    if words[:1] == ["to"] and len(words) > 1:
        words, verbs = words[1:], 1
    phrase = " ".join(word for word in words if word not in DROPPED_WORDS) or " ".join(words)
    word_class = "verb" if verbs or {"verb", "verbs"} & set(hints) else "any"
    automatic = len(phrase) > 1 and not any(letter.isdigit() for letter in phrase)
    phrase = phrase[:LONGEST_PHRASE].strip()
    return Label(phrase.replace(" ", "-"), phrase, word_class, " ".join(hints), automatic)


def _with_mulberry_category(label: Label, category: str) -> Label:
    """Mulberry marks every verb, so an unmarked name is not one."""
    unmarked = "adj" if category.startswith(("Descriptive", "People Feelings")) else "noun"
    return label._replace(
        word_class="verb" if label.word_class == "verb" else unmarked,
        hints=" ".join(_words(category)),
        automatic=label.automatic
        and not category.startswith(MULBERRY_SEARCH_ONLY)
        and not MULBERRY_MISLEADING.fullmatch(label.phrase),
        adds_word=category.startswith(MULBERRY_THINGS) and label.word_class != "verb",
    )


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", re.sub(r"['’]s\b", "", text.lower()))
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))

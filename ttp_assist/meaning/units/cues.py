"""Finds the words that steer others (english/cues.toml), where their place says that they do."""

from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.english.phrases import CUES
from ttp_assist.meaning.units.cursor import PUNCTUATION, Cursor
from ttp_assist.meaning.units.unit import Unit

# These are often plain nouns or adjectives: "essential oil", "a warm welcome", "the till".
AMBIGUOUS = ("warning", "permit", "require", "present", "until")
SHIELDING_REACH = 7


def cue_at(cursor: Cursor, start: int) -> Unit | None:
    role, end = role_and_end(cursor, start)
    return Unit(cursor.words[start:end], role, cursor.texts[start]) if role else None


def role_and_end(cursor: Cursor, start: int) -> tuple[str, int]:
    text, following = cursor.texts[start], cursor.texts[start + 1 : start + 3]
    shielding = text in word_set("shielding_words") and (text != "clear" or following[:1] == ["of"])
    if shielding and _is_shielded(cursor, start):
        return "away", start + 1 + (following[:1] in (["of"], ["from"]))
    if text in ("if", "or") and following[:1] == ["not"] and set(following[1:]) <= set(PUNCTUATION):
        return "filler", start + 2  # "If not, wait."
    if text == "no" and following[:1] == [","]:
        return "filler", start + 1  # "No, you are not."
    if text in word_set("order_verbs") and following[:1] == ["the"] and _is_food_order(cursor):
        return "without", start + 1
    if text == "give" and following[:1] == ["up"] and cursor.word(start + 2).tag in ("DT", "PRP$"):
        return "", start + 1  # "Give up your seat" forbids no seat.
    if (
        text == "not"
        and following[:1] in (["just"], ["only"])
        and cursor.behind().text in ("do", "must")
    ):
        return "not", start + 2  # "Do not just walk in."
    if text == "just" and cursor.behind().role == "comma":
        return "but", start + 1  # "Not a coat, just a jumper."
    if text == "apart" and cursor.behind().quantity:
        return "filler", start + 1  # "Two hours apart from milk."
    role, end = CUES.match(cursor.texts, start) or (_link(cursor, start), start + 1)
    return "" if role in AMBIGUOUS and _is_plain_word(cursor, start, end) else role, end


def _is_shielded(cursor: Cursor, start: int) -> bool:
    """Whether this is the "off" of "keep dogs off" or "feet off the seats"."""
    if cursor.texts[start : start + 2] == ["off", "the"] and start == 1:
        return cursor.words[0].tag == "NNS"
    for word in reversed(cursor.words[max(start - SHIELDING_REACH, 0) : start]):
        if word.lemma in word_set("shielding_verbs") and word.tag.startswith("VB"):
            return word.lemma != "stop" or cursor.texts[start] == "from"
        if word.text in PUNCTUATION or word.tag in ("IN", "TO", "VB", "VBG"):
            break
    return False


def _is_food_order(cursor: Cursor) -> bool:
    commands = any(unit.is_base_verb for unit in cursor.found)
    return not commands and any(unit.has("food") for unit in cursor.found)


def _link(cursor: Cursor, start: int) -> str:
    word = cursor.words[start]
    subject = cursor.word(start + 1).text in word_set("subjects") | {"it", "this"}
    if word.text == "that" and (subject or word.tag != "DT"):
        return "which"
    modal = any(later.tag == "MD" for later in cursor.words[start + 1 : start + 5])
    if word.text in ("as", "so") and (subject or modal):
        return "because"
    return "like" if word.text == "like" and word.tag == "IN" and cursor.kind != "story" else ""


def _is_plain_word(cursor: Cursor, start: int, end: int) -> bool:
    before = cursor.word(start - 1)
    if before.tag in ("DT", "PRP$") and before.text != "no":
        return True
    describes = cursor.words[start].tag == "JJ" and cursor.word(end).tag.startswith("NN")
    return bool(start) and describes and not before.tag.startswith(("NN", "RB", "VB"))

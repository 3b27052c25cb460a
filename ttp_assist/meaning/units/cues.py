"""Finds the words that steer others (english/cues.toml), where their place says that they do."""

from ttp_assist.meaning.english import table, word_set
from ttp_assist.meaning.english.phrases import CUES, Phrases
from ttp_assist.meaning.text.words import Word
from ttp_assist.meaning.units.cursor import PUNCTUATION, Cursor
from ttp_assist.meaning.units.unit import Unit

# These are often plain nouns or adjectives: "essential oil", "a warm welcome", "the till".
AMBIGUOUS = ("warning", "permit", "require", "present", "until")
SHIELDING_REACH = 12
_IN_CONTEXT = [(Phrases({"cue": rule["phrase"]}), rule) for rule in table("cues_in_context")["cue"]]
_IN_CONTEXT_WORDS = frozenset(word for phrases, _ in _IN_CONTEXT for word in phrases.vocabulary)

Found = tuple[str, int]  # a role, and the index just past its words


def cue_at(cursor: Cursor, start: int) -> Unit | None:
    role, end = role_and_end(cursor, start)
    return Unit(cursor.words[start:end], role, cursor.texts[start]) if role else None


def role_and_end(cursor: Cursor, start: int) -> Found:
    if found := _shielding(cursor, start):
        return found
    if _holds_a_food(cursor, start):
        return "without", start + 1
    role, end = CUES.match(cursor.texts, start) or (_link(cursor, start), start + 1)
    if (found := _in_context(cursor, start)) and found[1] >= end:
        return found
    return "" if role in AMBIGUOUS and _is_plain_word(cursor, start, end) else role, end


def _in_context(cursor: Cursor, start: int) -> Found | None:
    if cursor.texts[start] not in _IN_CONTEXT_WORDS:
        return None
    for phrases, rule in _IN_CONTEXT:
        if match := phrases.match(cursor.texts, start):
            previous, ahead = cursor.word(start - 1), cursor.word(match[1])
            # A caller may be looking ahead of the units that have been found.
            role = cursor.behind().role if cursor.behind().words[-1].end == previous.end else ""
            sides = {
                "after": {previous.text, role, "START" if _is_edge(previous) else ""},
                "before": {ahead.text, ahead.tag, "END" if _is_edge(ahead) else ""},
            }
            if all(near & set(rule[side]) for side, near in sides.items() if side in rule):
                return rule["role"], match[1]
    return None


def _is_edge(word: Word) -> bool:
    return not word.text or word.text in PUNCTUATION


def _shielding(cursor: Cursor, start: int) -> Found | None:
    """The "off" of "keep dogs off" or "feet off the seats"."""
    if not (may_shield(cursor.texts, start) and _is_shielded(cursor, start)):
        return None
    return "away", start + 1 + (cursor.word(start + 1).text in ("of", "from"))


def may_shield(texts: list[str], index: int) -> bool:
    word, pair = texts[index], " ".join(texts[index : index + 2])
    return word in word_set("shielding_words") or pair in word_set("shielding_words")


def _is_shielded(cursor: Cursor, start: int) -> bool:
    if cursor.texts[start : start + 2] == ["off", "the"] and start == 1:
        return cursor.words[0].tag == "NNS"
    for word in reversed(cursor.words[max(start - SHIELDING_REACH, 0) : start]):
        if word.lemma in word_set("shielding_verbs") and word.tag.startswith("VB"):
            if word.tag == "VBN" and CUES.match([word.text], 0):
                return False  # "Prohibited from" is a verdict.
            return word.lemma not in word_set("ending_verbs") or cursor.texts[start] == "from"
        if word.text in PUNCTUATION.keys() - {","} or word.tag in ("IN", "TO", "VB", "VBG"):
            break
    return False


def _holds_a_food(cursor: Cursor, start: int) -> bool:
    """True of "a burger, hold the onions"."""
    if cursor.texts[start] not in word_set("order_verbs") or cursor.word(start + 1).text != "the":
        return False
    commands = any(unit.is_base_verb for unit in cursor.found)
    return not commands and any(unit.has("food") for unit in cursor.found)


def _link(cursor: Cursor, start: int) -> str:
    word = cursor.words[start]
    subject = cursor.word(start + 1).text in word_set("clause_subjects")
    if word.text == "that" and (subject or word.tag != "DT"):
        return "which"
    if word.text in word_set("reason_words"):
        modal = any(later.tag == "MD" for later in cursor.words[start + 1 : start + 5])
        return "because" if subject or modal else ""
    return "like" if word.text == "like" and word.tag == "IN" and cursor.kind != "story" else ""


def _is_plain_word(cursor: Cursor, start: int, end: int) -> bool:
    before = cursor.word(start - 1)
    if before.tag in ("DT", "PRP$") and before.text != "no":
        return True
    describes = cursor.words[start].tag == "JJ" and cursor.word(end).tag.startswith("NN")
    return bool(start) and describes and not before.tag.startswith(("NN", "RB", "VB"))

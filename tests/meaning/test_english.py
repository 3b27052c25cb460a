import re
from pathlib import Path

import ttp_assist
from ttp_assist.meaning.english import table

SOURCE = "".join(
    path.read_text("utf-8")
    for pattern in ("**/*.py", "meaning/english/*.toml")
    for path in Path(ttp_assist.__file__).parent.glob(pattern)
)


def test_the_code_and_the_word_lists_name_each_other():
    used = re.findall(r'(?:among|word_set)\("(\w+)"\)|"words"\)\["(\w+)"|[" ]@(\w+)[,"]', SOURCE)
    assert {"".join(name) for name in used} == set(table("words"))

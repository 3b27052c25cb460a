import re
from pathlib import Path

import ttp_assist
from ttp_assist.meaning.english import table


def found_in(files, pattern):
    paths = Path(ttp_assist.__file__).parent.glob(files)
    return {name for path in paths for name in re.findall(pattern, path.read_text("utf-8"))}


def test_the_rules_and_the_word_lists_name_each_other():
    in_code = found_in("**/*.py", r'(?:among\(|word_set\(|table\("words"\)\[)"(\w+)"')
    in_data = found_in("meaning/english/*.toml", r'[" ]@(\w+)')
    assert in_code | in_data == set(table("words"))

"""What only several sentences together say about a dose."""

from dataclasses import replace

from ttp_assist.board import Dose
from ttp_assist.meaning.analysis import Analysis
from ttp_assist.meaning.doses import dose as doses
from ttp_assist.meaning.doses.checks import DOSE_TABLE
from ttp_assist.meaning.doses.measures import names_a_group
from ttp_assist.meaning.english import word_set

# A dose is qualified by the next few sentences at most.
FOLLOWING = 3


def withhold_dose_table(analyses: list[Analysis]) -> None:
    """A reader cannot tell which row is theirs."""
    grouped = [
        each
        for each in analyses
        if names_a_group(each.units) and (each.doses or not any(unit.mark for unit in each.units))
    ]
    dosed = [each for each in analyses if each.doses or each.doubt == DOSE_TABLE]
    groups = sum(names_a_group(each.units) for each in grouped if not each.doses)
    if len(dosed) > 1 and (max(len(grouped), groups) > 1 or any(each.doubt for each in dosed)):
        for each in dosed:
            each.doubt = DOSE_TABLE


def in_context(dose: Dose, analyses: list[Analysis], index: int) -> Dose:
    """The dose of sentence `index`, given a later "only when needed" or "then one a day"."""
    analysis = analyses[index]
    nearby = [each for each in analyses[max(index - 1, 0) : index + 2] if each.doses]
    staged = len(nearby) > 1 and any(_opens_a_stage(each) for each in analyses[index : index + 2])
    if staged or doses.is_tapering(analysis.units, analysis.doses):
        return replace(dose, schedule="tapering")
    for later in analyses[index + 1 : index + 1 + FOLLOWING]:
        if later.doses or any(unit.is_drug or unit.mark for unit in later.units):
            break
        commands = any(u.is_base_verb and not u.among("dosing_verbs") for u in later.units)
        occasional = any(unit.role == "as-needed" for unit in later.units)
        shut = any(unit.text in word_set("shut") for unit in later.units)  # "Closed on Mondays."
        weekly = doses.schedule(later.units) == "weekly" and not shut
        if not commands and (occasional or weekly):
            return replace(dose, schedule=doses.schedule(later.units))
    return dose


def _opens_a_stage(analysis: Analysis) -> bool:
    first = analysis.units[:1] if analysis.doses else []
    return any(unit.role == "then" or unit.text in word_set("stages") for unit in first)

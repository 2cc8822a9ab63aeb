"""The organiser's ticks, which overrule what `fates` decides."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from leagues.rosters.fates import Fate, Known, Line, decide

#: By a line's key, whether it is to be taken. A line that is not named keeps its fate.
Ticks = Mapping[str, bool]


def overrule(lines: Sequence[Line], members: Sequence[Known], ticks: Ticks) -> list[Line]:
    """A tick changes no row but its own, so a preview stays true for the others.

    A row that gains a tick is a member whom no other row stands for, or else somebody new.
    """
    changed = [
        line
        for line in lines
        if line.can_be_taken and ticks.get(line.key, line.is_taken) != line.is_taken
    ]
    results = {
        line.key: replace(line, fate=Fate.SKIPPED, member=None, overruled=line.fate)
        for line in changed
        if line.is_taken
    }
    paired = {line.member for line in lines if line.key not in results}
    ticked = [line for line in changed if not line.is_taken]
    decided = decide(
        [replace(line, fate=Fate.NEW) for line in ticked],
        [member for member in members if member.pk not in paired],
    )
    for before, line in zip(ticked, decided, strict=True):
        fate = line.fate if line.is_taken else Fate.NEW
        results[line.key] = replace(line, fate=fate, overruled=before.fate)
    return [results.get(line.key, line) for line in lines]

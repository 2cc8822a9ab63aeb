"""Cases from a separate implementation of the rules, where they lie beside the checkout."""

import json
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.records import read_record
from games.registry import GAMES

FOLDER = Path(__file__).resolve().parents[4] / "shared" / "conformance"


@pytest.fixture(params=GAMES)
def cases(request):
    path = FOLDER / f"{request.param}.jsonl"
    if not path.exists():
        pytest.skip(f"the conformance cases are not at {path}")
    found = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    assert found
    return found


def test_the_referee_command_agrees_with_every_case(cases, tmp_path, capsys):
    files = [tmp_path / f"{number}.json" for number in range(len(cases))]
    for file, case in zip(files, cases, strict=True):
        file.write_text(json.dumps(case["record"]), encoding="utf-8")
    unsound = sum(not case["verdict"]["ok"] for case in cases)
    with pytest.raises(CommandError, match=f"Not sound: {unsound} of {len(cases)}"):
        call_command("referee", *files)
    verdicts = map(json.loads, capsys.readouterr().out.splitlines())
    for case, verdict in zip(cases, verdicts, strict=True):
        assert verdict["ok"] or verdict.pop("reason")
        assert verdict == case["verdict"], case["name"]


def test_as_many_actions_are_legal_before_each_move(cases):
    whole_rounds = [case for case in cases if "legal_counts" in case]
    assert whole_rounds
    for case in whole_rounds:
        assert list(legal_counts(case["record"])) == case["legal_counts"], case["name"]


def legal_counts(data):
    record = read_record(data)
    game, players = record.game, len(record.players)
    for each in record.rounds:
        state = game.start(
            players=players, first=each.first, equipment=record.equipment, deal=each.deal
        )
        for move in each.actions:
            yield sum(len(game.legal_actions(state, seat)) for seat in range(players))
            state = game.apply(state, move["seat"], move["action"])

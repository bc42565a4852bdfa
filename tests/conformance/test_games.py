"""The shipped suite on every version of every built-in game. Ours get no warning and no excuse."""

import pytest

from referee.engines.core.seats import COMMON_RULES
from referee.engines.registry import BUILT_IN
from referee.testing.suite import check_game


@pytest.mark.parametrize(
    ("game_id", "version"),
    [(name, version) for name, game in BUILT_IN.items() for version in game.facts.versions],
)
def test_every_check_passes_with_enough_samples(game_id, version):
    game = BUILT_IN[game_id].at_version(version)
    report = check_game(game)
    assert [result for result in report.results if result.status != "passed"] == []
    assert [note for note in report.notes if not note.startswith("Declared rules")] == []
    assert bool(game.profile().secrets) == game.facts.hidden_information
    met, own = report.findings.named("rule"), set(game.facts.rules)
    assert met >= set(COMMON_RULES)
    assert len(met & own) > len(own) / 2

import pytest

from referee.engines.core.rulebook import Rulebook


def test_a_sentence_is_worded_from_its_params():
    rule = Rulebook().add("dear", "Too dear.", "{card} costs {cost:token}: try {others:or}")
    refusal = rule.illegal(card="cure", cost=1, others=("a", "b", "c"), unmentioned=7)
    assert (refusal.rule, refusal.detail) == ("dear", "cure costs 1 token: try a, b or c")
    assert refusal.params == {"card": "cure", "cost": 1, "others": ["a", "b", "c"]}


def test_a_case_and_the_constants_are_params_too():
    sentences = {"low": "{value} is below {least}", "twice": "{value} is there twice"}
    rule = Rulebook().add("bad", "A bad value.", sentences, least=1)
    assert rule.impossible("/x", "low", value=0).params == {"case": "low", "value": 0, "least": 1}
    assert rule.impossible("/x", "twice", value=2).params == {"case": "twice", "value": 2}
    assert rule.param_names() == ["case", "value", "least"]


def test_a_value_stays_text():
    rule = Rulebook().add("name", "A bad name.", "no {name}")
    assert rule.illegal(name="{name.__class__}").detail == "no {name.__class__}"


def test_a_code_is_declared_once():
    rules = Rulebook()
    rules.add("no", "No.", "no")
    with pytest.raises(ValueError, match="declared twice"):
        rules.add("no", "Never.", "never")
    assert rules == {"no": "No."}

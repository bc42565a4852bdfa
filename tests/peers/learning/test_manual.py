import doctest

from tests.support.stack import ROOT


def test_the_examples_run():
    page = "docs/reinforcement-learning.md"
    text = (ROOT / page).read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted
    assert not result.failed

from tests.manual.pages import run_doctests
from tests.support.stack import ROOT


def test_the_examples_run():
    learning = (ROOT / "docs/python.md").read_text().partition("### PettingZoo")[2]
    assert run_doctests(learning, "python.md")

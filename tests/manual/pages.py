"""Reads the manual's Markdown."""

import doctest
import re

from tests.support.stack import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CHANGELOG = ROOT / "CHANGELOG.md"
ADDRESS = "http://127.0.0.1:8000"
_FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def blocks(text):
    """Each fenced block's language and text."""
    return _FENCED.findall(text)


def run_doctests(text, name):
    """Gives how many there were."""
    examples = doctest.DocTestParser().get_doctest(text.replace("```", ""), {}, name, name, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert not result.failed
    return result.attempted


def prose(path):
    return _FENCED.sub("", path.read_text(encoding="utf-8"))


def page(name):
    return prose(ROOT / "docs" / f"{name}.md")


def tables(text):
    """Each table as its rows of cells, the heading first."""
    for block in re.findall(r"(?:^\|.*\|\n)+", text, re.MULTILINE):
        heading, _, *rows = block.splitlines()
        yield [[cell.strip() for cell in row[1:-1].split("|")] for row in (heading, *rows)]


def table(name, *heading):
    """The rows of the one table on a page whose heading starts with these cells."""
    found = [rows for first, *rows in tables(page(name)) if tuple(first[: len(heading)]) == heading]
    assert len(found) == 1, f"{name}.md has {len(found)} tables headed {heading}"
    return found[0]


def spans(text):
    return re.findall(r"`([^`]+)`", text)


def names(rows, column=0):
    """What a column has in backticks, sorted, less any arguments."""
    return sorted(re.split(r"[( ]", span)[0] for row in rows for span in spans(row[column]))


def numbers(text):
    return [int(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d{3})*", text)]

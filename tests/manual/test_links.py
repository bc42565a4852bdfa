"""Every link leads somewhere, and every page can be found."""

import re

import pytest

from tests.manual.pages import CHANGELOG, PAGES, prose, spans, tables
from tests.support.stack import ROOT

each_page = pytest.mark.parametrize("path", [*PAGES, CHANGELOG], ids=lambda path: path.name)


def links(path):
    """Each link within the project, as its file and its anchor."""
    for target in re.findall(r"\]\(([^)\s]+)\)", prose(path)):
        if "://" not in target:
            file, _, anchor = target.partition("#")
            yield (path.parent / file).resolve() if file else path, anchor


def anchors(path):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)$", prose(path), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@each_page
def test_every_link_leads_to_a_file_and_to_one_heading(path):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(path)
        if not file.exists() or (anchor and anchors(file).count(anchor) != 1)
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert set(others) - {file for file, _ in links(readme)} == set()


@each_page
def test_every_path_named_exists(path):
    source = re.compile(
        r"(benchmarks|engines|examples|offline|referee|scripts|service|tests|worker)/[\w./-]+"
    )
    named = filter(source.fullmatch, spans(prose(path)))
    assert [name for name in named if not (ROOT / name).exists()] == []


@each_page
def test_every_row_has_the_cells_of_its_heading(path):
    ragged = [row for first, *rows in tables(prose(path)) for row in rows if len(row) != len(first)]
    assert ragged == []

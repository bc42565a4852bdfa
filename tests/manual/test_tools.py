"""The tables of commands, checks, metrics, Python names and packages are those of the code."""

import re
from dataclasses import fields
from typing import get_args, get_type_hints

import click
import pytest

import referee
from referee.cli.main import main
from referee.engines.core.observation import Observation
from referee.engines.core.profile import Profile
from referee.engines.words import Wording
from referee.runtime.settings import NAMES
from referee.store.health import Cause
from referee.testing.findings import Check
from referee.testing.suite import Result
from tests.manual.pages import PAGES, names, page, spans, table, tables
from tests.support.receiver import Receiver
from tests.support.stack import ROOT, Stack


def flags(command):
    options = [one for one in main.commands[command].params if isinstance(one, click.Option)]
    return sorted(option.opts[0] for option in options)


def public(cls):
    return sorted(name for name in vars(cls) if not name.startswith("_"))


def test_the_commands_and_their_flags():
    lines = {spans(row[0])[0].split()[1]: row[0] for row in table("operating", "Command", "Runs")}
    assert lines.keys() == {*main.commands, "--version"}
    for command in ("serve", "api", "worker"):
        assert sorted(re.findall(r"--[\w-]+", lines[command])) == flags(command)
    assert names(table("conformance", "Option")) == flags("check")
    assert names(table("arena", "Flag")) == flags("simulate")
    assert names(table("ai", "Flag")) == flags("advise")


def test_the_make_targets():
    stated = {spans(row[0])[0].split()[1] for row in table("operating", "Command", "Does")}
    (targets,) = re.findall(r"^\.PHONY: (.+)", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert stated == set(targets.split()) - {"node"}  # a step of other targets


def test_no_page_names_a_setting_that_does_not_exist():
    named = set(re.findall(r"REFEREE_\w+", "".join(path.read_text("utf-8") for path in PAGES)))
    # The engines read the first and `advise` the second. The third is a misspelling.
    assert named - set(NAMES) == {"REFEREE_BUILD", "REFEREE_CLIENT_KEY", "REFEREE_API_KEY"}


def test_the_conformance_checks_in_the_words_of_the_report():
    assert [row[0] for row in table("conformance", "What must hold")] == [it.value for it in Check]
    statuses = {spans(row[0])[0] for row in table("conformance", "Status")}
    assert statuses == {*get_args(get_type_hints(Result)["status"]), "note"}
    assert names(table("conformance", "Field")) == sorted(field.name for field in fields(Profile))


def test_the_causes_of_a_redis_fault():
    assert names(table("operating", "`cause`")) == sorted(get_args(Cause))


@pytest.fixture
def with_webhooks(tmp_path):
    with Receiver() as receiver, Stack(tmp_path, receiver.env) as stack:
        yield stack


def test_the_metrics_and_their_labels(with_webhooks):
    stack = with_webhooks
    job = {"players": 1, "levels": ["easy"], "games": 1}
    assert stack.post("/v1/games/epidemic/ai/simulate?wait=30", job).status_code == 200
    samples = re.findall(r"^(referee_\w+)(\S*.*) \S+$", stack.get("/metrics").text, re.MULTILINE)
    served = {
        re.sub("_(bucket|count|sum)$", "", name): set(re.findall(r'(\w+)="', labels)) - {"le"}
        for name, labels in samples
    }
    rows = table("operating", "Metric")
    assert {name: set(spans(row[1])) for row in rows for name in spans(row[0])} == served


def test_the_library():
    stated = set(names(table("python", "`Game`"))) - {"referee.load"} | {"id", "version"}
    assert sorted(stated) == public(referee.Game)
    assert names(table("python", "`Position`")) == public(referee.Position)
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in referee.__all__ if not re.search(rf"[`.]{name}\b", text)] == []


@pytest.mark.parametrize(("cls", "heading"), [(Wording, "Gives"), (Observation, "Writes")])
def test_the_interface_names_only_methods_that_exist(cls, heading):
    rows = next(
        rows for first, *rows in tables(page("game-interface")) if first == ["Method", heading]
    )
    assert [name for name in names(rows) if not hasattr(cls, name)] == []


def test_the_architecture_names_every_package():
    inits = [*ROOT.glob("*/__init__.py"), *ROOT.glob("*/*/__init__.py")]
    folders = {f"{init.resolve().parent.relative_to(ROOT)}/" for init in inits}
    packages = {folder for folder in folders if not folder.startswith((".", "tests/"))}
    stated = names(table("architecture", "Package"))
    assert packages - set(stated) == set()
    assert [folder for folder in stated if not (ROOT / folder).is_dir()] == []


@pytest.mark.parametrize("game", ["bristol", "epidemic"])
def test_the_shape_of_a_games_folder(game):
    folder = ROOT / "engines" / game
    found = [f"{init.parent.name}/" for init in folder.glob("*/__init__.py")]
    found += [file.name for file in folder.glob("[!_]*.py")]
    assert names(table("architecture", "Path")) == sorted(found)

import re

import pytest

from referee.runtime.settings import NAMES, SettingError, Settings, load_settings
from tests.support.stack import ROOT, Stack

TABLE = re.findall(
    r"^\| `(REFEREE_\w+)` \| (.+?) \|", (ROOT / "docs/operating.md").read_text(), re.MULTILINE
)


def test_the_manual_lists_every_setting_with_its_default():
    assert sorted(name for name, _ in TABLE) == sorted(NAMES)
    defaults = vars(Settings()) | vars(Settings().job_limits)
    for name, stated in TABLE:
        if not name.endswith("_PROCESSES"):
            default = defaults[name.removeprefix("REFEREE_").lower()]
            assert stated.strip("`") == ("none" if default in (None, ()) else str(default)), name


def test_an_empty_setting_is_unset():
    assert load_settings(dict.fromkeys(NAMES, " ")) == Settings()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *((name, "-1") for name in NAMES),
        *(("REFEREE_RATE_LIMIT_PER_MINUTE", text) for text in ("0", "1.5", "1_0", "9" * 5000)),
        ("REFEREE_API_PROCESSES", "8000"),
        *(("REFEREE_API_KEYS", text) for text in (",", "é" * 20, "k" * 20 + ",short")),
        *(("REFEREE_CORS_ORIGINS", text) for text in (",", "a.example", "https://*.example")),
        ("REFEREE_CORS_ORIGINS", "https://a.example/app"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_setting_is_refused_by_name(name, text):
    with pytest.raises(SettingError, match=f"^{name} must "):
        load_settings({name: text})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("REFEREE_API_KEYS", "hunter2"),
        ("REFEREE_API_KEY", "hunter2"),
        ("REFEREE_SECRET_KEYS", "hunter2"),
        ("REFEREE_REDIS_URL", "redis://:hunter2@localhost:port"),
        ("REFEREE_REDIS_URL", "redis://:hunter2@localhost?timeuot=1"),
    ],
)
def test_a_refusal_does_not_quote_a_secret(name, text):
    with pytest.raises(SettingError) as refusal:
        load_settings({name: text})
    assert "hunter2" not in str(refusal.value)


def test_a_misspelt_setting_stops_start_up(tmp_path):
    api = Stack(tmp_path, {"REFEREE_API_KEY": "k" * 20}, "api").launch()
    try:
        assert api.process.wait(30) == 1
    finally:
        api.stop()
    assert api.log() == "Error: REFEREE_API_KEY is not a setting; did you mean REFEREE_API_KEYS?\n"


def test_other_programs_variables_pass():
    others = ("PORT", "SERVICE_HOST", "API_PORT", "REDIS_PORT", "WORKER_PORT", "URL")
    assert load_settings({f"REFEREE_{name}": "x" for name in others}) == Settings()
    assert load_settings({"REFEREE_API_KEY": "x", "REFEREE_API_KEYS": "k" * 20}).api_keys

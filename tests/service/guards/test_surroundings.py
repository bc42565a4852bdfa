"""The log, the temporary directory and the cores, as a real process meets them."""

import os
import shutil
import subprocess
import sys

import pytest

from referee.runtime.settings import SettingError, load_settings
from tests.service.guards.raw import CHUNKED, answer, connect, head
from tests.service.samples import EPIDEMIC, ok
from tests.support.stack import Stack

SECRET = b"5ec2e7" * 5


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    folder = tmp_path_factory.mktemp("api")
    with Stack(folder, {"TMPDIR": str(folder), "REFEREE_LOG_LEVEL": "debug"}, "api") as stack:
        yield stack


def test_no_text_of_a_malformed_request_is_logged(api):
    for sent in (
        head(b"Authorization Bearer " + SECRET),
        head(b"Content-Length: 2") + b'{}"seat_key": "%s"}\r\n\r\n' % SECRET,
        head(b"Content-Length: 2") + b"{}" + SECRET,
        head(CHUNKED, target=b"/nowhere") + SECRET + b"z\r\n",
        head(b"Expect: " + SECRET),
    ):
        with connect(api) as connection:
            connection.sendall(sent)
            connection.shutdown(1)
            while connection.recv(4096):
                pass
    with connect(api) as connection:
        connection.sendall(head(b"SCRIPT_NAME: /x", target=b"/v1/jobs/%s/none" % SECRET))
        assert answer(connection)[0] == 404
    assert "InvalidHeader" in api.log()
    assert SECRET.decode() not in api.log()


def test_answers_and_counts_go_on_after_the_metrics_folder_is_removed(api):
    for _ in range(2):
        (folder,) = api.folder.glob("referee-metrics-*")
        shutil.rmtree(folder)
        ok(api.post(f"{EPIDEMIC}/view", {}), 422)
        assert api.get("/metrics").status_code == 200
        ok(api.post(f"{EPIDEMIC}/view", {}), 422)
        assert 'referee_refusals_total{code="invalid_request"' in api.get("/metrics").text


def test_process_counts_follow_the_affinity():
    script = (
        f"import os; os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}]);"
        "from referee.runtime.settings import load_settings; settings = load_settings({});"
        "print(settings.api_processes, settings.worker_processes)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"1", b"1"]


def test_a_key_is_of_one_kind():
    with pytest.raises(SettingError, match="share no key"):
        load_settings({"REFEREE_API_KEYS": "k" * 16, "REFEREE_APP_KEYS": "k" * 16})

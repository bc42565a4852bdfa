import socket
import stat
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from referee.cli.main import main
from referee.cli.serve.data_folder import claim_data_folder, default_data_folder
from referee.cli.serve.errors import StartError
from tests.support.stack import ROOT, Stack


def refusal(stack):
    """The one line with which the command gives up."""
    try:
        assert stack.launch().process.wait(30) == 1
    finally:
        stack.stop()
    (line,) = stack.log().splitlines()
    return line


def test_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    result = CliRunner().invoke(main, ["--version"], prog_name="referee")
    assert result.output == f"referee, version {version}\n"


@pytest.mark.parametrize("command", ["serve", "api"])
def test_a_busy_port(tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        line = refusal(Stack(tmp_path, command=command, arguments=["--port", port]))
    assert f"port {port}: Address already in use. Choose another --port" in line


def test_a_bad_setting(tmp_path):
    assert "REFEREE_API_PROCESSES" in refusal(Stack(tmp_path, {"REFEREE_API_PROCESSES": "many"}))


def test_a_worker_without_redis(tmp_path):
    assert "Set REFEREE_REDIS_URL" in refusal(Stack(tmp_path, command="worker"))


def test_a_data_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    line = refusal(Stack(tmp_path, arguments=["--data-dir", tmp_path / "file" / "data"]))
    assert "Cannot use the data folder" in line


def test_an_empty_open_folder_is_closed(tmp_path):
    tmp_path.chmod(0o755)
    with claim_data_folder(tmp_path):
        assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o700


def test_a_restored_backup_is_closed_to_others(tmp_path):
    tmp_path.chmod(0o755)
    (tmp_path / "secret_keys").touch()
    (tmp_path / "appendonlydir").mkdir()
    with claim_data_folder(tmp_path):
        assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o700


def test_a_shared_folder_is_left_as_it_is(tmp_path):
    tmp_path.chmod(0o755)
    (tmp_path / "notes").touch()
    with pytest.raises(StartError, match="holds other files"), claim_data_folder(tmp_path):
        pass
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o755


@pytest.mark.parametrize("environ", [{}, {"XDG_DATA_HOME": ""}, {"XDG_DATA_HOME": "relative"}])
def test_the_default_data_folder_is_in_the_home_folder(environ):
    assert default_data_folder(environ) == Path.home() / ".local/share/referee"


def test_xdg_data_home_moves_the_data_folder():
    assert default_data_folder({"XDG_DATA_HOME": "/srv/data"}) == Path("/srv/data/referee")

import pytest

from referee.runtime.settings import Settings
from referee.service.app import create_app


@pytest.fixture(scope="session")
def http():
    """Posts to a game's route, and gives the response."""
    app = create_app(Settings())
    app.json.sort_keys = False  # a refusal names the first fault
    client = app.test_client()

    def send(game, path="", **body):
        url = f"/v1/games/{game.id}"
        return client.post(f"{url}/{path}", json=body) if path else client.get(url)

    return send

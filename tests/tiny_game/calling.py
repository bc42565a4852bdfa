URL = "/v1/games/hunch"


def call(service, route, **body):
    """A route's answer, or a job's result."""
    response = service.post(f"{URL}/{route}", body, params={"wait": 30} if "ai/" in route else {})
    assert response.status_code == 200, response.text
    answer = response.json()
    if "ai/" not in route:
        return answer
    assert answer["status"] == "finished", answer
    return answer["result"]

"""The reference at /docs, and how the files are served."""

import pytest
from playwright.sync_api import expect

# What "Execute" does. Opening each operation would take Swagger UI several seconds.
SEND_EXAMPLE = """async (path) => {
  const { post } = ui.specSelectors.specJson().toJS().paths[path];
  const [{ value }] = Object.values(post.requestBody.content["application/json"].examples);
  const headers = { "Content-Type": "application/json" };
  const request = { url: path, method: "POST", headers, body: JSON.stringify(value) };
  const { url, ...sending } = await ui.getConfigs().requestInterceptor(request);
  return (await fetch(url, sending)).status;
}"""


def test_the_examples_run_from_the_reference(page, stack):
    page.set_default_timeout(60_000)
    page.goto(f"{stack.url}/docs")
    operation = page.locator("#operations-epidemic-epidemic_sealed_ai_play")
    operation.locator(".opblock-summary-control").click()
    with page.expect_response("**/v1/games/epidemic/sealed/ai/play?wait=*") as answer:
        operation.locator("button.execute").click()
    assert answer.value.status == 200, answer.value.text()
    expect(operation.locator(".live-responses-table")).to_contain_text('"status": "finished"')
    expect(page.locator(".errors-wrapper")).to_have_count(0)

    routes = "setup invite join sync apply start remove cancel leave return resign rekey reveal"
    for route in routes.split():
        assert page.evaluate(SEND_EXAMPLE, f"/v1/games/epidemic/sealed/{route}") == 200, route


@pytest.mark.parametrize("link", ["", "x" * 401])
def test_a_qr_code_needs_a_short_link(stack, link):
    assert stack.get("/qr.svg", params={"link": link}).json()["code"] == "invalid_request"


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_may_load_only_from_its_own_host(stack, path):
    policy = stack.get(path).headers["Content-Security-Policy"]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert "default-src 'none'" in policy
    assert sources == {"'none'", "'self'", "blob:", "data:"}


@pytest.mark.parametrize("path", ["none.js", "..%2fpages.py", "swagger-ui/VERSION", "%00"])
def test_a_missing_file_is_a_problem_like_any_other(stack, path):
    assert stack.get(f"/static/{path}").json()["code"] == "not_found"

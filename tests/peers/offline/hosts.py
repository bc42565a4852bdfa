"""Runs the built folder in Node and in Chromium, each with its network cut."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.support.browser import FLAGS, find_chromium
from tests.support.stack import ROOT

HERE = Path(__file__).parent
CSP = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"
REACHES = "url => fetch(url, {cache: 'no-store'}).then(() => true, () => false)"


def build(*arguments):
    command = [sys.executable, "-m", "offline.build", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)


def start_node(body, folder, given=None, *, cut=True):
    """Runs the body of an async function that has `load`, `given` and the errors."""
    program = f"""
        import {{ load, Refusal, OfflineError }} from "{(folder / "referee.js").as_uri()}";
        import assert from "node:assert/strict";
        const given = {json.dumps(given)};
        console.log(JSON.stringify(await (async () => {{ {body} }})() ?? null));
    """
    options = f'--require "{HERE / "no_network.cjs"}"' if cut else ""
    return subprocess.Popen(
        ["node", "--input-type=module", "--eval", program],
        env=os.environ | {"NODE_OPTIONS": options},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def result_of(process):
    try:
        printed, complaints = process.communicate(timeout=900)
    finally:
        process.kill()
    assert (process.returncode, complaints) == (0, "")
    return json.loads(printed)


def in_node(*arguments, **options):
    return result_of(start_node(*arguments, **options))


def from_file(playwright, body, folder):
    """Runs the body in a new Chromium that is offline, on the folder's own file: page."""
    flags = [*FLAGS, "--allow-file-access-from-files"]
    with playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags) as own:
        page = own.new_page(offline=True)
        page.goto(folder.as_uri())
        start = f"const {{ load }} = await import('{(folder / 'referee.js').as_uri()}');"
        return page.evaluate(f"async (given) => {{ {start} {body} }}")


class Device:
    """A page whose files come from disk, as an asset loader gives them, and which is offline.

    It has the service's origin, so that only the cut keeps it from the service. The folder is
    under a sub-path, the CSP is strict, and all but scripts have a plain MIME type.
    """

    def __init__(self, context, origin, folder):
        self.csp = CSP
        self.files = {f"referee/{path.name}": path for path in folder.iterdir()}
        self.files["play.js"] = HERE / "play.js"
        self.strays = []
        self._base = f"{origin}/assets/app/"
        self.page = context.new_page()
        context.route(f"{self._base}**", self._serve)
        self.page.goto(self._base)
        assert self.page.evaluate(REACHES, f"{origin}/healthz")
        context.set_offline(True)
        assert not self.page.evaluate(REACHES, f"{origin}/healthz")
        context.on("request", self._note)

    def run(self, body, given=None, module="referee/referee.js"):
        self.page.goto(self._base)
        start = f"const {{ load, Refusal }} = await import('{self._base}{module}');"
        result = self.page.evaluate(f"async (given) => {{ {start} {body} }}", given)
        assert self.strays == []
        return result

    def _note(self, request):
        if not request.url.startswith(self._base):
            self.strays.append(request.url)

    def _serve(self, route):
        name = route.request.url.removeprefix(self._base)
        headers = {"Content-Security-Policy": self.csp}
        if not name:
            route.fulfill(body="<!doctype html>", content_type="text/html", headers=headers)
        elif name in self.files:
            kind = "text/javascript" if name.endswith(".js") else "text/plain"
            route.fulfill(body=self.files[name].read_bytes(), content_type=kind, headers=headers)
        else:
            route.fulfill(status=404)

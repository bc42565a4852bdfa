from pathlib import Path

from tests.peers.native.checks import check_program

PROGRAM = Path(__file__).parent / "native/play.ts"


def test_the_typescript_fetch_client_compiles_and_plays(generate, stack):
    project = generate("typescript-fetch", PROGRAM).with_node()
    # Its imports have no file endings, which Node allows only in CommonJS.
    (project.folder / "package.json").write_text("{}")
    options = "--strict --target es2022 --module commonjs --types node --skipLibCheck"
    assert project.run("tsc", *options.split(), "play.ts") == ""
    check_program(project, stack, "node", "play.js")

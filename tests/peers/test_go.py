from pathlib import Path

from tests.peers.native.checks import check_program

PROGRAM = Path(__file__).parent / "native/play.go"
MODULE = """module play

go 1.23

require referee v0.0.0

replace referee => ./go
"""


def test_the_go_client_plays(generate, stack):
    project = generate("go", PROGRAM)
    assert "WARN" not in project.generator_output
    (project.folder / "go.mod").write_text(MODULE)
    # The client needs only the standard library, so there is nothing to download.
    project.env |= {"GOPROXY": "off", "GOTOOLCHAIN": "local", "CGO_ENABLED": "0"}
    project.run("go", "build", "-o", "play", "play.go")
    check_program(project, stack, "./play")

import os
from pathlib import Path

from tests.peers.native.checks import check_program

PROGRAM = Path(__file__).parent / "native/Play.kt"
GSON = os.environ.get("GSON_JAR", "/usr/share/java/gson.jar")


def test_the_kotlin_models_play(generate, stack):
    project = generate("kotlin", PROGRAM)
    assert "WARN" not in project.generator_output
    # The rest of the client needs OkHttp 4.
    package = project.folder / "kotlin/src/main/kotlin/referee"
    serializer = package / "infrastructure/Serializer.kt"
    sources = [package / "models", serializer, *serializer.parent.glob("*Adapter.kt"), "Play.kt"]
    project.env["JAVA_OPTS"] += " -Xmx1g"
    project.run(
        "kotlinc", *sources, "-cp", GSON, "-include-runtime", "-no-reflect", "-d", "play.jar"
    )
    java = "java", "-XX:TieredStopAtLevel=1", "-cp", f"play.jar{os.pathsep}{GSON}"
    check_program(project, stack, *java, "PlayKt")

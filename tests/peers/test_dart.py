import re
from pathlib import Path

from tests.peers.native.checks import check_program

PROGRAM = Path(__file__).parent / "native/play.dart"


def write_models_library(lib):
    """Writes models.dart: the generated library, less all that needs a package from pub.dev.

    The models' files are untouched. Their `==` needs package:collection, so here it throws.
    """
    library = (lib / "api.dart").read_text()
    helpers = (lib / "api_helper.dart").read_text()
    kept = r"^(?:// @dart|library |part 'model/|const _dateEpochMarker|bool _isEpochMarker).*"
    readers = helpers[helpers.index("/// Returns a valid [T] value") :]
    lines = [*re.findall(kept, library, re.MULTILINE), readers, "late dynamic _deepEquality;"]
    (lib / "models.dart").write_text("\n".join(lines))


def test_the_dart_models_play(generate, stack):
    project = generate("dart", PROGRAM)
    assert "WARN" not in project.generator_output
    write_models_library(project.folder / "dart/lib")
    project.run("dart", "--suppress-analytics", "compile", "kernel", "play.dart")
    # With asserts, as in a Flutter debug build, the models check their required fields.
    check_program(project, stack, "dart", "--enable-asserts", "play.dill")

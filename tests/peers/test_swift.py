"""Swift is generated but not compiled, so these checks read its source."""

import re

import yaml

from tests.support.stack import ROOT


def test_the_swift_client_has_open_models_that_require_only_what_they_must(generate):
    project = generate("swift6")
    warnings = re.findall("(?:WARN|ERROR).*", project.generator_output)
    assert all(line.endswith("Renamed to ModelProgress") for line in warnings)
    sources = {
        file.stem: file.read_text() for file in project.folder.glob("swift/**/Models/*.swift")
    }
    document = yaml.safe_load((ROOT / "openapi-flat.yaml").read_text())
    assert len(sources) == len(document["components"]["schemas"])

    # Codable refuses an unknown case of an enum, and ignores an unknown field of a struct.
    for name, source in sources.items():
        assert f"public struct {name}: " in source
        assert re.findall(r"^ *(?:\w+ )*enum (\w+)", source, re.MULTILINE) == ["CodingKeys"], name

    def required(name):
        return dict(re.findall(r"public var (\w+): (.*[^?\n])$", sources[name], re.MULTILINE))

    for game in ("Bristol1350", "Epidemic"):
        action = {"action": f"{game}Action"}
        assert required(f"{game}ApplyRequest") == action | {"state": f"{game}State"}
        assert required(f"{game}SealedApplyRequest") == action | {"sealedState": "String"}
        assert required(f"{game}Action") == required(f"{game}Event") == {"type": "String"}
        sealed = required(f"{game}SealedPosition")
        assert (sealed["sealedState"], sealed["bots"]) == ("String", "[String?]")
    assert required("Problem")["code"] == "String"

"""The library as a user gets it: from a wheel, in a project with names of its own."""

import re
import shutil
import subprocess
import sys
import zipfile

from tests.support.stack import ROOT


def test_the_readmes_example_runs_beside_a_service_and_a_worker(tmp_path):
    source, site, project = (tmp_path / name for name in ("source", "site", "project"))
    for name in ("engines", "referee", "service", "worker"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("*.so"))
    for name in ("pyproject.toml", "setup.py", "README.md"):
        shutil.copy(ROOT / name, source)
    build = ["wheel", "--quiet", "--no-index", "--no-deps", "--no-build-isolation", source]
    env = {"REFEREE_BUILD": "interpreted", "PYTHONPATH": str(site)}
    subprocess.run([sys.executable, "-m", "pip", *build], cwd=tmp_path, env=env, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("referee-*.whl"))) as wheel:
        wheel.extractall(site)
    assert (site / "referee/py.typed").exists()

    project.mkdir()
    for name in ("service", "worker"):
        (project / f"{name}.py").write_text("raise SystemExit('the library imported this')")
    (example,) = re.findall("```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    (project / "main.py").write_text(f"{example}\nimport engines\nprint(engines, referee)")
    printed = subprocess.check_output([sys.executable, "main.py"], cwd=project, env=env, text=True)
    assert "'winners'" in printed
    assert printed.count(str(site)) == 2

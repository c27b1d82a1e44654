import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tests import pdfs
from tests.samples import ROOT


def test_the_built_wheel_runs_from_another_folder():
    here = Path.cwd()
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", here], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(here.glob("*.whl"))) as wheel:
        wheel.extractall("installed")
    assert "kitgen = kit.cli:main" in next(here.glob("installed/*/entry_points.txt")).read_text()
    assert {path.relative_to(ROOT) for path in (ROOT / "kit/web/page").rglob("*")} == {
        path.relative_to("installed") for path in Path("installed/kit/web/page").rglob("*")
    }
    assert not Path("installed/site").exists()
    script = "import kit; print(kit.__file__); kit.example('race', lang='es', output='x.pdf'); kit.init('start')"
    environment = os.environ | {"PYTHONPATH": str(here / "installed")}
    ran = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True)
    assert Path(ran.stdout.strip()).is_relative_to(here / "installed")
    assert "Ava" in pdfs.text("x.pdf")
    pdfs.check_fonts("x.pdf")

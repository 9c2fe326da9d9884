import shutil
from pathlib import Path

import pytest

from rocheck.cli.main import main

collect_ignore = ["sample.spec"]


@pytest.fixture(scope="session")
def reports(tmp_path_factory):
    """A folder with the sample spec, and its reports in `out`."""
    folder = tmp_path_factory.mktemp("reports")
    spec = shutil.copy(Path(__file__).with_name("sample.spec"), folder)
    assert main(["verify", str(spec), "--no-cache", "--workers=1", f"--out={folder / 'out'}"]) == 0
    return folder

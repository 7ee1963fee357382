import tempfile

import pytest


@pytest.fixture(autouse=True)
def _saved_inputs_stay_with_the_test(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

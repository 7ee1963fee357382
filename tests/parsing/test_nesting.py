import json

import pytest

from solver.parsing.safe_json import read_json


@pytest.mark.parametrize("value", [[[1]] * 99, {"a": "[" * 99}, ['\\"' + "{" * 99], ["\\", [[]]]])
def test_only_depth_counts(value):
    assert read_json(json.dumps(value)) == value


@pytest.mark.parametrize("text", ["[" * 99 + "]" * 99, '["]",' * 99, '{"a":' * 99])
def test_deep_text_never_reaches_the_parser(text):
    with pytest.raises(ValueError, match="nested too deeply"):
        read_json(text)

import pytest

from tests.support.fuzzing import FUZZERS, fuzz


@pytest.mark.parametrize("fuzzer", FUZZERS, ids=lambda fuzzer: fuzzer.__name__)
def test_mutated_input_is_taken_or_refused_and_leaves_nothing_behind(fuzzer, tmp_path):
    assert fuzz(fuzzer, 150, 0, tmp_path) == [""]

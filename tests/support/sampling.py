import pytest


def sampled(cases, every):
    """One case in `every` runs in the quick tests, from the first on; the rest are `long`."""
    return [
        pytest.param(case, marks=pytest.mark.long if number % every else ())
        for number, case in enumerate(cases)
    ]

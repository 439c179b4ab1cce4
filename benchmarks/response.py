"""Python's share of an answer at 1280x800, beside that of release a3446fd. It needs git.

python -m benchmarks.response

The two take turns, each in its own process, and each is driven by its own tests' driver.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

RELEASE = "a3446fd"
_ROUNDS = 8
_HERE = Path(__file__).parent


def times_in(tree, seed):
    environment = os.environ | {"PYTHONPATH": str(tree)}
    command = [sys.executable, _HERE / "response_probe.py", str(seed)]
    done = subprocess.run(command, cwd=tree, env=environment, check=True, stdout=subprocess.PIPE)
    return json.loads(done.stdout)


def main():
    times = defaultdict(lambda: ([], []))
    with tempfile.TemporaryDirectory() as release:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=_HERE.parent)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(release, filter="data")
        for seed in range(_ROUNDS):
            for side, tree in enumerate((_HERE.parent, release)):
                for name, own in times_in(tree, seed).items():
                    times[name][side].extend(own)
    for name, both in times.items():
        now, then = (quantiles(each, n=20, method="inclusive")[-1] for each in both)
        print(
            f"{name}: 95th percentile {now:.1f} ms, against {then:.1f} ms: {now / then:.2f}x;"
            f" median {median(both[0]) / median(both[1]):.2f}x"
        )


if __name__ == "__main__":
    main()

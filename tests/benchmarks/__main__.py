"""Run every bench_<topic>.py here, or the topics named. Exits 1 if a target is missed."""

import sys
from importlib import import_module
from pathlib import Path

every = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))

if __name__ == "__main__":
    missed = 0
    for topic in sys.argv[1:] or every:
        print(f"\n{topic}", flush=True)
        for row in import_module(f"tests.benchmarks.bench_{topic}").measure():
            print(row, flush=True)
            missed += not row.holds
    sys.exit(missed > 0)

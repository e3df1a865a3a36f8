"""Timing jobs side by side."""

from time import process_time


def race(*jobs, rounds=5):
    """Each job's least processor time and its result. They take turns, so that noise falls on all."""
    runs = [[] for _ in jobs]
    for _ in range(rounds):
        for job, times in zip(jobs, runs, strict=True):
            start = process_time()
            result = job()
            times.append((process_time() - start, result))
    return [min(times, key=lambda run: run[0]) for times in runs]


def tenfold(job):
    """To race one that is ten times as long. Alone, the short job could slip through a quiet moment."""

    def repeated():
        for _ in range(10):
            result = job()
        return result

    return repeated

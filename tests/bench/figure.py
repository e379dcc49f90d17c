import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    bound: float
    basis: str
    at_least: bool = False

    @property
    def met(self):
        return self.value >= self.bound if self.at_least else self.value <= self.bound

    def __str__(self):
        goal = f"{'at least' if self.at_least else 'at most'} {self.bound:g}{self.unit}"
        verdict = "ok  " if self.met else "MISS"
        return f"{verdict} {self.name}: {self.value:.3g}{self.unit} ({goal}; {self.basis})"


def best_seconds(work, repeats=5, clock=time.perf_counter):
    """The fastest of several tries, which is the one least disturbed."""
    times = []
    for _ in range(repeats):
        began = clock()
        work()
        times.append(clock() - began)
    return min(times)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]

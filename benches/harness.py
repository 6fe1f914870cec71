"""Runs commands in a scratch folder, and measures their time and their peak memory. It needs a Unix."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

BENCHES = Path(__file__).resolve().parent
# A command is run again until it has had this many runs, or this many seconds in all.
RUNS, PATIENCE = 5, 5


@dataclass
class Cost:
    seconds: float
    megabytes: float

    @property
    def time(self) -> str:
        return f"{self.seconds:.2f} s" if self.seconds >= 0.1 else f"{self.seconds * 1000:.0f} ms"

    @property
    def memory(self) -> str:
        return f"{self.megabytes:,.0f} MB"


@dataclass
class Bench:
    massicot: str
    typst: str
    fifth: Path | None
    folder: Path

    def measure(self, command: list[str], before: Callable[[], object] = lambda: None) -> Cost:
        costs: list[Cost] = []
        while len(costs) < RUNS and sum(cost.seconds for cost in costs) < PATIENCE:
            before()
            start = time.perf_counter()
            child = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            if status:
                raise SystemExit(f"failed: {' '.join(command)}")
            costs.append(Cost(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6))
        return min(costs, key=lambda cost: cost.seconds)

    def ours(self, line: str, before: Callable[[], object] = lambda: None) -> Cost:
        return self.measure([self.massicot, *line.split()], before)

    def output(self, line: str) -> str:
        command = [self.massicot, *line.split()]
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True, text=True).stdout

    def baseline(self, deck: Path) -> Cost:
        options = ["--ignore-system-fonts", "--root", "/", "--input", f"deck={deck}"]
        return self.measure([self.typst, "compile", *options, str(BENCHES / "plain.typ"), "plain.pdf"])

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def megabytes(self, name: str) -> float:
        return (self.folder / name).stat().st_size / 1e6

    def clear(self) -> None:
        shutil.rmtree(self.folder / "output", ignore_errors=True)

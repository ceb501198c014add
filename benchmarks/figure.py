"""One row of the results."""

from dataclasses import dataclass
from typing import Literal


@dataclass
class Figure:
    measure: str
    result: str
    value: float
    bound: Literal["at most", "at least"] | None = None
    target: float = 0

    def row(self) -> str:
        if self.bound is None:
            return f"| {self.measure} | {self.result} | {self.value:.3g} | none | |"
        met = (
            self.value <= self.target
            if self.bound == "at most"
            else self.value >= self.target
        )
        cells = [
            self.measure,
            self.result,
            f"{self.value:.3g}",
            f"{self.bound} {self.target:.3g}",
        ]
        return f"| {' | '.join(cells)} | {'yes' if met else '**no**'} |"

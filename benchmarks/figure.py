"""One row of the results."""

from dataclasses import dataclass
from typing import Literal


@dataclass
class Figure:
    measure: str
    result: str
    value: float
    bound: Literal["at most", "at least"]
    target: float

    def row(self) -> str:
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

"""A line of the benchmark's table. Every target is an upper limit."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    met: bool | None = None


def timed(measure: str, time: float, most: int) -> Row:
    return Row(measure, f"{time:,.0f} ms", f"{most} ms", time <= most)


def ratio(measure: str, time: float, other: float, of: str, most: float) -> Row:
    figure = f"{time:,.0f} ms, {time / other:.3f} × {of}"
    return Row(measure, figure, f"{most:.2f} ×", time / other <= most)

"""Matrices, cases and aligned equations, from cells that are already set."""

from itertools import accumulate, cycle, islice

from quizgen.render.maths.boxes import Box, of_rule, on_axis, overlay
from quizgen.render.maths.tree import Grid

_LINE = 0.045
_SHARE_OF_SLACK = {"l": 0.0, "c": 0.5, "r": 1.0}


def arrange(grid: Grid, cells: list[list[Box]], size: float, numeric: bool) -> Box:
    count = max(map(len, cells))
    widths = [max(row[column].width for row in cells if column < len(row)) for column in range(count)]
    # Numbers line up on the right, so that a minus sign does not push its digits out of the column.
    columns = "r" if numeric and grid.environment.endswith("matrix") else grid.columns.replace("|", "")
    gaps = [_gap(grid, column) * size for column in range(count)]
    margin = (0.4 if grid.environment == "array" else 0.1) * size
    lefts = list(accumulate((width + gap for width, gap in zip(widths, gaps, strict=True)), initial=margin))
    width = lefts[-1] - gaps[-1] + margin

    leading = (0.4 if grid.columns == "rl" or grid.environment in ("gathered", "cases") else 0.18) * size
    placed, edges = [], [0.0]
    for row in cells:
        baseline = edges[-1] - leading / 2 - max(0.76 * size, *(cell.height for cell in row))
        for cell, left, room, side in zip(row, lefts, widths, islice(cycle(columns), count), strict=False):
            placed.append((left + (room - cell.width) * _SHARE_OF_SLACK[side], baseline, cell))
        edges.append(baseline - leading / 2 - max(0.26 * size, *(cell.depth for cell in row)))

    placed += [(0.0, edges[row], of_rule(width, _LINE)) for row in grid.lines]
    for column in _ruled_columns(grid.columns):
        x = min(max(lefts[min(column, count)] - gaps[0] / 2, 0.0), width)
        placed.append((x, edges[-1], of_rule(_LINE, -edges[-1])))
    box = overlay(placed, width)._replace(height=-leading / 2, depth=-edges[-1] - leading / 2)
    return on_axis(box, size)


def _gap(grid: Grid, column: int) -> float:
    if grid.columns == "rl" and grid.environment != "array":
        return 2.0 if column % 2 else 0.0
    return {"smallmatrix": 0.5, "cases": 1.0}.get(grid.environment, 0.85)


def _ruled_columns(columns: str) -> list[int]:
    return list(accumulate(len(between) for between in columns.split("|")[:-1]))

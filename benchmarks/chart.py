"""Draws the results that compare speeds: a bar for the mean and a dot for each map."""

from pathlib import Path

from .timing import Result, figure


def draw(results: list[Result], path: Path) -> None:
    from matplotlib.figure import Figure

    results = [result for result in results if "speed" in result.unit][::-1]
    chart = Figure(figsize=(10, 1 + 0.34 * len(results)), layout="constrained")
    axes = chart.subplots()
    for row, result in enumerate(results):
        ratios = list(result.ratios.values())
        axes.barh(row, result.mean - 1, left=1, height=0.62, color="#7cc49a")
        axes.plot(ratios, [row] * len(ratios), "o", color="#1d4d36", markersize=3)
        axes.text(max(ratios) * 1.15, row, figure(result.mean), va="center", weight="bold")
    axes.set_yticks(range(len(results)), [result.work.replace("`", "") for result in results])
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:,g}")
    axes.margins(x=0.12, y=0.02)
    axes.axvline(1, color="#555")
    axes.set_xlabel("times the speed of pyastar2d, or of the package named (a dot is one map)")
    axes.spines[["top", "right", "left"]].set_visible(False)
    path.parent.mkdir(parents=True, exist_ok=True)
    chart.savefig(path, dpi=100)

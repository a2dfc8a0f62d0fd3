"""The paper's charts, as data URLs."""

import base64
import io
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from vvsdk.audit.paper.grid import ModelResult
from vvsdk.audit.results import AttackResult

_METRICS = {"mae": "Mean absolute error", "chamfer": "Chamfer distance", "hausdorff": "Hausdorff distance"}
_COLORS = {"zeroed": "#9aa3b2", "interpolation": "#9aa3b2", "pointnet": "#d98a2b"}
_BAR = "#3b6fd4"


def distances(results: Sequence[AttackResult | ModelResult]) -> str:
    """Figures 2 and 3 of the paper: three distances, with their 95% intervals."""
    scored = [result for result in results if result.mean]
    figure = Figure((11, 0.9 + 0.27 * len(scored)), layout="constrained")
    colors = [_COLORS.get(result.name.partition(" ")[0], _BAR) for result in scored]
    for axes, (metric, title) in zip(figure.subplots(1, 3, sharey=True), _METRICS.items(), strict=True):
        margins = [getattr(result.margin, metric, 0) for result in scored]
        axes.barh(range(len(scored)), [getattr(result.mean, metric) for result in scored], xerr=margins, color=colors)
        _dress(axes, title, [result.name for result in scored])
    return _url(figure)


def importances(results: Sequence[ModelResult]) -> str:
    """Figure 4 of the paper: the forests with the most features."""
    shown = ("M1", "M4") if any("next x" in result.importances for result in results) else ("M1",)
    forests = [result for result in results if result.importances and result.features in shown]
    figure = Figure((11, 3), layout="constrained")
    for axes, forest in zip(figure.subplots(1, len(forests), squeeze=False)[0], forests, strict=True):
        axes.barh(range(len(forest.importances)), [100 * share for share in forest.importances.values()], color=_BAR)
        _dress(axes, f"Importance in {forest.name}, %", list(forest.importances))
    return _url(figure)


def _dress(axes: Axes, title: str, labels: list[str]) -> None:
    axes.set_title(title, loc="left", fontsize=10)
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    axes.set(ylim=(len(labels) - 0.4, -0.6), xlim=(0, None), axisbelow=True)
    axes.tick_params(labelsize=9, length=0)
    axes.locator_params(axis="x", nbins=5)
    axes.grid(axis="x", color="#e3e6ec")
    axes.spines[:].set_visible(False)


def _url(figure: Figure) -> str:
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=140)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"

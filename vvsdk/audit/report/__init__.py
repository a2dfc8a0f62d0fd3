"""The report: one HTML file that loads nothing and runs nothing."""

from importlib.resources import files
from pathlib import Path

from vvsdk.audit.compare import Comparison
from vvsdk.audit.results import Audit
from vvsdk.extras import require
from vvsdk.files import PathLike, require_absent, write_secret


def check_report(path: PathLike) -> None:
    """Raise now what `write_report` would raise after a long audit."""
    require_absent(Path(path))
    require("audit", "jinja2")
    require("audit", "matplotlib")


def write_report(result: Audit | Comparison, path: PathLike) -> None:
    """Write a new file, which only its owner can read, since it shows the content."""
    check_report(path)
    import jinja2

    from vvsdk.audit.report import charts, plates

    loader = jinja2.FunctionLoader(lambda name: files(__package__).joinpath(name).read_text("utf-8"))
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    name = "audit.html" if isinstance(result, Audit) else "compare.html"
    write_secret(path, pages.get_template(name).render(result=result, charts=charts, plates=plates).encode())

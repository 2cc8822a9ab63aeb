"""A move, stored and answered, against the bare view on the same server and database."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from benchmarks.loads import bare
from benchmarks.loads.figures import WARM_UP, Row, Step, medians_by_turns
from benchmarks.loads.site import Site
from benchmarks.loads.tables import check_stored, plays_of
from benchmarks.loads.visitor import Visitor

KINDS = {
    "Zaxo, laying": ("zaxo", "laying"),
    "Chaos": ("chaos", "chaos"),
    "Zaxo, rebuilding": ("zaxo", "rebuilding"),
}
ON_A_PAGE = ("Zaxo, laying", "Chaos")
BASELINES = {
    "the bare view, behind the site's middleware": bare.BEHIND_MIDDLEWARE,
    "the bare view, with no middleware": bare.WITHOUT_MIDDLEWARE,
}


def measure(site: Site, options: Namespace) -> Iterator[Row]:
    count = options.moves + WARM_UP
    by_api = {name: plays_of(*kind, count) for name, kind in KINDS.items()}
    on_page = {name: plays_of(*KINDS[name], count) for name in ON_A_PAGE}
    visitor, row = Visitor(site.serve_apart().port), bare.new_row()

    steps: dict[str, list[Step]] = {}
    for name, plays in by_api.items():
        steps[f"A move: {name}"] = [partial(visitor.move, play) for play in plays]
    for name, plays in on_page.items():
        steps[f"A move and its partial: {name}"] = [
            partial(visitor.move_on_page, play) for play in plays
        ]
        steps[f"The partial alone: {name}"] = [partial(visitor.follow, play) for play in plays]
    baselines = {
        name: [partial(visitor.bare, path + row)] * count for name, path in BASELINES.items()
    }
    times = medians_by_turns({**steps, **baselines})
    for plays in (*by_api.values(), *on_page.values()):
        check_stored(plays)

    for baseline in BASELINES:
        for name in steps:
            yield Row(name, times[name], baseline, times[baseline], "ms")

"""A progress bar on standard error, when that is a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from boggle.workshop.runs import Progress, no_progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A function that moves the bar, which is shown until the block ends."""
    if not sys.stderr.isatty():
        yield no_progress
        return

    import rich.console
    import rich.progress as bars

    columns = bars.BarColumn(), bars.TaskProgressColumn(), bars.TimeRemainingColumn(), "{task.description}"
    with bars.Progress(
        *columns, console=rich.console.Console(stderr=True), transient=True, refresh_per_second=4
    ) as bar:
        task = bar.add_task("", total=1)
        yield lambda share, note: bar.update(task, completed=share, description=note)

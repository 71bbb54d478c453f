from collections.abc import Callable
from functools import wraps
from typing import Any

from ...extras import is_installed, what_to_install


def plotting_if_possible(evaluate: Callable[..., None]) -> Callable[..., None]:
    """A plain install lacks matplotlib, and no recipe stops for a plot."""

    @wraps(evaluate)
    def run(**arguments: Any) -> None:
        if (plot := arguments["reliability"]) and not is_installed("matplotlib"):
            print(what_to_install("matplotlib", f"{plot} is left out, as it"))
            arguments["reliability"] = None
        evaluate(**arguments)

    return run

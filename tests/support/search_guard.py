"""Makes every search raise if the app starts it on the main thread. Importing it turns that on."""

import threading
from functools import wraps
from traceback import walk_stack

from tutor.moves import finding, singles
from tutor.solver import best, plans
from tutor.solver.counting.search import CountingSearch
from tutor.training import making

_APP = ("tutor.ui", "tutor.activity")


class SearchOnTheMainThread(BaseException):
    """No `Exception`, so that the app's safety net lets it through."""


def _is_called_by_the_app():
    """A test may itself run within the app's loop, so the nearest caller decides."""
    callers = (frame.f_globals["__name__"] for frame, _line in walk_stack(None))
    known = (name for name in callers if name.startswith((*_APP, "tests.")) and name != __name__)
    return next(known, "").startswith(_APP)


def _guard(owner, name):
    search = getattr(owner, name)

    @wraps(search)
    def guarded(*arguments, **options):
        if threading.current_thread() is threading.main_thread() and _is_called_by_the_app():
            raise SearchOnTheMainThread(name)
        return search(*arguments, **options)

    setattr(owner, name, guarded)


# Every search goes through one of these.
_guard(best._Solver, "solve")
_guard(CountingSearch, "table_with")
_guard(finding, "openings")
_guard(plans, "openings")
_guard(singles, "possible_melds")
_guard(making, "sketch")

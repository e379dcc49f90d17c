"""Checks stored boards in the background.

The database says what is unchecked, so a restart, or another process, can take the work up. Each
class has a lane for quick boards and one for costly ones, and all lanes take turns.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

import gevent
from cachetools import LRUCache
from flask import Flask, current_app
from gevent.lock import Semaphore

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.lessons import tasks
from solvers.tracing.events import Event
from solvers.tracing.program import Program
from solvers.tracing.tracer import Run
from webapp.classroom import submissions
from webapp.classroom.database import Database
from webapp.classroom.submissions import Board
from webapp.classroom.tables import Json, Task
from webapp.common import i18n
from webapp.common.running import program_of

_EVENTS_A_TURN = 4000
_QUICK_TURNS = 5
_REST_SECONDS = 0.0005
"""Unlike a sleep of 0, this lets the sockets be read."""
_RETRY_SECONDS = 2
_MAX_CACHED_VERDICTS = 2000

_Lane = tuple[str, bool]
"""A class's code, and whether the boards are costly."""


class _TooCostlyError(Exception):
    """The run is too long for the quick lane."""


class Checker:
    def __init__(self, database: Database, checked: Callable[[str, int, Json], None]) -> None:
        """`checked` gets a class's code, a student's id and that student's work."""
        self._database, self._checked = database, checked
        self._queues: dict[_Lane, dict[Board, None]] = {}
        self._verdicts: LRUCache[Board, tuple[bool, Json]] = LRUCache(_MAX_CACHED_VERDICTS)
        self._turn = Semaphore()

    def add(self, code: str, board: Board) -> None:
        if board not in self._queues.get((code, True), ()):
            self._enqueue((code, False), board)

    def resume(self, code: str | None = None) -> None:
        """Takes up what was left unchecked, in one class or in all. It needs an app context."""
        with suppress(RefusalError):
            with self._database.session() as session:
                left = submissions.unchecked(session, code)
            for each in left:
                self.add(*each)

    def _enqueue(self, lane: _Lane, board: Board) -> None:
        if lane not in self._queues:
            self._queues[lane] = {}
            app: Flask = current_app._get_current_object()  # type: ignore[attr-defined]
            gevent.spawn(self._work_through, lane, app)
        self._queues[lane][board] = None

    def _work_through(self, lane: _Lane, app: Flask) -> None:
        (code, is_costly), queue = lane, self._queues[lane]
        with app.app_context():
            while board := next(iter(queue), None):
                try:
                    self._settle(code, board, is_costly)
                except _TooCostlyError:
                    self._enqueue((code, True), board)
                except RefusalError:
                    # The database is out of use for now, and the board keeps its place.
                    gevent.sleep(_RETRY_SECONDS)
                    continue
                except Exception:
                    app.logger.exception("A board could not be checked")
                del queue[board]
        del self._queues[lane]

    def _settle(self, code: str, board: Board, is_costly: bool) -> None:
        if not (verdict := self._verdicts.get(board) or self._check(board, is_costly)):
            return
        while True:
            self._take_turn()
            with self._database.session() as session:
                if (student_id := submissions.settle(session, board, *verdict)) is None:
                    return
                work = submissions.work_of(session, board[0], student_id)
            self._checked(code, student_id, work)

    def _check(self, board: Board, is_costly: bool) -> tuple[bool, Json] | None:
        """None if the class has been deleted."""
        with self._database.session() as session:
            if not (row := session.get(Task, board[0])):
                return None
        brief = row.brief
        program = program_of({"solver": brief["solver"], "grid": board[1], **brief["settings"]})
        puzzle = catalogue.puzzle_of(brief["solver"])
        task = tasks.read_task(brief["bounds"], puzzle)
        verdict = tasks.check(task, puzzle, program, self._batches(program, is_costly))
        text = i18n.in_each(lambda localize: verdict.describe(task, localize)["text"])
        self._verdicts[board] = verdict.passed, text
        return verdict.passed, text

    def _batches(self, program: Program, is_costly: bool) -> Iterator[list[Event]]:
        for turn, batch in enumerate(Run(program, tasks.MAX_TASK_STEPS).batches(_EVENTS_A_TURN)):
            if turn == _QUICK_TURNS and not is_costly:
                raise _TooCostlyError
            yield batch
            self._take_turn()

    def _take_turn(self) -> None:
        # A lane that is waiting must get the lock before this one takes it again.
        gevent.sleep(0)
        with self._turn:
            gevent.sleep(_REST_SECONDS)

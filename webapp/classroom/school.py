"""The classes of this site: finding one, changing it, and telling its pages."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import gevent
from cachetools import LRUCache
from flask_socketio import SocketIO
from sqlalchemy import bindparam, exists, select
from sqlalchemy.orm import Session

from solvers.errors import RefusalError
from solvers.i18n import translatable
from solvers.released_traces import with_roles
from webapp.classroom import rules, runs, tallies
from webapp.classroom.checker import Checker
from webapp.classroom.database import Database
from webapp.classroom.feed import Feed, Feeds
from webapp.classroom.rates import Rates
from webapp.classroom.tables import Class, ClassRun, Json, Poll, Task

NAMESPACE = "/class"

_STATS_DELAY_SECONDS = 0.15
_MAX_CACHED_CLASSES = 200
# `Session.get` would build it anew for each of a room that joins at once.
_BY_CODE = select(Class).where(Class.code == bindparam("code"))


def student_room(student_id: int) -> str:
    return f"student {student_id}"


def teacher_room(code: str) -> str:
    return f"stats {code}"


class School:
    def __init__(self, database: Database, socketio: SocketIO) -> None:
        self.database = database
        self.rates = Rates()
        self.checker = Checker(database, self._announce_checked)
        self._socketio = socketio
        self._feeds = Feeds()
        self._revisions: LRUCache[str, tuple[tuple[str, int], Json]] = LRUCache(_MAX_CACHED_CLASSES)
        self._stats_due: set[str] = set()

    def find(self, session: Session, code: str, address: str) -> Class:
        """By a code that a visitor gave, so it counts as a guess."""
        found = session.scalar(_BY_CODE, {"code": code})
        self.rates.guesses.judge(address, code, found is not None)
        if not found:
            raise rules.no_class(code)
        return found

    @contextmanager
    def teaching(self, code: str, secrets: Sequence[str]) -> Iterator[tuple[Session, Class]]:
        """The class, held against other changes, for its teacher alone.

        A wrong secret and a wrong code are refused alike, so this tells a guesser nothing.
        """
        with self.database.session() as session:
            taught = session.get(Class, code, with_for_update=True)
            if not taught or taught.teacher not in map(rules.digest, secrets):
                raise rules.not_teacher()
            yield session, taught

    @contextmanager
    def changing(
        self, code: str, secrets: Sequence[str], even_if_ended: bool = False
    ) -> Iterator[tuple[Session, Class]]:
        """The same, and every page is told once the change is stored."""
        with self.teaching(code, secrets) as (session, taught):
            if taught.ended and not even_if_ended:
                raise rules.ended()
            yield session, taught
            taught.revision += 1
            taught.tick += 1
            session.flush()
            state = self._revision_of(session, taught) | self.place_of(taught)
        self.broadcast("state", state, code)
        self.update_teacher_stats(code)

    def state_of(self, session: Session, taught: Class) -> Json:
        """All that a page needs but the events. features/classroom/state.ts gives its shape."""
        cached = self._revisions.get(taught.code)
        if not cached or cached[0] != (taught.run_id, taught.revision):
            cached = (taught.run_id, taught.revision), self._revision_of(session, taught)
            self._revisions[taught.code] = cached
        return cached[1] | self.place_of(taught)

    @staticmethod
    def place_of(taught: Class) -> Json:
        return {name: getattr(taught, name) for name in ("revision", "tick", "step", "switches")}

    def feed_of(self, session: Session, taught: Class) -> Feed:
        def make() -> Feed:
            return runs.feed_of(session.get_one(ClassRun, taught.code))

        return self._feeds.get(taught.code, taught.run_id, make, taught.revision)

    def broadcast(self, name: str, message: Json, room: str) -> None:
        self._socketio.emit(name, message, to=room, namespace=NAMESPACE)

    def dismiss(self, room: str) -> None:
        """Disconnects its pages, on every process. They come back, and are told why."""
        self._socketio.close_room(room, namespace=NAMESPACE)

    def forget(self, code: str) -> None:
        self._feeds.drop(code)
        self._revisions.pop(code, None)
        self.database.forget_deleted()
        self.dismiss(code)

    def update_teacher_stats(self, code: str) -> None:
        """Soon, and once for however many joins and answers come meanwhile."""
        if code not in self._stats_due:
            self._stats_due.add(code)
            gevent.spawn_later(_STATS_DELAY_SECONDS, self._send_teacher_stats, code)

    def _announce_checked(self, code: str, student_id: int, work: Json) -> None:
        self.broadcast("work", work, student_room(student_id))
        self.update_teacher_stats(code)

    def _send_teacher_stats(self, code: str) -> None:
        self._stats_due.discard(code)
        with suppress(RefusalError):
            with self.database.session() as session:
                taught = session.get(Class, code)
                stats = tallies.teacher_stats_of(session, taught) if taught else None
            if stats:
                self.broadcast("stats", stats, teacher_room(code))

    @staticmethod
    def _revision_of(session: Session, taught: Class) -> Json:
        # An ended class keeps its question, for when it is reopened.
        question_id = None if taught.ended else taught.question_id
        poll = session.get(Poll, question_id) if question_id else None
        task = session.get(Task, taught.task_id) if taught.task_id else None
        return {
            **{name: getattr(taught, name) for name in ("ended", "locked", "free")},
            "run": with_roles(session.get_one(ClassRun, taught.code).head) | {"id": taught.run_id},
            "poll": poll and _payload_of(session, poll),
            "task": task and task.brief | {"id": task.id, "ended": taught.task_ended},
            "has_tasks": session.scalar(select(exists().where(Task.code == taught.code))),
        }


def _payload_of(session: Session, poll: Poll) -> Json:
    return {
        **{name: getattr(poll, name) for name in ("id", "number", "round", "phase", "posed")},
        "has_answer": bool(poll.accepted),
        "results": None if poll.phase == rules.OPEN else tallies.results_of(session, poll),
        "key": poll.key if poll.phase == rules.REVEALED else None,
    }


def turn_to(session: Session, taught: Class, run: ClassRun, run_id: str) -> None:
    session.merge(run)
    taught.run_id, taught.step, taught.question_id = run_id, 0, None


def stale() -> RefusalError:
    return RefusalError("stale", translatable("The class has moved on meanwhile."))

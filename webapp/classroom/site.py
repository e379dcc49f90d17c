"""The classroom's parts, as its routes find them."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from flask import current_app
from sqlalchemy import select
from sqlalchemy.orm import Session

from webapp.classroom.lan import LanListeners
from webapp.classroom.school import School
from webapp.classroom.tables import Class

OPEN_SECONDS = 12 * 60 * 60


@dataclass(frozen=True)
class Classroom:
    school: School
    lan: LanListeners
    is_homework_open: Callable[[Session], bool]

    def settle_lan(self) -> None:
        """It is open while an assignment, or a class that has not ended, was opened to it lately.

        So a server that is started again in mid-class lets the phones back in by itself.
        """
        if self.school.database.error or not self.lan.is_needed:
            return
        lately = Class.opened_at > time.time() - OPEN_SECONDS
        with self.school.database.session() as session:
            in_class = session.scalar(select(Class.code).where(lately, ~Class.ended).limit(1))
            is_wanted = in_class or self.is_homework_open(session)
        if is_wanted:
            self.lan.open()
        else:
            self.lan.close()


def classroom() -> Classroom:
    found: Classroom = current_app.extensions["classroom"]
    return found

"""The classroom's parts, as its routes find them."""

import time
from dataclasses import dataclass

from flask import current_app
from sqlalchemy import select

from webapp.classroom.lan import LanListeners
from webapp.classroom.school import School
from webapp.classroom.tables import Class

_OPEN_SECONDS = 12 * 60 * 60


@dataclass(frozen=True)
class Classroom:
    school: School
    lan: LanListeners

    def settle_lan(self) -> None:
        """It is open while a class that was opened to the room lately has not ended.

        So a server that is started again in mid-class lets the phones back in by itself.
        """
        if self.school.database.error or not self.lan.is_needed:
            return
        lately = Class.opened_at > time.time() - _OPEN_SECONDS
        with self.school.database.session() as session:
            is_wanted = session.scalar(select(Class.code).where(lately, ~Class.ended).limit(1))
        if is_wanted:
            self.lan.open()
        else:
            self.lan.close()


def classroom() -> Classroom:
    found: Classroom = current_app.extensions["classroom"]
    return found

"""The classroom's parts, as its routes find them."""

import time
from dataclasses import dataclass

from flask import current_app
from sqlalchemy import select

from webapp.classroom.lan import Door
from webapp.classroom.school import School
from webapp.classroom.tables import Class

_OPEN_SECONDS = 12 * 60 * 60


@dataclass(frozen=True)
class Classroom:
    school: School
    door: Door

    def settle_door(self) -> None:
        """It is open while a class that was opened to the room lately has not ended.

        So a server that is started again in mid-class lets the phones back in by itself.
        """
        if self.school.database.fault or not self.door.is_needed:
            return
        lately = Class.opened_at > time.time() - _OPEN_SECONDS
        with self.school.database.session() as session:
            is_wanted = session.scalar(select(Class.code).where(lately, ~Class.ended).limit(1))
        if is_wanted:
            self.door.open()
        else:
            self.door.close()


def classroom() -> Classroom:
    found: Classroom = current_app.extensions["classroom"]
    return found

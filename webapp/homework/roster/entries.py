"""What a roster must be before it is stored."""

from collections.abc import Iterable

from solvers.errors import RefusalError, quoted
from solvers.i18n import translatable
from webapp.classroom.rules import read_text
from webapp.homework import names
from webapp.homework.names import Named, Person


def checked_roster(entries: Iterable[Named]) -> list[Person]:
    """No two share a number. Namesakes with no number are told apart by (2), (3)..."""
    roster: list[Person] = []
    labels: set[str] = set()
    owners: dict[str, Person] = {}
    for entry in entries:
        person = names.checked(Person(read_text(entry.name), names.read_number(entry.number)))
        if person.number and (owner := owners.get(names.key(person.number))):
            text = translatable("{first} and {second} have the same student number, {number}.")
            first, second = (quoted(each.name or each.number) for each in (owner, person))
            raise RefusalError("bad-roster", text, first=first, second=second, number=person.number)
        owners[names.key(person.number)] = person
        roster.append(names.distinct(person, labels))
        labels.add(names.key(names.label(roster[-1])))
    return roster

"""Hand-ins across a kill of the server, and how long a large table holds it up."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from solvers.exercises.built_in import EXERCISES
from tests.bench.figure import Figure
from tests.support.homework import Teacher, attempt
from tests.support.server import Server

PATIENCE_SECONDS = 120
TRIES = 3
"""Of each student at each exercise, in the table."""


def hand_in_across_a_kill(server, students, sent):
    """Returns the attempts that were acknowledged before the kill. The rest are sent again."""
    ready, acknowledged = threading.Barrier(len(students), timeout=PATIENCE_SECONDS), []
    a_third_is_in = threading.Event()

    def hand_in(student, each):
        ready.wait()
        try:
            acknowledged.extend(student.hand_in(each)["stored"])
        except (OSError, HTTPException, ValueError):
            return
        if len(acknowledged) * 3 >= len(students):
            a_third_is_in.set()

    with ThreadPoolExecutor(len(students)) as pool:
        first_round = pool.map(hand_in, students, sent)
        assert a_third_is_in.wait(PATIENCE_SECONDS)
        server.kill()
        list(first_round)
    server.start()
    return set(acknowledged)


def stored_attempts(teacher):
    return Counter(
        (label, each["id"], each["source"])
        for label, row in teacher.rows().items()
        for each in teacher.post(f"students/{row['id']}/attempts")["attempts"]
    )


def killed_among_hand_ins(server, teacher, students):
    sent = [attempt(source=f"# {number}\n" * 50) for number in range(len(students))]
    wanted = Counter(
        (student.membership["student"]["label"], each["id"], each["source"])
        for student, each in zip(students, sent, strict=True)
    )
    acknowledged = hand_in_across_a_kill(server, students, sent)
    # Counted before anything is sent again, which would hide a loss.
    survivors = {uid for _, uid, _ in stored_attempts(teacher)}
    # Everyone sends again, as a page does that is closed before it can note its receipt.
    with ThreadPoolExecutor(len(students)) as pool:
        list(pool.map(lambda student, each: student.hand_in(each), students, sent))
    stored = stored_attempts(teacher)
    wrong = len(acknowledged - survivors) + (wanted - stored).total() + (stored - wanted).total()
    name = (
        f"Of {len(students)} hand-ins at once, with the server killed among them, lost or doubled"
    )
    basis = f"{len(acknowledged)} acknowledged and {len(survivors)} on the disk at the kill"
    return Figure(name, wrong, "", 0, basis)


def held_up_by_table(teacher, students, exercises):
    for number, student in enumerate(students):
        work = [attempt(exercise=name) for name in exercises for _ in range(TRIES)]
        chosen = student.membership["student"]["id"]
        assert teacher.import_work(f"Student {number}", f"device-{number:04}", work, chosen)[
            "added"
        ]
    rounds = [longest_wait_beside_table(teacher, students) for _ in range(3)]
    wait, whole = min(rounds, key=lambda seconds: seconds[0] / seconds[1])
    name = f"A student's longest wait beside a table of {len(students)} by {len(exercises)}"
    basis = f"{wait * 1000:.0f} ms against {whole * 1000:.0f} ms"
    return Figure(f"{name}, against the table's time", wait / whole, "x", 0.25, basis)


def longest_wait_beside_table(teacher, students):
    with ThreadPoolExecutor(1) as pool:
        began, waits = time.perf_counter(), []
        table = pool.submit(teacher.post, "table")
        while not (waits and table.done()):
            asked = time.perf_counter()
            students[len(waits) % len(students)].work()
            waits.append(time.perf_counter() - asked)
        table.result()
    return max(waits), time.perf_counter() - began


def homework_figures(tiny):
    count, exercises = (6, ["factorial"]) if tiny else (300, list(EXERCISES)[:24])
    with Server() as server:
        teacher = Teacher(server.url)
        teacher.save(dict.fromkeys(["factorial", *exercises]))
        students = [teacher.student(f"Student {number}") for number in range(count)]
        yield killed_among_hand_ins(server, teacher, students)
        yield held_up_by_table(teacher, students, exercises)

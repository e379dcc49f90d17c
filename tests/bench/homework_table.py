"""The teacher's table: what confirming costs, and the frames of a large class."""

import random
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from solvers.exercises.built_in import EXERCISES
from tests.bench.figure import Figure
from tests.support import browser as browsers
from tests.support.homework import Teacher, attempt
from tests.support.marked_class import right, sign_in
from tests.support.server import Server

FIVE = ("factorial", "power", "backwards", "fibonacci", "subsets")
DIAGNOSES = ("result-dropped", "no-base-case", "no-progress", "wrong-answer", "error")

# One after another, each until it says that it is ready.
START_WORKERS = """async (count) => {
  const { runtime } = JSON.parse(document.querySelector("#config").textContent);
  const began = performance.now();
  for (let started = 0; started < count; started++) {
    const worker = new Worker(runtime.worker, { type: "module" });
    worker.postMessage("{}");
    await new Promise((resolve, reject) => {
      const ends = { idle: resolve, broken: reject };
      worker.onmessage = ({ data }) => ends[JSON.parse(data).type]?.();
    });
    worker.terminate();
  }
  return performance.now() - began;
}"""

CONFIRM = """async () => {
  const began = performance.now();
  document.querySelector("[data-confirms]").click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".confirming progress").hidden);
  return performance.now() - began;
}"""

WATCH_FRAMES = """{
  let last;
  window.longestFrame = 0;
  requestAnimationFrame(function watch(now) {
    [longestFrame, last] = [Math.max(longestFrame, now - (last ?? now)), now];
    requestAnimationFrame(watch);
  });
}"""

USE_TABLE = """async () => {
  const grid = document.querySelector("[role=grid]");
  const settle = async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  };
  await settle();
  const opening = longestFrame;
  for (let share = 0; share <= 1; share += 1 / 16) {
    grid.scrollTo(share * grid.scrollWidth, share * grid.scrollHeight);
    await settle();
  }
  const [mistake, hiding] = [".mistake > button", "[data-hides-names]"];
  for (const button of [mistake, mistake, hiding, hiding, "[role=gridcell]"]) {
    document.querySelector(button).click();
    await settle();
  }
  return { opening, longest: longestFrame };
}"""


@contextmanager
def table_of(exercises, work, script=""):
    """The table's page, for a class with a list of attempts for each student."""
    if not browsers.find_browser():
        raise SystemExit(browsers.HOW_TO_GET_ONE)
    with Server() as server, sync_playwright() as playwright:
        teacher = Teacher(server.url)
        teacher.save(exercises)
        for number, attempts in enumerate(work):
            teacher.import_work(f"Student {number}", f"device-{number}", attempts)
        page = browsers.launch(playwright).new_context(**browsers.DESKTOP).new_page()
        sign_in(teacher, page.context)
        page.add_init_script(script)
        page.goto(browsers.address(server, f"/homework/{teacher.code}/table"))
        # Not by a locator, whose search of a large table would be the longest frame.
        last_row = f"[role=row]:nth-child({len(work) + 1})"
        page.evaluate(
            "async (row) => { while (!document.querySelector(row)) "
            "await new Promise(requestAnimationFrame); }",
            last_row,
        )
        yield page


def confirming(students, exercises, warms):
    with table_of(exercises, [list(map(right, exercises)) for _ in range(students)]) as page:
        page.evaluate(START_WORKERS, int(warms))
        floor = page.evaluate(START_WORKERS, students)
        taken = page.evaluate(CONFIRM)
        confirmed = f"Confirmed: {students * len(exercises)}. Failed when run again: 0."
        expect(page.get_by_test_id("confirming")).to_have_text(confirmed)
    name = f"Confirming {students} students' {len(exercises)} exercises"
    basis = f"{taken / 1000:.1f} s against {floor / 1000:.1f} s to start {students} workers in turn"
    return Figure(name, taken / floor, "x", 1.5, basis)


def longest_frame(students, exercises):
    chance = random.Random(0)

    def tried(exercise):
        passed = chance.random() < 0.6
        return attempt(passed, exercise, diagnosis=None if passed else chance.choice(DIAGNOSES))

    work = [list(map(tried, exercises)) for _ in range(students)]
    with table_of(exercises, work, WATCH_FRAMES) as page:
        frames = page.evaluate(USE_TABLE)
    name = f"Longest frame, a table of {students} students by {len(exercises)} exercises"
    basis = f"opening ({frames['opening']:.0f} ms), scrolling, choosing a mistake and hiding names"
    return Figure(name, frames["longest"], " ms", 100, basis)


def homework_figures(tiny):
    yield longest_frame(3 if tiny else 300, list(EXERCISES)[: 2 if tiny else 24])
    yield confirming(1, FIVE[:1], False) if tiny else confirming(40, FIVE, True)

"""A student's minesweeper on the code page: how soon it asks, and what a late move costs."""

from pathlib import Path
from statistics import median

from playwright.sync_api import expect

from tests.bench.figure import Figure

FOLDER = Path(__file__).with_name("minesweeper")
FILES = {"Python": ["game.py"], "C": ["game.h", "game.c", "test.c"]}
MOVES = [f"{row} {col}" for row in range(9) for col in range(9) if (row % 3, col % 3) != (1, 1)]


def until_move(lab, number, *line):
    return lab.page.evaluate("given => probes.untilPrompt(...given)", [f"Move {number}:", *line])


def start(lab, language):
    """Opens the game anew. Returns the milliseconds from Run to its first prompt."""
    lab["program-files"].set_input_files([FOLDER / name for name in FILES[language]])
    lab.holds("SIDE")
    return until_move(lab, 1)


def later_move(lab, language, moves, games):
    def play():
        start(lab, language)
        return [until_move(lab, number, line) for number, line in enumerate(MOVES[:moves], 2)]

    played = [play() for _ in range(games)]
    first, last = (median(times[move] for times in played) for move in (0, -1))
    basis = f"{last:.0f} ms against {first:.0f} ms, medians of {games} games"
    return Figure(
        f"Move {moves} of a game against the first, {language}", last / first, "x", 2, basis
    )


def first_prompt(lab, second_run):
    def once(number):
        # The worker keeps its translations, so each try is a program that it has not seen.
        texts = {name: f"{(FOLDER / name).read_text()}// {number}\n" for name in FILES["C"]}
        lab["program-files"].set_input_files(
            [
                {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
                for name, text in texts.items()
            ]
        )
        expect(lab.page.locator("form.prompt")).to_be_hidden()
        return until_move(lab, 1)

    taken = median(map(once, range(5)))
    basis = f"{taken:.0f} ms against {second_run:.0f} ms for a second Run of the classic maze in C"
    return Figure("A three-file minesweeper to its first prompt", taken / second_run, "x", 3, basis)

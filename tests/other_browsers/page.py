"""Drives a page through Selenium, waiting for each thing as Playwright would."""

from selenium.common import exceptions
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

# Pyodide is slow to start in WebKitGTK.
_MAX_WAIT_SECONDS = 300
_NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
_FIND = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((element) =>
  element.getClientRects().length && element.textContent.includes(text)) ?? null"""
_CATCH_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(`${event.filename}: ${event.message}`));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
_COUNT_COLOURS = """const [canvas] = arguments;
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return new Set(new Uint32Array(data.buffer)).size"""


def hook(name):
    return f"[data-testid={name}]"


class Page:
    def __init__(self, driver, site):
        self.driver, self._site = driver, site

    def open(self, path):
        self.check_errors()
        self.driver.get(self._site + path)
        self.driver.execute_script(_CATCH_ERRORS)

    def check_errors(self):
        errors = self.driver.execute_script("return window.errors?.splice(0) ?? []")
        # The browser repeats a worker's error here, though the page has handled it.
        assert all("/runtime/" in error for error in errors), errors

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, _MAX_WAIT_SECONDS, 0.05, _NOT_YET)
        try:
            return wait.until(lambda _: condition())
        except exceptions.TimeoutException:
            text = self.driver.execute_script("return document.body.innerText")
            raise AssertionError(f"{what} never came. The page says:\n{text}") from None

    def find(self, selector, text=""):
        """The first such element that is on show."""
        return self.until(lambda: self._find(selector, text), f"{selector} {text!r}")

    def click(self, selector, text=""):
        def clicked():
            element = self._find(selector, text)
            return element and not element.click()

        self.until(clicked, f"A click on {selector} {text!r}")

    def press(self, *labels):
        for label in labels:
            self.click("button, summary", label)

    def control(self, *names):
        for name in names:
            self.click(f"[data-control={name}]")

    def shows(self, **counters):
        for name, number in counters.items():
            self._reads(hook(name), str(number))

    def choose_option(self, selector, value):
        Select(self.find(selector)).select_by_value(value)

    def choose_file(self, path):
        self.driver.find_element(By.CSS_SELECTOR, hook("trace-file")).send_keys(str(path))

    def click_cell(self, row, col, side=9):
        board = self.find(hook("board"))
        x, y = (board.size["width"] * ((place + 0.5) / side - 0.5) for place in (col, row))
        ActionChains(self.driver, 0).move_to_element_with_offset(board, x, y).click().perform()

    def draws_board(self):
        board = self.find(hook("board"))
        self.until(lambda: min(board.size.values()) >= 150, "A board of a useful size")
        self.until(lambda: self.driver.execute_script(_COUNT_COLOURS, board) > 5, "Its picture")

    def join(self, code, nickname):
        self.open(f"/join/{code}")
        self.find(".joining input").send_keys(nickname)
        self.click(".joining button")
        self.draws_board()

    def _find(self, selector, text):
        return self.driver.execute_script(_FIND, selector, text)

    def _reads(self, selector, text):
        self.until(lambda: self.find(selector).text == text, f"{selector} at {text}")

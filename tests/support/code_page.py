"""Drives the code page as a student does."""

from playwright.sync_api import expect

from tests.support.browser import LabPage


class CodePage(LabPage):
    def write(self, source):
        self.page.get_by_role("textbox", name="Your code").focus()
        self.keys("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def run(self, source=None):
        if source:
            self.write(source)
        self.press("Run")

    def run_to_end(self, source=None):
        self.run(source)
        self.press("End")

    def prints(self, text):
        expect(self["output"]).to_contain_text(text)

    def holds(self, text):
        expect(self["code"]).to_contain_text(text)

    def blames(self, line, reason):
        expect(self.page.locator(".cm-line.failed")).to_contain_text(line)
        expect(self.page.locator(".error-note")).to_contain_text(reason)

    def wait_for_runtime(self):
        expect(self.page.locator(".loading")).to_be_hidden()

"""A program's tree, the panes around it, and its pictures."""

from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.code_page import CodePage
from tests.support.data_programs import MERGE_SORT

FIB = """def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)

print(fib(6))
"""
SLICES = MERGE_SORT + "print(merge_sort([38, 27, 43, 13, 19, 82, 10, 55]))\n"
RANGES = """def merge(a, lo, mid, hi):
    a[lo:hi + 1] = sorted(a[lo:hi + 1])

def merge_sort(a, lo, hi):
    if lo < hi:
        mid = (lo + hi) // 2
        merge_sort(a, lo, mid)
        merge_sort(a, mid + 1, hi)
        merge(a, lo, mid, hi)

numbers = [38, 27, 43, 13, 19, 82, 10, 55]
merge_sort(numbers, 0, 7)
"""
RANGES_IN_C = """#include <stdio.h>

void merge(int a[], int lo, int mid, int hi) {
    int tmp[8], i = lo, j = mid + 1, k = 0;
    while (i <= mid && j <= hi)
        tmp[k++] = a[i] <= a[j] ? a[i++] : a[j++];
    while (i <= mid) tmp[k++] = a[i++];
    while (j <= hi) tmp[k++] = a[j++];
    for (i = 0; i < k; i++) a[lo + i] = tmp[i];
}

void merge_sort(int a[], int lo, int hi) {
    if (lo >= hi) return;
    int mid = (lo + hi) / 2;
    merge_sort(a, lo, mid);
    merge_sort(a, mid + 1, hi);
    merge(a, lo, mid, hi);
}

int main(void) {
    int a[] = {38, 27, 43, 13, 19, 82, 10, 55};
    merge_sort(a, 0, 7);
    for (int i = 0; i < 8; i++) printf("%d ", a[i]);
    return 0;
}
"""
# Keeps each text of the tree's last painting, with its size and where it lies.
RECORD_LABELS = """
const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
Object.assign(CanvasRenderingContext2D.prototype, {
  clearRect(...box) {
    if (this.canvas.closest?.(".tree")) window.labels = [];
    clearRect.apply(this, box);
  },
  fillText(text, x, y, ...rest) {
    if (this.canvas.closest?.(".tree") && this.textAlign === "center") {
      const half = this.measureText(text).width / 2;
      const { clientWidth, clientHeight } = this.canvas;
      const isWhole = !rest.length && x >= half && x + half <= clientWidth && y <= clientHeight;
      labels.push({ text, x, y, isWhole, size: parseFloat(this.font) });
    }
    fillText.call(this, text, x, y, ...rest);
  },
});
"""
PAGE_SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


@pytest.fixture
def open_code(open_lab):
    def record(page):
        page.add_init_script(RECORD_LABELS)

    return lambda **options: CodePage(open_lab("/code", before=record, **options).page)


def finish(lab, source, calls):
    lab.run_to_end(source)
    lab.says("Finished")
    lab.shows(calls=calls)


def labels_of(lab):
    lab.next_frame()
    return lab.page.evaluate("labels")


def test_every_label_is_whole_on_a_projector(open_code):
    lab = open_code()
    for source, calls, wanted in [
        (FIB, 25, ["fib(6)", "→ 8", "fib(0)"]),
        (SLICES, 22, ["38 27 43 13 19 82 10 55", "10 13 19 27 38 43 55 82", "merge"]),
        (RANGES, 22, ["0 7", "4 5 7", "merge"]),
        (RANGES_IN_C, 22, ["0 7", "4 5 7", "merge"]),
    ]:
        finish(lab, source, calls)
        expect(lab["tree"]).to_have_attribute("data-shown", str(calls))
        expect(lab["data"]).to_be_visible(visible=source != FIB)
        labels = labels_of(lab)
        assert [each for each in labels if not each["isWhole"] or each["size"] < 13] == []
        text = " ".join(" ".join(each["text"] for each in labels).replace(",", " ").split())
        assert "…" not in text
        assert [part for part in wanted if part not in text] == []
        assert lab.page.evaluate(PAGE_SIZE) == [1280, 720]
        assert lab["stack"].bounding_box()["width"] >= 250


def test_a_call_is_counted_and_the_tree_is_saved(open_code):
    lab = open_code()
    finish(lab, FIB, 25)
    label = next(each for each in labels_of(lab) if each["text"] == "fib(2)")
    lab["tree"].click(position={"x": label["x"], "y": label["y"] - 4})
    expect(lab.page.locator(".tree-count")).to_have_text("fib(2) is called 5 times")
    lab.keys("Escape")
    expect(lab.page.locator(".tree-count")).to_be_empty()

    with Image.open(lab.download("Export", "PNG picture")) as slide:
        left = slide.convert("RGB").crop((0, 0, 900, 900))
        colours = {colour: count for count, colour in left.getcolors(1 << 24)}
    assert min(colours[0x24, 0x70, 0xD0], colours[0xFF, 0xC5, 0x31]) > 1000

    finish(lab, "def say(text):\n    return 1\nsay('</text><script>&')\n", 1)
    picture = ElementTree.parse(lab.download("Export", "SVG of the tree"))
    texts = [each.text for each in picture.iterfind("{*}text")]
    assert texts == ["say('</text><script>&')", "→ 1"]

    finish(lab, FIB.replace("(6)", "(12)"), 465)
    expect(lab["tree"]).to_have_attribute("data-style", "part")
    lab.tab("Tree")
    lab.press("Show the whole tree")
    expect(lab["tree"]).to_have_attribute("data-style", "icicle")
    lab.press("Zoom into the tree")
    expect(lab["tree"]).to_have_attribute("data-style", "part")


def test_panes_are_resized_and_otherwise_stay_where_they_are(open_code):
    lab = open_code()
    finish(lab, FIB, 25)
    first = lab["code"].bounding_box()
    lab.press("Restart", "Step")
    lab.write(FIB + "# " + "a long line " * 9)
    lab.shows(step=0)
    assert lab["code"].bounding_box() == first

    bar = lab.page.get_by_role("separator", name="Width of the code")
    bar.hover()
    lab.page.mouse.down()
    lab.page.mouse.move(first["x"] - 105, 300)
    lab.page.mouse.up()
    dragged = lab["code"].bounding_box()["width"]
    assert dragged == pytest.approx(first["width"] + 100, abs=2)
    bar.press("ArrowRight")
    assert lab["code"].bounding_box()["width"] == pytest.approx(dragged - 16, abs=1)
    bar.dblclick()
    assert lab["code"].bounding_box() == first


def test_a_phone_shows_the_picture_the_narration_and_step_together(open_code):
    lab = open_code(device=PHONE)
    for source, calls, picture in [(FIB, 25, "tree"), (RANGES, 22, "data")]:
        finish(lab, source, calls)
        for part in (lab[picture], lab["narration"], lab.button("Step")):
            expect(part).to_be_in_viewport(ratio=1)

from playwright.sync_api import expect

from tests.support.grids import open_room


def test_after_a_restart_the_page_goes_on_from_the_same_step(open_lab, own_server):
    lab = open_lab("/maze", on=own_server, grid=open_room(4), step=500)
    lab.shows(step=500)
    own_server.kill()
    lab.reports("connection to the server is lost")
    lab.shows(step=500)
    lab.press("End")
    assert lab.number("step") < 1000
    own_server.start()
    lab.shows(step=12_158, calls=1271, paths=184)


def test_a_closed_tab_frees_its_run(open_lab, own_server):
    lab = open_lab("/maze", on=own_server)
    lab.press("Step")
    lab.shows(step=1)
    assert own_server.held()["steps"] == [200]
    lab.page.close()
    assert own_server.held(until=lambda held: not held["steps"])["steps"] == []


def test_edits_leave_no_runs_behind(open_lab, own_server):
    lab = open_lab("/maze", on=own_server, grid=open_room(7))
    for col in range(6):
        lab.click(3, col)
        lab.press("Step")
        lab.shows(step=1)
    assert own_server.held()["steps"] == [200]


def test_it_works_where_websockets_are_blocked(open_lab):
    def block(page):
        page.add_init_script(
            "WebSocket = class { constructor() { setTimeout(() => this.onerror({})) } close() {} }"
        )

    lab = open_lab("/maze", before=block)
    lab.press("End")
    lab.shows(calls=112, paths=4)


def test_with_the_server_down_python_is_not_shown_as_c(open_lab, own_server):
    lab = open_lab("/maze", on=own_server, step=20)
    lab.shows(step=20)
    own_server.kill()
    lab.press("C")
    expect(lab["code"].get_by_text("def").first).to_be_hidden()
    own_server.start()
    expect(lab["code"].get_by_text("void").first).to_be_visible()
    lab.shows(calls=4)

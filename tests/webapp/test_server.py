"""The socket of a real server."""

import re
import socket
import subprocess
import sys

import pytest
import websocket

from tests.support.grids import open_room
from tests.support.server import ROOT, Wire
from webapp.live.limits import PULL_EVENTS, Limits

ENDLESS = {"run": 1, "solver": "all-paths", "grid": open_room(9)}
BIG_PULL = {"run": 1, "count": PULL_EVENTS}


def test_the_documented_client_works(server):
    (code,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/protocol.md").read_text("utf-8"), re.S
    )
    lines = subprocess.check_output(
        [sys.executable, "-c", code, server.url], text=True
    ).splitlines()
    assert lines[0] == "visit 0 0 [0, 0]"
    assert [line.split()[0] for line in lines] == ["visit"] * 4 + ["backtrack"] * 4 + ["end"]


def test_a_dropped_connection_frees_its_run_even_in_mid_pull(own_server):
    with Wire(own_server.port) as wire:
        wire.ask("start", ENDLESS)
        assert own_server.held()["steps"] == [0]
        for _ in range(50):
            wire.send("pull", BIG_PULL)
    assert own_server.held(until=lambda held: not held["steps"])["steps"] == []


def test_a_client_that_never_reads_costs_little_and_holds_nobody_up(own_server):
    pulls = 400
    small_window = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)]
    with Wire(own_server.port, sockopt=small_window) as stalled, Wire(own_server.port) as other:
        stalled.ask("start", ENDLESS)
        for _ in range(pulls):
            stalled.send("pull", BIG_PULL)
        own_server.held(until=lambda held: held["unsent"] >= Limits.unsent_messages)
        other.ask("start", ENDLESS)
        for _ in range(40):
            other.ask("pull", BIG_PULL)
        held = own_server.held()
    assert held["unsent"] <= Limits.unsent_messages + 2
    assert 40 * PULL_EVENTS in held["steps"]
    assert min(held["steps"]) < 30 * PULL_EVENTS


def test_an_oversized_message_is_cut_off_before_it_is_whole(server):
    with Wire(server.port) as wire:
        unfinished = websocket.ABNF.create_frame("4" * (Limits.message_bytes + 1), 1, fin=0)
        wire.socket.send_frame(unfinished)
        frame = wire.socket.recv_frame()
    assert (frame.opcode, int.from_bytes(frame.data[:2])) == (websocket.ABNF.OPCODE_CLOSE, 1009)


@pytest.mark.parametrize("packet", ["42{", "42[]", "42{}", "4x", "42[[1]]", '451-["pull"]'])
def test_a_malformed_packet_leaves_no_traceback_and_the_server_up(own_server, packet):
    with Wire(own_server.port) as wire:
        wire.socket.send(packet)
        assert "listing" in wire.ask("start", ENDLESS)
    assert "Traceback" not in own_server.errors()


def test_another_sites_page_may_not_connect(server):
    with pytest.raises(websocket.WebSocketBadStatusException):
        Wire(server.port, origin="http://elsewhere.test")

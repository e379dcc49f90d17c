"""A worker process's side of `file_workers`: it does one job and exits.

It reads a line of JSON and then the file from standard input, and prints JSON.
"""

import json
import sys
from collections.abc import Callable
from typing import Any

from solvers.errors import RefusalError
from solvers.i18n import Message


def plain(message: Message) -> dict[str, object]:
    params = {
        name: plain(value) if isinstance(value, Message) else value
        for name, value in message.params.items()
    }
    return {"text": message.text, "params": params}


def plain_error(refusal: RefusalError) -> dict[str, object]:
    return {"code": refusal.code, **plain(refusal.message)}


def do(work: Callable[[dict[str, Any], bytes], dict[str, object]]) -> None:
    job = json.loads(sys.stdin.buffer.readline())
    try:
        result = work(job, sys.stdin.buffer.read())
    except RefusalError as refusal:
        result = {"error": plain_error(refusal)}
    print(json.dumps(result))

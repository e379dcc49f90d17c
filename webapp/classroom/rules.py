"""A class's rules that need no storage and no socket."""

import hashlib
import re
import secrets
import unicodedata

from solvers.errors import RefusalError
from solvers.i18n import translatable

CODE_LENGTH = 6
CODE_ALPHABET = "ACDEFHJKMNPRTWXY34679"
"""No two look alike on a projector, and none looks like a character that is left out."""

MAX_NICKNAME_LENGTH = 24
MAX_TASK_TEXT_LENGTH = 200
MAX_TASK_SIDE = 32
MAX_STUDENTS = 2000
MAX_CLASSES = 20_000
MAX_ACTIVITIES = 500
"""Of questions, and of tasks, in one class."""

OPEN, SHOWN, REVEALED = "open", "shown", "revealed"
"""A question takes answers, then shows them, then has the run give its own."""

_JOINER = "\u200d"


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def read_code(text: str) -> str:
    """In any letter case, and as a phone's or a Chinese keyboard types it."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text[:100])).upper()


def digest(secret: str) -> str:
    """Secrets are random and long, so need no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def read_text(text: str) -> str:
    """On one line, with nothing that could reorder or hide the text around it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in spaced if c == _JOINER or unicodedata.category(c) not in {"Cc", "Cf", "Cs"})
    return "".join(kept).strip(f" {_JOINER}")


def read_nickname(text: str) -> str:
    nickname = read_text(text)
    if not 0 < len(nickname) <= MAX_NICKNAME_LENGTH:
        wanted = translatable("A nickname needs from 1 to {limit} characters.")
        raise RefusalError("bad-nickname", wanted, limit=MAX_NICKNAME_LENGTH)
    return nickname


def no_class(code: str) -> RefusalError:
    text = translatable("No class has the code {code}. Check it against the teacher's screen.")
    return RefusalError("no-class", text, code=code[:12])


def not_teacher() -> RefusalError:
    text = translatable(
        "Only the browser that started this class, or one with its key, can do this."
    )
    return RefusalError("not-teacher", text)


def ended() -> RefusalError:
    return RefusalError("ended", translatable("This class has ended."))

"""Checks the optional PostgreSQL and Redis, and readies the process for them."""

from importlib.util import find_spec

from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp.settings import Settings


def prepare(settings: Settings) -> None:
    if not (settings.database or settings.redis):
        return
    if not settings.database or not settings.database.startswith(("postgresql", "postgres:")):
        text = translatable("--database must be a postgresql:// address, and --redis needs one.")
        raise RefusalError("bad-flag", text)
    if not (find_spec("psycopg") and find_spec("redis")):
        text = translatable('PostgreSQL and Redis need the extra packages: pip install ".[school]"')
        raise RefusalError("bad-flag", text)
    from gevent import monkey  # noqa: PLC0415

    # Their clients wait on sockets, which must let the other connections go on.
    monkey.patch_all()
    if settings.redis:
        _check_redis(settings.redis)


def _check_redis(address: str) -> None:
    import redis  # noqa: PLC0415

    try:
        with redis.Redis.from_url(address, socket_connect_timeout=10) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        text = translatable("Redis cannot be reached: {reason}")
        raise RefusalError("no-storage", text, reason=str(error)) from None

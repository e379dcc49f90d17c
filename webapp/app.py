"""The application factory."""

from flask import Flask, Response

from webapp import assets, languages, pages, paths
from webapp.grids import routes
from webapp.live import handlers
from webapp.live.limits import Limits

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'"
)


def create_app(limits: Limits | None = None) -> Flask:
    app = Flask(__name__, template_folder=paths.TEMPLATES, static_folder=None)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "sort_keys": False}
    languages.install(app)
    app.register_blueprint(assets.blueprint)
    app.register_blueprint(pages.blueprint)
    app.register_blueprint(routes.blueprint)
    app.after_request(_add_security_headers)
    handlers.install(app, limits or Limits())
    return app


def _add_security_headers(response: Response) -> Response:
    # Not `frame-ancestors *`, which would refuse a course page that is opened from a file.
    framing = "" if pages.is_embedded() else "; frame-ancestors 'self'"
    response.headers["Content-Security-Policy"] = _POLICY + framing
    response.headers["X-Content-Type-Options"] = "nosniff"
    # A grid in the address can be longer than a header may be.
    response.headers["Referrer-Policy"] = "strict-origin"
    return response

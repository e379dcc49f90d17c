"""The application factory."""

from flask import Flask, Response, g
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp import assets, pages, paths
from webapp.classroom import student_pages, teacher_pages
from webapp.classroom.catch_up import CatchUp
from webapp.classroom.database import Database
from webapp.classroom.lan import LanListeners
from webapp.classroom.school import School
from webapp.classroom.site import Classroom
from webapp.classroom.sockets import ClassSockets
from webapp.common import i18n
from webapp.examples import pages as example_pages
from webapp.exercises import pages as exercise_pages
from webapp.grids import routes as grid_routes
from webapp.homework import assignments, setting_pages, table_pages
from webapp.homework import student_pages as homework_student_pages
from webapp.homework import student_routes as homework_student_routes
from webapp.homework import teacher_routes as homework_teacher_routes
from webapp.lessons import pages as lesson_pages
from webapp.lessons import routes as lesson_routes
from webapp.live import handlers
from webapp.live.limits import Limits
from webapp.live.redis_queue import RedisQueue
from webapp.playground import comparing, runtime
from webapp.playground import pages as playground_pages
from webapp.settings import Settings

_ROUTES = (
    assets,
    pages,
    grid_routes,
    lesson_pages,
    lesson_routes,
    teacher_pages,
    student_pages,
    homework_teacher_routes,
    homework_student_routes,
    homework_student_pages,
    example_pages,
    exercise_pages,
    playground_pages,
    table_pages,
    comparing,
    runtime,
    setting_pages,
)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{nonce}; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'"
)


def create_app(settings: Settings, limits: Limits | None = None) -> Flask:
    app = Flask(__name__, template_folder=paths.TEMPLATES, static_folder=None)
    app.config["DATA_DIR"] = settings.data_dir
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "sort_keys": False}
    i18n.install(app)
    for part in _ROUTES:
        app.register_blueprint(part.blueprint)
    app.after_request(_add_security_headers)

    limits = limits or Limits()
    queue = RedisQueue(settings.redis) if settings.redis else None
    socketio = handlers.install(app, limits, queue)
    school = School(Database(settings.data_dir, settings.database), socketio)
    ClassSockets(socketio, school, limits)
    with app.app_context():
        school.checker.resume()
    if queue:
        CatchUp(app, school, queue)
    lan = LanListeners(app, settings.behind_proxy)
    app.extensions["classroom"] = Classroom(school, lan, assignments.is_any_open)
    if settings.behind_proxy:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_host=1, x_prefix=1)  # type: ignore[method-assign]
    return app


def _add_security_headers(response: Response) -> Response:
    # Not `frame-ancestors *`, which would refuse a course page that is opened from a file.
    framing = "" if pages.is_embedded() else "; frame-ancestors 'self'"
    # For the editor. Typing over a selection makes the browser itself write style attributes.
    editing = "; style-src-attr 'unsafe-inline'"
    nonce = f" 'nonce-{g.style_nonce}'{editing}" if "style_nonce" in g else ""
    response.headers.setdefault("Content-Security-Policy", _POLICY.format(nonce=nonce) + framing)
    response.headers["X-Content-Type-Options"] = "nosniff"
    # A grid in the address can be longer than a header may be.
    response.headers["Referrer-Policy"] = "strict-origin"
    return response

import atexit
import shutil
import tempfile
from pathlib import Path

from webapp.app import create_app
from webapp.settings import Settings

_FOLDER = tempfile.mkdtemp()
atexit.register(shutil.rmtree, _FOLDER, ignore_errors=True)


def make_app(limits=None, data_dir=None, **settings):
    """The site in this process, with data of its own."""
    app = create_app(Settings(data_dir or Path(tempfile.mkdtemp(dir=_FOLDER)), **settings), limits)
    atexit.register(app.extensions["classroom"].school.database.close)
    return app

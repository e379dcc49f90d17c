"""Starts Firefox and WebKit under Selenium. `.ci/run` installs them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.support.browser import HOST

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
_INSTALLED = _CACHE / "recursion-lab" / "browsers"
_FIREFOX_PREFERENCES = {
    "network.dns.localDomains": HOST,
    "network.proxy.type": 0,
    # No traffic of the browser's own.
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    # Downloads are saved without a question, and no panel opens over the page.
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
}


def _program(name, *places):
    found = next((str(place) for place in places if place and Path(place).is_file()), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"{name} is not installed: see .ci/run"
        )
    return found


def _on_path(name, *other_places):
    return _program(name, *other_places, shutil.which(name))


@contextmanager
def firefox(home, version=None):
    """Firefox ESR, or an old version. Its downloads go to `home`."""
    options = webdriver.FirefoxOptions()
    options.binary_location = (
        _program(f"Firefox {version}", _INSTALLED / f"firefox-{version}/bin/FirefoxApp/firefox")
        if version
        else _on_path("firefox-esr")
    )
    options.add_argument("-headless")
    for name, value in (_FIREFOX_PREFERENCES | {"browser.download.dir": str(home)}).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        _on_path("geckodriver", _INSTALLED / "geckodriver/bin/geckodriver"),
        env=_environment(home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"),
    )
    with webdriver.Firefox(options, service) as driver:
        assert not version or driver.capabilities["browserVersion"].startswith(f"{version}.")
        yield driver


@contextmanager
def webkit(home):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _program(
        "WebKitGTK", *Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    )
    options.add_argument("--automation")
    program = _on_path("WebKitWebDriver")
    with _screen() as display:
        env = _environment(
            home,
            DISPLAY=display,
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            GIO_USE_PROXY_RESOLVER="dummy",
            NO_AT_BRIDGE="1",
        )
        service = webdriver.WebKitGTKService(program, env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def _environment(home, **more):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(home), "LANGUAGE": "en"} | more


@contextmanager
def _screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints it once it is ready."""
    command = [_on_path("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()

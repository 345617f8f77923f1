"""Finding the browsers and servers that tests drive, and installing those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

from communitylab_builder.npm import node_modules

INSTALLED = {
    "chromium": [
        *("chromium", "chromium-browser", "google-chrome", "microsoft-edge"),
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
        r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
    ],
    "firefox": [
        *("firefox", "firefox-esr"),
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
    "webkit": ["WebKitWebDriver"],
    "display": ["Xvfb"],
    "nginx": ["nginx", "/usr/sbin/nginx"],
}
DEBIAN_PACKAGES = {
    "chromium": ["chromium", "fonts-noto-cjk"],
    "firefox": ["firefox-esr"],
    "webkit": ["webkit2gtk-driver"],
    "display": ["xvfb"],
    "nginx": ["nginx-light"],
}

# Chromium would otherwise call its maker's servers at every start.
QUIET = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--no-first-run"),
]


def installed(browser):
    return next(filter(None, map(shutil.which, INSTALLED[browser])), None)


def ensure(browser):
    """The program's path. For Chromium, None means Playwright's own download."""
    if not installed(browser) and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "-y", *DEBIAN_PACKAGES[browser]]):
            subprocess.run(["apt-get", "-qq", *command], check=True, env=environment)
    if path := installed(browser):
        return path
    if browser == "chromium":
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        return None
    if browser != "firefox":
        packages = " ".join(DEBIAN_PACKAGES[browser])
        raise FileNotFoundError(f"The tests need {INSTALLED[browser][0]}: apt install {packages}")
    # Puppeteer drives Firefox, and cannot drive Playwright's patched build of it.
    command = ["node", node_modules() / "@puppeteer/browsers/lib/cjs/main-cli.js", "install"]
    command += ["firefox@stable", "--path", user_cache_path("communitylab") / "browsers"]
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return printed.strip().splitlines()[-1].split(" ", 1)[1]


def launch_chromium(playwright, *options, profile=None):
    """A browser; or, given a folder for its profile, a context that is not incognito."""
    settings = {"executable_path": ensure("chromium"), "args": [*QUIET, *options]}
    if profile:
        return playwright.chromium.launch_persistent_context(profile, **settings)
    return playwright.chromium.launch(**settings)

import shutil

import pytest
from playwright.sync_api import sync_playwright

PHONE = {"width": 375, "height": 667}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SEEN = "try { for (const k of ['help', 'stops']) localStorage['wordchain:seen-' + k] = 1 } catch {}"


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="package")
def chromium():
    path = chromium_path()
    if path is None:
        pytest.skip("Browser tests need Chromium on PATH (for example: apt install chromium).")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def new_page(chromium, live_server, transactional_db):
    """Opens a page in a profile of its own. Any script error or CSP breach fails the test."""
    contexts, faults = [], []

    def open_page(*, first_visit=False, **options):
        defaults = {"viewport": PHONE, "timezone_id": "UTC", "service_workers": "block"}
        defaults["reduced_motion"] = "reduce"  # without a GPU, confetti is costly to draw
        context = chromium.new_context(base_url=live_server.url, **{**defaults, **options})
        contexts.append(context)
        context.set_default_timeout(10_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda log: "Security Policy" in log.text and faults.append(log.text))
        if not first_visit:
            context.add_init_script(SEEN)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()

"""A whole game in Firefox and in WebKit, which Playwright cannot drive as Debian builds them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import PAR


def programs(*names):
    found = [shutil.which(name) for name in names]
    if not all(found):
        pytest.skip(f"It needs {', '.join(names)} on PATH. `.ci/run` shows how to install them.")
    return found


@contextmanager
def firefox():
    browser, driver = programs("firefox-esr", "geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    service = webdriver.FirefoxService(driver, env=os.environ | {"TZ": "UTC"})
    with webdriver.Firefox(options, service) as session:
        yield session


@contextmanager
def webkit():
    driver, xvfb = programs("WebKitWebDriver", "Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen([xvfb, "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        try:
            display = {"DISPLAY": f":{int(screen.stdout.readline())}", "TZ": "UTC"}
            service = webdriver.WebKitGTKService(driver, env=os.environ | display)
            with webdriver.WebKitGTK(options, service) as session:
                yield session
        finally:
            screen.terminate()


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_whole_game(engine, game, live_server, transactional_db):
    with engine() as browser:

        def shown(selector, text=""):
            def find(_):
                found = browser.find_elements(By.CSS_SELECTOR, selector)
                return next((n for n in found if n.is_displayed() and text in n.text), None)

            stale = [StaleElementReferenceException]
            return WebDriverWait(browser, 30, 0.1, stale).until(find, f"{selector} {text}")

        browser.get(live_server.url)
        shown("#lesson [value=bell]").click()
        shown("#lesson-play").click()
        shown("#word").send_keys("table", Keys.ENTER)
        shown(".reason", "isn’t a compound")
        for steps, word in enumerate(PAR[1:-1], start=1):
            shown("#word").send_keys(word, Keys.ENTER)
            shown("#steps", f"{steps} step")
        browser.refresh()
        shown("#target-button").click()
        shown("#results-title", "Perfect chain!")
        shown("#streak", "1")
        shown("#par-routes", "3 routes make par.")
        assert shown("#drawing svg").size["height"] > 200

        browser.get(f"{live_server.url}/account")
        shown("#get-code").click()
        code = shown("#code", "-")
        assert code.value_of_css_property("-webkit-user-select") == "all"

"""Keyboards, screen readers and small phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import enter, expect_accessible, expect_chain, press, settle
from tests.support import LONG, PAR, PLUS_ONE, day, make_game

pytestmark = pytest.mark.usefixtures("game")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_axe_violations(new_page, travel, scheme):
    make_game(day(-1))
    page = new_page(first_visit=True, color_scheme=scheme, reduced_motion="reduce")
    page.goto("/")
    expect(page.locator("#lesson")).to_be_visible()
    expect_accessible(page)
    press(page, "bell")
    expect_accessible(page)
    press(page, "Play")
    enter(page, "bell", "table")
    expect_accessible(page)
    for opener in ("Menu", "How to play", "Give up"):
        press(page, opener)
        expect_accessible(page)
        page.keyboard.press("Escape")
    enter(page, *PLUS_ONE[2:])
    expect(page.locator("#results")).to_be_visible()
    expect_accessible(page)
    page.keyboard.press("Escape")
    expect_accessible(page)

    travel("2027-01-06 09:00")
    for path in ("/", "/archive", "/practice", "/offline", "/nowhere", "/friends", "/account"):
        page.goto(path, wait_until="networkidle")
        expect_accessible(page)
    press(page, "Delete…")
    expect_accessible(page)


def test_a_whole_game_by_keyboard_is_spoken(new_page):
    page = new_page(first_visit=True, reduced_motion="reduce")
    page.goto("/")
    expect(page.locator("#lesson-title")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#word")).to_be_focused()
    spoken = [
        "“cow table” isn’t",
        "cowbell. 1 step",
        "bell pepper",
        "pepper mill",
        "Perfect chain!",
    ]
    for word, expected in zip(["table", *PAR[1:]], spoken, strict=True):
        page.keyboard.type(f"{word}\n")
        expect(page.locator("#announcer")).to_contain_text(expected)
    assert page.evaluate("document.getAnimations().length") == 0
    expect(page.locator("#results-title")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#open-results")).to_be_focused()


@pytest.mark.parametrize("action", ["hint", "wrong word"])
def test_a_long_chain_fits_above_an_open_keyboard(new_page, action):
    page = new_page(viewport={"width": 375, "height": 330}, reduced_motion="reduce")
    page.goto("/")
    enter(page, *LONG[1:-1])
    if action == "hint":
        press(page, "Hint")
        expect(page.locator("#feedback")).to_contain_text("links to the target")
    else:
        enter(page, "up")
    expect(page.locator("#chain .tile:not(.wrong)").last).to_be_in_viewport(ratio=0.99)
    for part in ("#start", "#word", "#target", "#feedback" if action == "hint" else ".reason"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_tools_share_one_row_on_the_narrowest_phone(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto("/")
    enter(page, "bell")
    assert len({tool.bounding_box()["y"] for tool in page.locator("#tools .button").all()}) == 1


def test_the_input_suits_phones_and_input_methods(page):
    page.goto("/")
    enter(page, "bell")
    word = page.locator("#word")
    assert word.evaluate("(input) => parseFloat(getComputedStyle(input).fontSize)") >= 16
    assert {word.get_attribute(name) for name in ("autocorrect", "autocapitalize")} == {"off"}
    assert not any(
        page.locator("#start, #target, #chain .tile").evaluate_all(
            "(all) => all.map((e) => e.translate)"
        )
    )

    composition = {"text": "tower", "selectionStart": 5, "selectionEnd": 5}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composition)
    page.keyboard.press("Enter")
    settle(page)
    expect(word).to_have_value("tower")
    expect_chain(page, "bell")

"""A Journey on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import enter, expect_accessible, expect_chain, press
from tests.support import JOURNEY, LONG, PAR, PLUS_ONE, day, make_game, make_journey

pytestmark = pytest.mark.usefixtures("words")


def test_a_journey_is_one_tap_away_and_one_leg_can_be_redone(page):
    make_game(day(0), "gun", "truck")
    make_journey(title="Round trip", author="Ed")
    page.goto("/")
    page.get_by_role("link", name="Journey", exact=True).click()
    expect(page.locator("#route b")).to_have_text(["cow", "house", "food", "stop"])
    expect(page.locator("#byline")).to_have_text("“Round trip” by Ed")
    enter(page, *PLUS_ONE[1:])
    expect(page.locator("#feedback")).to_have_text("“house” in 5 steps, 1 over par! On to “food”.")
    expect_accessible(page)
    press(page, "What comes before “food”?")
    enter(page, "cat")
    page.reload()
    expect(page.locator("#start")).to_have_text("food")
    enter(page, "truck", "stop")
    expect(page.locator("#results-text")).to_contain_text("9 steps, 1 over par")
    expect(page.get_by_role("link", name="Today’s puzzle", exact=True)).to_be_visible()

    page.locator("#improve-chain").click()
    page.get_by_role("button", name="5 steps, par 4").click()
    enter(page, "bell")
    page.reload()
    enter(page, *PAR[2:4])
    expect(page.get_by_role("dialog", name="Perfect chain!")).to_be_visible()
    expect_chain(page, *JOURNEY[1:-1])
    expect(page.locator("[data-stat=won]")).to_have_text("1")


def test_a_leg_of_one_step_is_given(page):
    make_journey(
        day(0), ["cow", "bell", "pepper", "mill", "house", "cat"], ["bell", "mill", "house"]
    )
    page.goto("/journey")
    expect(page.locator("#start")).to_have_text("bell")
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "true")
    expect(page.locator("#feedback")).to_contain_text("“cowbell” is given")
    enter(page, "pepper", "mill")
    expect(page.locator("#results-text")).to_contain_text("5 steps, right on par")


def test_a_wrong_word_leaves_the_tools_in_reach_and_giving_up_earns_no_ticks(page):
    make_journey(title="Round trip")
    page.goto("/journey")
    enter(page, *PAR[1:3], "table")
    expect(page.locator("#undo")).to_be_in_viewport(ratio=0.99)
    press(page, "Give up")
    press(page, "Show the answer")
    expect(page.locator("#steps")).to_have_text("Answer · par 8")
    expect(page.locator("#route .done")).to_have_count(0)


def test_ten_steps_fit_above_an_open_keyboard(new_page):
    make_journey(day(0), LONG, ["glue", "food", "watch"])
    page = new_page(viewport={"width": 375, "height": 330}, reduced_motion="reduce")
    page.goto("/journey")
    enter(page, *LONG[1:6])
    press(page, "Undo")
    expect_chain(page, "gun", "dog")
    enter(page, *LONG[5:8])
    press(page, "Hint")
    expect(page.locator("#feedback")).to_contain_text("3 steps remain in all")
    for part in ("#route .current", "#start", "#word", "#target", "#feedback", "#undo"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)


def test_a_chain_of_ones_own_makes_a_challenge(page):
    page.goto("/practice")
    page.get_by_label("Your chain").fill(" ".join(PLUS_ONE))
    press(page, "Make a Journey")
    page.get_by_role("link", name="Play it yourself").click()
    enter(page, *PLUS_ONE[1:])
    expect(page.get_by_role("dialog", name="Perfect chain!")).to_be_visible()

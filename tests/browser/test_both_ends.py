"""Building up from the target, and typing."""

import json

import pytest
from playwright.sync_api import expect

from puzzles.models import Report
from tests.browser.actions import enter, expect_accessible, expect_chain, press, settle
from tests.support import LONG, PAR, TODAY

pytestmark = pytest.mark.usefixtures("game")


def expect_tail(page, *words):
    expect(page.locator("#tail .tile:not(.wrong)")).to_have_text(list(words))


def test_the_halves_are_saved_and_join(page):
    page.goto("/")
    press(page, "What comes before “house”?")
    enter(page, "mill house", "table")
    expect(page.locator("#tail .reason")).to_contain_text("“table mill” isn’t")
    expect_accessible(page)
    press(page, "That should count")
    expect(page.locator(".reason")).to_contain_text("Reported")
    assert str(Report.objects.get()) == "table + mill"

    press(page, "What comes after “cow”?")
    enter(page, "bell")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect_tail(page, "mill")
    expect(page.locator("#steps")).to_have_text("2 steps · par 4")
    enter(page, "pepper")
    expect(page.get_by_role("dialog", name="Perfect chain!")).to_be_visible()
    expect_chain(page, *PAR[1:-1])


def test_a_target_that_does_not_link_is_a_wrong_word(page):
    page.goto("/")
    enter(page, "bell")
    page.locator("#target-button").click()
    expect(page.locator(".reason")).to_contain_text("“bell house” isn’t")


def test_the_review_of_a_game_given_up_shows_both_halves(page):
    page.goto("/")
    enter(page, "hide")
    page.keyboard.press("ArrowDown")
    enter(page, "party")
    press(page, "Give up")
    press(page, "Show the answer")
    expect(page.locator("#own-trail .trail-word")).to_have_text(["cow", "hide", "party", "house"])


def test_the_letter_that_hints_keep_back_completes_the_word(page):
    page.goto("/")
    for _ in range(4):
        press(page, "Hint")
        settle(page)
    expect(page.locator("#feedback")).to_contain_text("The last letter is yours")
    enter(page, "l")
    expect_chain(page, "bell")


def test_a_whole_game_backward_by_keyboard_is_spoken(page):
    page.goto("/")
    settle(page)
    page.keyboard.press("ArrowDown")
    expect(page.get_by_label("The word before house")).to_be_focused()
    spoken = {"mill": "What comes before “mill”?", "pepper": "2 steps", "bell": "Perfect chain!"}
    for word, expected in spoken.items():
        page.keyboard.type(f"{word}\n")
        expect(page.locator("#announcer")).to_contain_text(expected)


def test_undo_takes_from_the_open_end_and_never_moves(page):
    page.goto("/")
    enter(page, "hide", "glue")
    page.keyboard.press("ArrowDown")
    enter(page, "party", "block")
    places = set()
    for removed in ("block", "party", "glue", "hide"):
        places.add(str(page.locator("#undo").bounding_box()))
        press(page, "Undo")
        expect(page.locator("#announcer")).to_contain_text(f"Removed {removed}")
    settle(page)
    assert len(places) == 1
    assert page.request.get("/progress").json()["tail"] == []


@pytest.mark.parametrize(
    ("key", "letters"), [("ArrowUp", ["b", "", "", ""]), ("ArrowDown", ["m", "", "", ""])]
)
def test_a_hint_puts_its_letters_in_the_empty_tile(page, key, letters):
    page.goto("/")
    settle(page)
    page.keyboard.press(key)
    for expected in ("Par is still possible", "4 letters"):
        press(page, "Hint")
        expect(page.locator("#feedback")).to_contain_text(expected)
    expect(page.locator("#letters i")).to_have_text(letters)
    expect(page.locator("#letters")).to_be_visible()
    page.keyboard.type("x")
    expect(page.locator("#letters")).to_be_hidden()


def test_both_halves_fit_above_an_open_keyboard(new_page):
    page = new_page(viewport={"width": 375, "height": 330}, reduced_motion="reduce")
    page.goto("/")
    enter(page, *LONG[1:5])
    press(page, "What comes before “house”?")
    enter(page, "party", "block", "tower")
    for part in ("#start", "#chain .tile >> nth=-1", "#word", "#tail .tile >> nth=0", "#target"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#undo")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("before", ["background", "dialog", "focused button"])
def test_typing_anywhere_goes_to_the_input(page, before):
    page.goto("/")
    settle(page)
    if before == "background":
        page.mouse.click(5, 300)
    elif before == "dialog":
        press(page, "Give up")
        press(page, "Keep trying")
    else:
        page.locator("#hint").press("Enter")
    page.keyboard.type("bell\n")
    expect_chain(page, "bell")


def test_a_refused_word_can_be_mended_or_typed_over(page):
    page.goto("/")
    enter(page, "belll")
    page.keyboard.press("End")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    expect_chain(page, "bell")
    enter(page, "table")
    page.keyboard.type("towe\n")
    expect(page.locator(".wrong s")).to_have_text("towe")
    page.reload()
    press(page, "Edit the wrong word, towe")
    page.keyboard.type("r\n")
    expect_chain(page, "bell", "tower")


def test_what_release_1_kept_in_the_browser_still_opens(page):
    kept = {
        "wrong": {"word": "table", "reason": "Not a compound.", "code": "not_compound"},
        "retrying": False,
        "unsaved": True,
        "chain": ["cow", "bell"],
        "compounds": ["cowbell"],
        "solution": None,
        "answer": None,
        "extra": None,
        "counted": False,
        "hints": 1,
        "revealed": False,
        "hinted": {"word": "bell", "stage": 1, "text": "From “bell”, 3 steps remain."},
    }
    page.goto("/account")
    page.request.post("/chain", data={"game": 1, "chain": ["cow", "bell", "tower"]})
    key = f"wordchain:play:{TODAY}:cow:house"
    page.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [key, json.dumps(kept)])
    page.goto("/")
    expect_chain(page, "bell")
    expect(page.locator(".wrong s")).to_have_text("table")
    expect(page.locator("#feedback")).to_contain_text("3 steps remain")

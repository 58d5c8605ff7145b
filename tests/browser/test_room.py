"""What the board keeps in sight when it is short of height."""

import pytest
from playwright.sync_api import expect

from dictionary.compounds import meanings
from tests.browser.actions import enter, expect_accessible, expect_legible, press, settle
from tests.support import LONG


@pytest.fixture(autouse=True)
def _a_clue_of_two_lines(game, monkeypatch):
    monkeypatch.setattr(meanings, "clue", lambda *_: "Tall building divided into flats or offices")


def build_both_ends(new_page, height, width=375):
    page = new_page(viewport={"width": width, "height": height})
    page.goto("/")
    enter(page, *LONG[1:4])
    press(page, "What comes before “house”?")
    enter(page, "party", "block")
    return page


def take_hint(page):
    press(page, "Hint")
    expect(page.locator("#feedback")).to_contain_text("Clue for")
    settle(page)


def expect_whole(page, *parts):
    """The ratio allows for every scroll box around a part, as well as for the viewport."""
    for part in (*parts, "#start", "#word", "#target", "#undo"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        expect(page.locator(part)).to_have_css("opacity", "1")


@pytest.mark.parametrize("height", [330, 450, 667])
@pytest.mark.parametrize(("key", "word"), [("ArrowUp", "gun"), ("ArrowDown", "block")])
def test_a_wrong_word_never_hides_the_word_being_linked_from(new_page, height, key, word):
    page = build_both_ends(new_page, height)
    page.keyboard.press(key)
    for wrong in ("moive", "pneumonoultramicroscopicsilico"):
        enter(page, wrong)
        expect_whole(page, f"#board .tile:text-is('{word}')", ".wrong", ".reason")
        take_hint(page)


@pytest.mark.parametrize("height", [330, 450, 667])
def test_a_long_hint_shows_whole(new_page, height):
    page = build_both_ends(new_page, height)
    enter(page, "moive")
    take_hint(page)
    expect(page.locator("#feedback")).to_contain_text("undo 2 steps at the target’s end")
    assert page.locator("#feedback").evaluate("box => box.scrollHeight - box.clientHeight") <= 1
    expect_whole(page, "#feedback", "#tail .tile:not(.wrong) >> nth=0")
    expect_legible(page)


def test_a_wrong_word_that_gives_way_to_a_hint_uses_no_undo(new_page):
    page = build_both_ends(new_page, 330)
    enter(page, "moive")
    take_hint(page)
    press(page, "Undo")
    expect(page.locator("#announcer")).to_contain_text("Removed block")


def test_the_clue_stays_beside_a_wrong_words_reason(new_page):
    page = build_both_ends(new_page, 667)
    take_hint(page)
    enter(page, "moive")
    expect_whole(page, "#feedback span:has-text('Clue for')", ".reason")


def test_a_hint_leaves_the_reason_where_there_is_room(new_page):
    page = build_both_ends(new_page, 800, width=1280)
    enter(page, "table")
    take_hint(page)
    expect_whole(page, ".wrong", ".reason", "text=That should count", "#feedback")


def test_the_ends_count_the_words_that_they_hide(new_page):
    page = build_both_ends(new_page, 330)
    enter(page, "moive")
    for end, count in (("start", 3), ("target", 1)):
        expect(page.locator(f"#{end}-hidden")).to_have_text(f"{count} hidden")
        expect_whole(page, f"#{end}-hidden")
    expect(page.locator("#tail .link:not(.broken)").first).to_have_css("opacity", "0")
    expect_accessible(page)

import pytest
from playwright.sync_api import expect

from dictionary.words import building, derived
from lastletter import host
from tests.browser.actions import enter, expect_accessible, press, settle


@pytest.fixture(autouse=True)
def _written_cards(transactional_db, monkeypatch):
    monkeypatch.setattr(derived.Deriver, "__init__", lambda self: None)
    monkeypatch.setattr(derived.Deriver, "cards", lambda self: ())
    monkeypatch.setattr(host, "opening", lambda *args: "bread")
    building.build()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_whole_round(new_page, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")
    page.add_init_script("speechSynthesis.speak = (utterance) => (window.said = utterance.text)")
    page.goto("/")
    press(page, "Menu")
    page.get_by_role("link", name="Last Letter").click()
    expect(page.locator("#setup")).to_be_visible()
    expect_accessible(page)
    press(page, "Start a round")
    expect(page.locator("#letter")).to_have_text("d")
    press(page, "Say bread")
    assert page.evaluate("window.said") == "bread"

    enter(page, "a<b>c</b>d")
    expect(page.locator(".refusal")).to_contain_text('"a<b>c</b>d" isn\'t a valid')
    press(page, "Hint")
    settle(page)
    expect(page.locator("#announcer")).to_contain_text("letters")
    page.locator("#word").fill("dog")
    page.locator("#entry").evaluate("(form) => { form.requestSubmit(); form.requestSubmit() }")
    settle(page)
    page.reload()
    expect(page.get_by_role("heading", name="dog · noun")).to_have_count(1)
    expect(page.locator("#score")).to_have_text("3 words · you 1 · host 2")
    expect_accessible(page)

    page.set_viewport_size({"width": 375, "height": 330})
    enter(page, "Paris")
    for part in ("#word", "#letter", "#last-word", "#score", ".turn:last-child .refusal"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    press(page, "End")
    expect(page.locator("#glossary dt")).to_have_count(3)
    expect_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download flash cards").click()
    assert "\ndog," in download.value.path().read_text(encoding="utf-8")

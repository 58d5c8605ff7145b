import pytest
from playwright.sync_api import expect

from dictionary.words import building, derived
from lastletter import host
from lastletter.models import Round
from tests.browser.actions import enter, expect_accessible, expect_legible, press, settle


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
    press(page, "Keep playing")
    expect(page.locator("#entry")).to_be_visible()
    press(page, "End")
    press(page, "End the round")
    expect(page.locator("#glossary dt")).to_have_count(3)
    expect_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download flash cards").click()
    assert "\ndog," in download.value.path().read_text(encoding="utf-8")


def begin(page):
    page.goto("/lastletter")
    press(page, "Start a round")
    expect(page.locator("#letter")).to_have_text("d")


def test_on_a_phone_the_word_to_answer_stays_in_view(page):
    begin(page)
    enter(page, "draw")
    expect(page.locator(".turn:last-child .card.own h2")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".turn:last-child .card.hosts p").first).to_be_in_viewport(ratio=0.99)
    page.locator(".card.own summary").click()
    expect(page.locator(".card.own").get_by_text("Other senses", exact=True)).to_be_visible()
    expect_legible(page)

    press(page, "Hint")
    press(page, "Hint at another word")
    expect(page.locator(".turn:last-child .hint")).to_contain_text("another word")


def test_a_round_that_fails_to_load_can_be_retried_and_the_options_survive(page):
    page.goto("/lastletter")
    page.get_by_label("Hard").check()
    page.get_by_label("No repeats").check()
    page.reload()
    press(page, "Start a round")
    expect(page.locator("#letter")).to_have_text("d")
    assert Round.objects.values_list("level", "no_repeats").get() == ("hard", True)

    page.route("**/rounds/latest*", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.locator("#problem")).to_contain_text("couldn’t reach")
    expect(page.locator("#setup")).to_be_hidden()
    press(page, "Try again")
    expect(page.locator("#letter")).to_have_text("d")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_reviewing_and_finding_the_words_of_a_round(new_page, monkeypatch, scheme):
    monkeypatch.setattr(host, "answer", lambda *args: "garden")
    page = new_page(color_scheme=scheme)
    begin(page)
    enter(page, "dog")
    page.get_by_role("link", name="Review", exact=True).click()
    for title, typed, verdict in (
        ("Word 1 of 3", "gardn", "Nearly"),
        ("Word 2 of 3", "dog", "Right!"),
        ("Word 3 of 3", "<b>", "The word is “bread”, and you typed “<b>”."),
        ("Once more", "bread", "Right! It comes back tomorrow."),
    ):
        expect(page.locator("#count")).to_have_text(title)
        if typed == "dog":
            expect_accessible(page)
        enter(page, typed)
        expect(page.locator("#verdict")).to_contain_text(verdict)
        expect(page.locator("#card h2")).to_be_in_viewport()
        page.keyboard.press("Enter")
    expect(page.locator("#rest")).to_contain_text(
        "You reviewed 3 words. Your next review is tomorrow."
    )

    page.get_by_role("link", name="My words").click()
    expect(page.locator("#progress .learning b")).to_have_text("3")
    page.get_by_label("Find a word").fill("gar")
    expect(page.locator("#words > details")).to_have_count(1)
    page.locator("#words summary").click()
    expect(page.get_by_role("heading", name="garden · noun")).to_be_visible()
    page.locator("#rounds summary").click()
    expect(page.locator("#rounds")).to_contain_text("bread → dog → garden")
    expect_accessible(page)
    expect_legible(page)


def test_a_long_round_loads_its_last_turns_and_earlier_ones_on_demand(page):
    begin(page)
    messages = f"/lastletter/rounds/{Round.objects.get().id}/messages"
    for number in range(25):
        page.request.post(messages, data={"text": f"zzz{number}"})
    page.reload()
    expect(page.locator(".turn")).to_have_count(20)
    expect(page.locator("#letter")).to_have_text("d")
    press(page, "Earlier turns")
    expect(page.locator(".turn .bubble.own")).to_have_text([f"zzz{n}" for n in range(25)])
    expect(page.locator("#earlier")).to_be_hidden()

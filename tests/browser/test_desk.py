import pytest
from playwright.sync_api import expect

from puzzles.models import Game
from tests.browser.actions import enter, press
from tests.support import PAR, PASSWORD, day, make_game


@pytest.fixture
def desk(new_page, words, editor):
    page = new_page(viewport={"width": 1200, "height": 900})
    page.goto("/admin/")
    page.get_by_label("Username").fill("editor")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    return page


def test_authoring_and_previewing_a_game(desk, player):
    desk.get_by_role("link", name="Write a game").click()
    desk.wait_for_url("**/add/")  # the admin moves the focus while the page loads
    desk.locator("#id_start_word").fill("cow")
    desk.get_by_label("Suggest targets at par").select_option("4")
    press(desk, "house")
    expect(desk.locator("#analysis h2")).to_have_text("Par 4 Fair")
    expect(desk.locator("#analysis li").first).to_contain_text("cowbell, bell pepper")
    expect(desk.locator(".routes text").first).to_have_text("cow")
    preview = desk.get_by_role("link", name="Play a preview").get_attribute("href")
    press(desk, "Save")
    expect(desk.locator(".messagelist")).to_contain_text("added successfully")

    desk.goto(preview)
    enter(desk, *PAR[1:])
    expect(desk.get_by_role("dialog", name="Perfect chain!")).to_be_visible()
    assert desk.request.get("/stats").json()["played"] == 0
    assert not Game.objects.with_played().get(date=day(1)).played


def test_importing_asks_previews_and_then_writes(desk):
    make_game(day(29), generated=True)
    data = "From;To;Date;Chain\ncow;hop;03/02/2027;\ncow;bar;04/02/2027;cow, milk, bar\n"
    desk.get_by_role("link", name="Import a spreadsheet").click()
    file = {"name": "year.csv", "mimeType": "text/csv", "buffer": data.encode("utf-16")}
    desk.locator("#id_file").set_input_files(file)
    press(desk, "Preview")
    desk.get_by_label("Day first").check()
    press(desk, "Update the preview")
    expect(desk.locator("td .badge:first-child")).to_have_text(["error", "replaced"])
    desk.get_by_label("Add these links").check()
    press(desk, "Update the preview")
    expect(desk.locator("td .badge:first-child")).to_have_text(["new", "replaced"])
    assert Game.objects.get().generated

    press(desk, "Confirm import")
    expect(desk.locator(".year .hand-made")).to_have_count(2)


def test_writing_a_journey_from_a_chain(desk):
    desk.goto("/admin/puzzles/game/add/")
    desk.locator("#id_chain").fill("cow bell tower block party house key")
    press(desk, "Add “house key”")
    expect(desk.locator("#analysis h2")).to_have_text(
        ["As a daily game: par 5 Fair", "As a Journey: par 6 Fair"]
    )
    press(desk, "Make it a Journey")
    press(desk, "party")
    expect(desk.locator("[aria-pressed=true]")).to_have_text(["block", "party"])
    press(desk, "Save")
    expect(desk.locator(".messagelist")).to_contain_text("players are given it")
    assert Game.both.get(kind="journey").via == ["block", "party"]


def test_a_report_is_approved_from_its_own_page_after_seeing_its_effect(desk, player):
    make_game(day(3))
    player.send("/report", first="bell", second="house")
    desk.reload()
    desk.get_by_role("link", name="1 report is waiting").click()
    desk.get_by_role("link", name="bell + house").click()
    press(desk, "Approve…")
    expect(desk.locator("#content li")).to_contain_text("par 4 becomes 2")
    desk.get_by_label("Nearly any adult").check()
    press(desk, "Add to the dictionary")
    expect(desk.locator("#content li")).not_to_contain_text("unfair")
    desk.get_by_role("button", name="Yes, go on").dblclick()
    expect(desk.locator(".messagelist")).to_contain_text("1 added")
    assert Game.objects.get().shortest_path == 2


def test_the_form_names_what_it_replaces_and_survives_a_declined_question(desk):
    make_game(day(3), end="hop", generated=True)
    chain = "cow, bell, tower, block, party, house"
    desk.goto("/admin/puzzles/game/add/")
    desk.locator("#id_chain").fill(chain)
    desk.locator("#id_date").fill(str(day(3)))
    expect(desk.locator("#day-status")).to_contain_text("replaces the generated game 2027-01-08")
    press(desk, "Save")
    expect(desk.locator("#content")).to_contain_text("It replaces the generated game")
    press(desk, "No, back to the form")
    expect(desk.locator("#id_chain")).to_have_value(chain)
    assert Game.objects.get().generated


def test_a_preview_fits_a_phone(desk):
    desk.set_viewport_size({"width": 375, "height": 667})
    desk.goto("/admin/puzzles/game/import/")
    file = {"name": "games.csv", "mimeType": "text/csv", "buffer": b"start,end\ncow,moon\n"}
    desk.locator("#id_file").set_input_files(file)
    press(desk, "Preview")
    expect(desk.locator("#preview table")).to_be_visible()
    assert desk.evaluate("document.documentElement.scrollWidth") == 375

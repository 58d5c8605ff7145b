from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

expect.set_options(timeout=10_000)

# Of each piece of text in sight, as drawn: an SVG's is scaled with it.
TEXT_SIZES = """() => [...document.querySelectorAll("body *")]
  .filter((node) => node.checkVisibility() && [...node.childNodes].some((n) => n.data?.trim()))
  .map((node) => [node, parseFloat(getComputedStyle(node).fontSize)])
  .map(([node, size]) => [node.textContent, size * (node.getScreenCTM?.().a ?? 1)])"""


def enter(page, *words):
    for word in words:
        page.locator("#word").fill(word)
        page.locator("#word").press("Enter")
        settle(page)


def settle(page):
    expect(page.locator("#entry")).to_have_attribute("aria-busy", "false")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_chain(page, *words):
    expect(page.locator("#start")).to_be_visible()
    expect(page.locator("#chain .tile:not(.wrong)")).to_have_text(list(words))


def expect_accessible(page):
    violations = Axe().run(page).response["violations"]
    assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in violations] == []


def expect_legible(page):
    sizes = page.evaluate(TEXT_SIZES)
    assert sizes and [(text, size) for text, size in sizes if size < 12] == []

"""The win on phones and on the big screen, and the picture that Share makes."""

import base64
from pathlib import Path

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from scoresheet import access
from tests.evenings import FOUR, OWN_HAND, STANDARD, stored

from .checks import assert_sound
from .table import Table
from .test_match_screen import resize

LONG_NAMES = [f"Wilhelmina Featherstonehaugh {number}" for number in range(20)]
COUNT_CONFETTI = """
window.showers = 0;
new MutationObserver((changes) => {
  for (const { addedNodes } of changes) window.showers += addedNodes[0]?.className === "shower";
}).observe(document, { childList: true, subtree: true });
"""
# The size of a PNG, and how many of its pixels have each of these colours, above and below a height.
READ_PICTURE = """async ([encoded, colours, split]) => {
  const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const count = (colour, top, bottom) => {
    Object.assign(pen, { fillStyle: colour });
    const [red, green, blue] = pen.fillStyle.match(/\\w\\w/g).map((hex) => parseInt(hex, 16));
    const { data } = pen.getImageData(0, top, image.width, bottom - top);
    let found = 0;
    for (let at = 0; at < data.length; at += 4) {
      found += data[at] === red && data[at + 1] === green && data[at + 2] === blue;
    }
    return found;
  };
  return [image.width, colours.map((colour) => [count(colour, 0, 400), count(colour, split, image.height)])];
}"""


# Whatever shows above the buttons and reaches under them, or lies over the next thing.
SLICED = """() => {
  const fold = document.getElementById("dock").getBoundingClientRect().top;
  const parts = [...document.querySelectorAll("#finish, .feats, #tally, #notice, #standings li, #sheet")]
    .map((part) => [part.id || part.className, part.getBoundingClientRect()])
    .filter(([, box]) => box.height && box.top < fold - 1)
    .sort(([, one], [, other]) => one.top - other.top);
  return parts.filter(([, box], index) => box.bottom > (parts[index + 1]?.[1].top ?? fold) + 1)
    .map(([id]) => id);
}"""


def assert_whole_at_rest(page):
    for width, height in [(375, 550), (500, 800), (820, 1180), (360, 640)]:
        resize(page, (width, height))
        assert page.evaluate(SLICED) == [], (width, height)


def colour_of(table, name):
    line = table.standings.get_by_role("listitem").filter(has_text=name)
    return line.evaluate("line => getComputedStyle(line).getPropertyValue('--c').trim()")


def test_the_win_reaches_every_phone_with_confetti_once_unless_motion_is_reduced(new_phone, group, site):
    match = stored(group, FOUR, STANDARD[:5])
    pages = [new_phone(group, reduced_motion="reduce"), new_phone()]
    pages[1].context.add_cookies([{"name": access.MATCHES_COOKIE, "value": match.watch_key, "url": site}])
    for page in pages:
        page.add_init_script(COUNT_CONFETTI)
    scorer, watcher = (Table(page, match) for page in pages)

    scorer.needs_no_server().went_out("Anna")
    scorer.enter(118)
    save = scorer.button("Save", scorer.pad).bounding_box()
    scorer.save()
    expect(scorer.page.get_by_role("heading", name="Anna wins")).to_be_in_viewport(ratio=1)
    # The guard is held at its start, so that a slow machine cannot outlast it.
    under_the_thumb = """([x, y]) => {
      const buttons = document.getElementById("after");
      buttons.replaceWith(buttons);
      buttons.getAnimations()[0]?.pause();
      const hits = () => Boolean(document.elementFromPoint(x, y).closest("#after button"));
      const atOnce = hits();
      buttons.getAnimations()[0]?.finish();
      return [atOnce, hits()];
    }"""
    assert scorer.page.evaluate(under_the_thumb, [save["x"] + 40, save["y"] + 25]) == [False, True]
    expect(scorer.button("Undo deal 6")).to_be_in_viewport(ratio=1)
    assert_sound(scorer.page)
    assert scorer.notice.get_by_text("The match has ended").bounding_box()["height"] == 1
    assert_whole_at_rest(scorer.page)

    expect(watcher.result).to_contain_text("Anna wins")
    assert [page.evaluate("showers") for page in pages] == [0, 1]
    watcher.page.reload()
    expect(watcher.page.locator("body.complete")).to_be_visible()
    assert watcher.page.evaluate("showers") == 0
    assert_whole_at_rest(watcher.page)

    scorer.press("Sheet")
    expect(scorer.page.locator("#deals tr").last).to_be_in_viewport(ratio=0.9)
    scorer.press("Undo deal 6")
    expect(watcher.result).to_have_count(0)
    expect(scorer.names).to_be_in_viewport(ratio=1)

    scorer.deal("Anna", 118)
    scorer.press("Rematch")
    expect(watcher.page.locator("#moved-on")).to_contain_text("Ask them for its link")
    assert_whole_at_rest(watcher.page)
    watcher.page.goto(reverse("current", args=[match.uid]))
    expect(watcher.notice).to_be_in_viewport(ratio=1)
    watcher.notice.get_by_text("Ask the table for its link").tap(trial=True)


def test_rematch_stays_in_view_when_ten_long_names_share_the_win(phone, group):
    deals = [[50 * (seat == deal) for seat in range(10)] for deal in range(10)]
    table = Table(phone, stored(group, LONG_NAMES[:10], deals, roundLimit=10))
    assert_whole_at_rest(phone)
    for width, height, text in [(360, 640, 100), (360, 640, 200), (844, 390, 100), (844, 390, 200)]:
        phone.set_viewport_size({"width": width, "height": height})
        phone.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
        for name in ("Rematch", "Share", "Play on", "Sheet"):
            expect(table.button(name)).to_be_in_viewport(ratio=1)
        assert phone.evaluate("document.documentElement.scrollWidth") == width


def test_the_picture_is_saved_over_plain_http_with_no_signal(phone, group):
    table = Table(phone, stored(group, FOUR, STANDARD))
    expect(phone.locator("body.complete")).to_be_visible()
    colours = [colour_of(table, name) for name in ("Anna", "Cara", "Ben")]
    phone.context.set_offline(True)
    table.press("Share")
    expect(phone.get_by_role("img", name="A picture of the result")).to_have_js_property("naturalWidth", 1080)
    expect(table.button("Send picture")).to_be_hidden()
    with phone.expect_download() as saving:
        table.follow("Save picture")

    saved = Path(saving.value.path()).read_bytes()
    assert (saving.value.suggested_filename[-4:], saved[1:4]) == (".png", b"PNG")
    width, (anna, cara, ben) = phone.evaluate(READ_PICTURE, [base64.b64encode(saved).decode(), colours, 1100])
    assert (width, anna[0] > 300_000, cara[0], ben[0]) == (1080, True, 0, 0)
    assert min(in_the_chart for _, in_the_chart in (anna, cara, ben)) > 1000
    phone.go_back()
    expect(phone.get_by_role("dialog", name="Share the result")).to_be_hidden()
    expect(table.result).to_be_visible()


def test_the_story_hands_the_picture_to_web_share_where_there_is_one(phone, group):
    phone.add_init_script(
        "navigator.canShare = () => true;"
        "navigator.share = async ({ files: [file] }) => { window.sent = [file.type, file.size > 20000] }"
    )
    phone.goto(stored(group, ["محمد", "Ελένη 🎉"], [(500, 0)]).get_absolute_url() + "story/")
    phone.get_by_role("button", name="Share").tap()
    phone.get_by_role("button", name="Send picture").tap()
    assert phone.evaluate("window.sent") == ["image/png", True]
    assert_sound(phone)


@pytest.mark.parametrize("deal_limit", [0, 3], ids=["in play", "won"])
def test_the_big_screen_shows_twenty_players_and_the_race_with_no_scrolling(new_phone, group, deal_limit):
    screen = new_phone(group, 1280, 800, reduced_motion="reduce")
    match = stored(group, LONG_NAMES, [range(20)] * 3, scoringMode=OWN_HAND, roundLimit=deal_limit)
    screen.goto(match.get_absolute_url() + "screen")
    lines = Table(screen).standings.get_by_role("listitem")
    expect(lines).to_have_count(20)
    for part in (lines.first, lines.last, *(screen.get_by_role("img", name=name) for name in ("race", "QR"))):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(screen.get_by_role("heading", name=f"{LONG_NAMES[0]} wins")).to_have_count(1 if deal_limit else 0)
    assert screen.evaluate("document.documentElement.scrollHeight") == 800

    screen.set_viewport_size({"width": 360, "height": 640})
    overprinted = """lines => lines.filter((line) => {
      const [name, total] = ["bdi", ".total"].map((part) => line.querySelector(part).getBoundingClientRect());
      return name.right > total.left;
    }).length"""
    assert lines.evaluate_all(overprinted) == 0

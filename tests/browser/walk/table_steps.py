"""What a table does away from the pad. Each returns False if it cannot be done."""

from scoresheet.models import Match

from .. import rules_screen
from .phone import CUT, GOOD, LOSING_REPLIES

RULES = {
    "targetScore": ["100", "150", "200", "300"],
    "roundLimit": ["0", "0", "3", "6"],
    "numberCards": ["faceValue", "flatTen"],
    "scoringMode": ["winnerCollects", "ownHandCounts"],
    "format": ["match", "match", "knockout", "knockout", "openEnded", "oneAndDone"],
    "edition": ["classic", "flip", "noMercyBoxed"],
}


def _press(walk, phone, target):
    """What a button says is said to the table."""
    if not target.first.is_visible():
        return False
    walk.told += target.first.text_content()
    phone.tap(target.first)
    return True


def _open(phone, *items):
    """Through the menu. False if there is no signal, or no such item."""
    phone.tap(phone.button("More"))
    for item in items:
        target = phone.panel.locator(item)
        if not target.first.is_visible():
            return False
        phone.tap(target.first)
    return True


def go_through_questions(walk, phone):
    """Answer whatever panels the change has led to, and close the last."""
    while walk.dice.random() < 0.9:
        if readings := phone.panel.locator(".reading").all():
            _press(walk, phone, walk.dice.choice(readings))
        elif phone.button("Make the change").is_visible():
            if backs := phone.panel.get_by_role("radio").all():
                walk.dice.choice(backs).check()
            walk.told += phone.text("#panel-winner b")
            phone.press("Make the change")
        else:
            break
        if phone.signal != GOOD:
            break
    if phone.panel.is_visible():
        phone.type(["Escape"])


def change_a_rule(walk, phone):
    key = walk.dice.choice(list(RULES))
    value = walk.dice.choice(RULES[key])
    if _open(phone, '[href$="/rules"]'):
        if phone.panel.locator(f"select[name={key}], [name={key}][value='{value}']").count():
            rules_screen.choose(phone.panel, key, value)
        phone.settle()
    return True


def switch_method(walk, phone):
    phone.tap(phone.page.locator(".rule button"))
    return True


def come_or_go(walk, phone):
    seat = walk.dice.choice(phone.state["seats"])["id"]
    if _open(phone, '[href$="/players"]', f"#seat-{seat} a"):
        buttons = phone.panel.locator('[name="do"]').all()
        if walk.dice.random() < 0.2 and phone.has('[name="starting_score"]'):
            phone.panel.get_by_label("Starting score").fill(walk.dice.choice(["0", "40", "90"]))
            phone.press("Save")
        elif buttons:
            phone.tap(walk.dice.choice(buttons))
    return True


def join(walk, phone):
    seats = len(phone.state["seats"])
    if seats >= 5:
        return False
    if _open(phone, '[href$="/players"]', '[href$="/players/new"]') and phone.has("#panel-join"):
        phone.panel.get_by_label("Name", exact=True).fill(f"New{'ABCDE'[seats]}")
        phone.press("Join the match")
    return True


def stop_here(walk, phone):
    if _open(phone, '[href$="/stop"]'):
        way = walk.dice.choice(["End with a winner"] * 3 + ["End with no winner"])
        _press(walk, phone, phone.button(way, phone.panel))
    return True


def undo(walk, phone):
    walk.undoing = _press(walk, phone, phone.button("Undo"))
    return walk.undoing


def play_on(walk, phone):
    return _press(walk, phone, phone.button("Play on", phone.page.locator("#after")))


def next_match(walk, phone):
    ways = [phone.page.locator("#moved-on a"), phone.button("Start again"), phone.button("Rematch")]
    way = next((way for way in ways if way.is_visible()), None)
    if not way or phone.signal != GOOD:
        return False
    phone.poll()  # what Start again says of the old sheet is as of the last poll
    if not way.is_visible():
        return True
    walk.told += phone.text("#unsplit")
    with phone.page.expect_navigation():
        way.tap()
    phone.settle()
    assert phone.path == Match.objects.latest("pk").get_absolute_url(), "The table has split"
    return True


def reload(walk, phone):
    if phone.signal != GOOD:
        return False
    phone.page.reload()
    phone.settle()
    assert phone.pad.is_visible() == bool(phone.on_pad)
    return True


def change_signal(walk, phone):
    phone.set_signal(walk.dice.choice([CUT, LOSING_REPLIES]) if phone.signal == GOOD else GOOD)
    return True

"""What a table does away from the pad. Each returns False if it cannot be done."""

from scoresheet.models import Match

from .. import rules_screen
from .ledger import check_caught_up, is_alone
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
    """Through the menu. False if there is no such item."""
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
    return _press(walk, phone, phone.button("Undo"))


def penalise(walk, phone):
    """Gives a penalty or a bonus, or corrects or removes one."""
    lines = phone.page.locator("#sheet [id^=adjustment-] a").all()
    if lines and walk.dice.random() < 0.5 and lines[-1].is_visible():
        phone.tap(lines[-1])
    elif _open(phone, '[href$="/adjustments"]'):
        for name in ("kind", "seat"):
            walk.dice.choice(phone.panel.locator(f"[name={name}]").all()).check()
    if phone.has("#adjusting"):
        phone.panel.get_by_label("Other points").fill(walk.dice.choice(["10", "25", "60"]))
        phone.settle()
        walk.told += phone.text("#effect")
        phone.tap(walk.dice.choice(phone.panel.locator("#adjusting button").all()))
    return True


def play_on(walk, phone):
    return _press(walk, phone, phone.button("Play on", phone.page.locator("#after")))


def next_match(walk, phone):
    links = phone.page.locator("#moved-on a, #waiting > p a")
    way = next(
        (
            way
            for way in (links, phone.button("Start again"), phone.button("Rematch"))
            if way.first.is_visible()
        ),
        None,
    )
    # While a test intercepts requests the browser's cache is off, and /offline cannot open.
    if not way or phone.signal == LOSING_REPLIES:
        return False
    walk.hear(phone)  # what Start again says of the old sheet is as of the last poll
    is_unknown = way is links and phone.signal == CUT
    if not way.first.is_visible() or is_unknown:
        return True
    walk.told += phone.text("#unsplit")
    walk.may_split |= phone.signal == CUT or bool(phone.queue)
    phone.leave_by(way.first)
    assert walk.may_split or phone.path == Match.objects.latest("pk").get_absolute_url(), (
        "The table has split"
    )
    return True


def reload(walk, phone):
    """With no signal, as by opening Cardzo again."""
    if phone.signal == LOSING_REPLIES:
        return False
    path, is_stored = phone.path, phone.path in walk.ledger.sheets
    phone.page.goto("about:blank")
    phone.page.goto(path if phone.signal == GOOD and is_stored else f"/offline#{path}")
    phone.arrive()
    assert phone.pad.is_visible() == bool(phone.on_pad)
    return True


def change_signal(walk, phone):
    phone.set_signal(walk.dice.choice([CUT, LOSING_REPLIES]) if phone.signal == GOOD else GOOD)
    if phone.signal == GOOD and walk.dice.random() < 0.7:
        shown = phone.sheet if is_alone(phone) and phone.queue and not phone.has("#waiting > *") else None
        walk.hear(phone)
        if shown:
            check_caught_up(walk.ledger, phone, shown)
    return True

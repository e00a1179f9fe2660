"""What a scorer does on the pad, and with its questions. Each returns False if it cannot be done."""

import re

from .facts import by_name
from .ledger import REMOVED, Wish, deal_key_of

NUMBERS = (0, 5, 10, 10, 20, 30, 30, 50, 75, 100, 200)


def _begin(walk, phone, knew):
    rules = phone.sheet.rules
    seen = {row.removeprefix("deal-") for row in phone.values("#deals tr", "id")}
    phone.on_pad = Wish(phone, phone.open_draft["key"], rules, knew, seen)


def _place(phone):
    """The deal that a new draft is for: which it follows, and its number."""
    waiting = [row.removeprefix("waiting-") for row in phone.values("#waiting-deals tr", "id")]
    state = phone.state
    queued = [
        record["key"]
        for record in phone.queue
        if phone.has(f"#deal-{record['key']}, #waiting-{record['key']}")
    ]
    after = queued[-1] if queued and queued[-1] in waiting else state["last"]
    return phone.path, after, state["deals"] + len(waiting)


def open_pad(walk, phone, out=None):
    names = [int(seat) for seat in phone.values("#who button")]
    if not names or (out and out not in names):
        return False
    out = out or walk.dice.choice(names)
    if phone.state["format"] == "oneAndDone":
        return _win_outright(walk, phone, out)
    place = _place(phone)
    phone.tap(phone.page.locator(f"#name-{out}"))
    _begin(walk, phone, [None])
    if phone.closed_draft != place:
        assert not re.search(r"[1-9]", phone.text("#tabs :is(b, s)")), "A new deal began with old numbers"
    phone.closed_draft = None
    return True


def _win_outright(walk, phone, out):
    sheet, known = phone.sheet, set(phone.keys)
    name = sheet.names[out]
    told = f"{name} wins" if "They win" in phone.text("#who") else ""
    phone.tap(phone.page.locator(f"#name-{out}"))
    for key in phone.keys - known:
        seen = {deal.key for deal in sheet.deals}
        walk.ledger.wish(Wish(phone, key, sheet.rules, [None], seen, out=name, told=told))
    return True


def _fill(walk, phone, tab, entry):
    phone.tap(phone.page.locator(f"#tab-{tab}"))
    phone.type(["t", *["Backspace"] * 5])  # Total first, as Flip takes no key until it knows the side
    if entry == "mercy":
        return phone.type("m")
    phone.type("c" if isinstance(entry, tuple) else "t")
    if phone.has("#pad .side"):
        phone.tap(phone.page.locator("#pad .side").first)
    phone.type("".join(entry) if isinstance(entry, tuple) else str(entry))


def _some_entry(dice):
    return (
        tuple(dice.choices("123456789", k=dice.randint(1, 3)))
        if dice.random() < 0.25
        else dice.choice(NUMBERS)
    )


def _enter_hands(walk, phone, like=None):
    """Fill in every hand, or the pool. `like` has the entries of a deal to copy, by name."""
    dice, wish, state = walk.dice, phone.on_pad, phone.state
    if not like and (phone.has("#question") or dice.random() < 0.2):
        _change_who_played(walk, phone)
    names, out = {seat["id"]: seat["name"] for seat in state["seats"]}, phone.open_draft["out"]
    wish.out, wish.hands = names.get(out), {}
    if state["format"] == "oneAndDone":
        return
    tabs = phone.values('#tabs [data-do="tab"]', "data-value")
    pooled = "all" in tabs and (like[wish.out] is not None if like else dice.random() < 0.5)
    hands = [int(tab) for tab in tabs if tab != "all"]
    if state["mercy"] is not None:  # a mercy left over from the deal as it was would count beside the pool
        for tab in hands:
            phone.tap(phone.page.locator(f"#tab-{tab}"))
            phone.type(["Backspace"] * 6)
    single = {seat["id"] for seat in state["seats"] if seat["members"] == 1}
    for seat in [out] if pooled else hands:
        mercy = state["mercy"] is not None and not pooled and seat in single and dice.random() < 0.1
        entry = like.get(names[seat]) or 0 if like else "mercy" if mercy else _some_entry(dice)
        _fill(walk, phone, "all" if pooled else seat, entry)
        wish.hands[names[seat]] = entry


def _change_who_played(walk, phone):
    if not phone.has('#question [data-do="out"]'):
        phone.tap(phone.page.locator("#pad-head .grow"))
    for action in ("away", "out"):
        choices = phone.page.locator(f'#question [data-do="{action}"]:enabled').all()
        if choices and (action == "out" or walk.dice.random() < 0.5):
            phone.tap(walk.dice.choice(choices))


def finish(walk, phone, like=None):
    """Enter the hands on the open pad and save them."""
    _enter_hands(walk, phone, like)
    wish = phone.on_pad
    wish.label = wish.told = phone.text("#save")
    wish.rules = phone.sheet.rules
    assert "to go" not in wish.label, f"Every hand is in, and the pad says {wish.label}"
    return _submit(walk, phone, "#save")


def _submit(walk, phone, button):
    wish = phone.on_pad
    walk.ledger.wish(wish)
    phone.tap(phone.page.locator(button))
    if phone.has("#insist") and walk.dice.random() < 0.7:
        wish.told += phone.text("#remark")
        wish.answered |= "Another phone" in phone.text("#remark")
        phone.tap(phone.page.locator("#insist"))
    if phone.pad.is_visible():
        assert phone.text("#remark"), "The pad stayed open and gave no reason"
        # What is typed next is a new wish.
        walk.ledger.give_up(wish)
        phone.on_pad = Wish(phone, wish.key, wish.rules, wish.knew, wish.seen, wish.began)
    else:
        phone.on_pad = None
    return True


def close(walk, phone):
    if phone.open_draft["kind"] == "new":
        draft = phone.open_draft
        phone.closed_draft = (phone.path, draft["after"], draft["number"] - 1)
    phone.type(["Escape"])
    phone.on_pad = None
    return True


def deal(walk, phone):
    return open_pad(walk, phone) and (not phone.on_pad or finish(walk, phone))


def half_a_deal(walk, phone):
    if not open_pad(walk, phone):
        return False
    if phone.on_pad:
        phone.type("t8")
    return True


def the_same_deal(walk, phone):
    """As the last on the server's sheet, whether or not this phone has heard of it."""
    sheet = walk.ledger.sheets.get(phone.path)
    like = sheet.deals[-1] if sheet and sheet.deals else None
    if not like or not like.out or not open_pad(walk, phone, like.out):
        return False
    return not phone.on_pad or finish(walk, phone, by_name(like, sheet.names)[1])


def open_a_row(walk, phone):
    rows = [
        row for row in phone.values("#sheet tbody tr", "id") if str(row).startswith(("deal-", "waiting-"))
    ]
    if not rows:
        return False
    row = walk.dice.choice(rows[-3:])
    key = row.partition("-")[2]
    sheet = phone.sheet
    knew = [by_name(deal, sheet.names) for deal in sheet.deals if deal.key == key]
    phone.tap(phone.page.locator(f"#{row} th"))
    assert phone.pad.is_visible()
    _begin(walk, phone, knew or [None])
    return True


def correct(walk, phone):
    return open_a_row(walk, phone) and (not phone.on_pad or finish(walk, phone))


def remove(walk, phone):
    if not open_a_row(walk, phone):
        return False
    if phone.on_pad:
        phone.on_pad.out, phone.on_pad.label = REMOVED, "Remove"
        _submit(walk, phone, "#pad-foot .danger")
    return True


def answer(walk, phone):
    """The question about something that waits."""
    ways = phone.values("#refused [data-way]", "data-way")
    if not ways:
        return False
    asked = next(record for record in phone.queue if record.get("refusal"))
    way, told = walk.dice.choice(ways), phone.text("#refused")
    walk.asked.add(asked["refusal"]["kind"])
    walk.told += told
    (_answer_for_command if "command" in asked else _answer_for_deal)(walk.ledger, phone, asked, way, told)
    button = phone.page.locator(f'#refused [data-way="{way}"]')
    if way == "drop" and asked.get("command", {}).get("do") == "StartMatch":
        phone.leave_by(button)
    else:
        phone.tap(button)
    return True


def _answer_for_command(ledger, phone, asked, way, told):
    command = asked["command"]
    about = [wish for wish in ledger.all_wishes(phone, deal_key_of(asked)) if wish.record == asked["key"]]
    for wish in about:
        wish.told += told
        wish.held, wish.answered = False, way == "forward"
    if way == "forward":
        return
    whole_match = {record["key"] for record in phone.queue if command["do"] == "StartMatch"}
    for wish in [*about, *(wish for wish in ledger.wishes if wish.record in whole_match)]:
        ledger.give_up(wish)
    seat = str(command["seat_id"]) if command["do"] == "Join" else None
    ledger.commands.excuse(
        lambda record: record["key"] in {asked["key"], *whole_match} or bool(seat and seat in str(record))
    )


def _answer_for_deal(ledger, phone, asked, way, told):
    refusal = asked["refusal"]
    for wish in ledger.all_wishes(phone, asked["key"]):
        wish.told += told
        wish.held = False
        if way == "forward":
            wish.answered |= refusal["kind"] in ("arrived", "twin", "saved", "corrected", "alone")
            wish.twin = ""
        elif "Yours is the same" in told:
            wish.twin = refusal["same"]
        else:
            ledger.give_up(wish)
    if way == "drop" and (not ledger.deal(asked["key"]) or refusal["kind"] == "alone"):
        # It may yet get through, and is then taken off again.
        ledger.given_up.append(Wish(phone, asked["key"], None, [], out=REMOVED, answered=True))

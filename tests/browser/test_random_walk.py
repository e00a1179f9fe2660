"""Two phones do at random all that a table can do, while replies get lost and the network is cut.

`walk/ledger.py` and `walk/commands.py` have what must hold after every step.
WALK_SEEDS and WALK_STEPS make a longer run.
"""

import os
import random

import pytest

from scoresheet.models import new_key
from scoresheet.rules import HouseRules
from scoresheet.services.starting import start_match

from .walk import pad_steps, table_steps
from .walk.ledger import Ledger, check_in_touch, check_shown
from .walk.phone import GOOD, Phone

SEEDS = range(*map(int, os.environ.get("WALK_SEEDS", "0-4").split("-")))
STEPS = int(os.environ.get("WALK_STEPS", 40))
TABLES = [
    ([["Anna"], ["Ben"], ["Cara"]], {"targetScore": 200}),
    (
        [["Anna"], ["Ben"], ["Cara"], ["Dan"]],
        {"targetScore": 150, "scoringMode": "ownHandCounts", "exactTarget": "halves"},
    ),
    (
        [["Anna"], ["Ben"], ["Cara"]],
        {"targetScore": 100, "scoringMode": "ownHandCounts", "format": "knockout"},
    ),
    ([["Anna", "Cara"], ["Ben", "Dan"]], {"targetScore": 300, "edition": "noMercyBoxed"}),
]
# How likely each step is, with the pad open and with it closed.
ON_THE_PAD = {pad_steps.finish: 5, pad_steps.close: 3, table_steps.reload: 1, table_steps.change_signal: 1}
AT_THE_TABLE = {
    pad_steps.answer: 40,
    pad_steps.deal: 16,
    pad_steps.the_same_deal: 5,
    pad_steps.half_a_deal: 3,
    pad_steps.open_a_row: 2,
    pad_steps.correct: 5,
    pad_steps.remove: 2,
    table_steps.undo: 5,
    table_steps.change_a_rule: 4,
    table_steps.switch_method: 2,
    table_steps.come_or_go: 5,
    table_steps.join: 2,
    table_steps.penalise: 4,
    table_steps.stop_here: 1,
    table_steps.play_on: 6,
    table_steps.next_match: 5,
    table_steps.reload: 1,
    table_steps.change_signal: 5,
}


class Walk:
    def __init__(self, seed, group, phones, client):
        self.dice, self.ledger = random.Random(seed), Ledger(group)
        self.phones, self.client = phones, client
        self.asked = set()
        self.told = ""  # by the buttons and questions of this step
        self.may_split = False  # once a match has been started with no answer from the server

    def step(self):
        phone = self.dice.choice(self.phones)
        steps = dict(ON_THE_PAD if phone.on_pad else AT_THE_TABLE)
        steps[table_steps.change_signal] *= 1.5 if phone.signal == GOOD else 2
        phone.copy_before = phone.copy
        while not (step := self.dice.choices(list(steps), list(steps.values()))[0])(self, phone):
            pass
        print(f"{phone.name} ({phone.signal}): {step.__name__}")
        if not phone.on_pad and phone.panel.is_visible():
            table_steps.go_through_questions(self, phone)
        self.check(phone)
        for each in self.phones:
            if self.dice.random() < 0.6:
                self.hear(each)

    def check(self, phone):
        self.ledger.told, self.told = self.ledger.told + self.told, ""
        self.ledger.check(self.phones)
        check_shown(phone, phone.sheet)

    def hear(self, phone):
        phone.poll()
        self.check(phone)
        if phone.signal == GOOD:
            check_in_touch(phone, self.client)


@pytest.mark.drill
@pytest.mark.parametrize("seed", SEEDS)
def test_what_must_always_hold(new_phone, group, owner, seed):
    columns, settings = TABLES[seed % len(TABLES)]
    match = start_match(group, new_key(), columns, HouseRules.checked(settings))
    walk = Walk(seed, group, [Phone(name, new_phone(group), match) for name in "AB"], owner)
    for _ in range(STEPS):
        walk.step()
    for phone in walk.phones:
        phone.set_signal(GOOD)
        walk.hear(phone)
    print(walk.ledger.counts, walk.ledger.commands.count, "commands", sorted(walk.asked))
    assert walk.ledger.counts["stored"]

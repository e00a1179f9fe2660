"""The rule in force, and the flags on a sheet."""

from ..rules import Flag, Format, HouseRules, Method
from ..rules.messages import Message, Sentence, joined, term

DIRECTIONS = {Method.WINNER_COLLECTS: term("Highest wins"), Method.OWN_HAND: term("Lowest wins")}
# A word for the row, and a line for the foot of the sheet.
FLAGS = {
    Flag.AFTER_END: (term("not counted"), term("It came after the end. It counts again if the end moves.")),
    Flag.OTHER_METHOD: (
        term("as written"),
        term("It was entered before the switch, and keeps its numbers."),
    ),
    Flag.CANNOT_RESCORE: (
        term("to fill in"),
        term("It scores 0 until someone fills in who went out and who held what."),
    ),
    Flag.MISSING_HAND: (term("hand missing"), term("A hand was not entered, and counts as 0.")),
    Flag.SAT_OUT: (term("sat out"), term("Someone was not dealt in, and their 0 is an advantage.")),
    Flag.OVER_DECK: (term("over the deck"), term("It holds more than the cards in play.")),
}
DEALS = Sentence("deals", "%(count)s deal", "%(count)s deals")

_TO = Sentence("rule_to", "to %(target)s")
_ENDS_AT = Sentence("rule_ends_at", "ends at %(target)s")
_OUT_AT = Sentence("rule_out_at", "out at %(target)s")
_ONE_AND_DONE = Sentence("rule_one_and_done", "one and done")
_OPEN_ENDED = Sentence("rule_open_ended", "open-ended")
_FIRST_OUT = Sentence("rule_first_out", "First out wins")


def ending(rules: HouseRules) -> Message:
    """Such as "to 500"."""
    if rules.format is Format.MATCH:
        return (_ENDS_AT if rules.lowest_wins else _TO)(target=rules.target)
    if rules.format is Format.KNOCKOUT:
        return _OUT_AT(target=rules.target)
    if rules.format is Format.ONE_AND_DONE:
        return _ONE_AND_DONE()
    return DEALS(count=rules.deal_limit) if rules.deal_limit else _OPEN_ENDED()


def direction(rules: HouseRules) -> Message:
    return _FIRST_OUT() if rules.format is Format.ONE_AND_DONE else DIRECTIONS[rules.method]


def rule_in_force(rules: HouseRules) -> Message:
    return joined([direction(rules), ending(rules)], " · ")


def rule_line(rules: HouseRules) -> Message:
    return joined([rules.edition.name, rule_in_force(rules)], " · ")

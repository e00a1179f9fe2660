"""The rules screen, the switch of method and its questions, in words."""

from ..rules import Method, Setting, Value
from ..rules.messages import Message, Sentence

# The boxes that get a tile, by edition, each with a name that fits on one.
TILE_NAMES = {
    "classic": Sentence("tile_classic", "Classic")(),
    "flip": Sentence("tile_flip", "Flip")(),
    "noMercyBoxed": Sentence("tile_no_mercy", "No Mercy")(),
}

SOMEONE = Sentence("answers_someone", "Someone")
MISSED_HAND = Sentence("answers_missed_hand", "%(name)s's missed hand")

SWITCH_TO = {
    Method.WINNER_COLLECTS: Sentence("switch_to_highest", "Want highest to win instead?")(),
    Method.OWN_HAND: Sentence("switch_to_lowest", "Want lowest to win instead?")(),
}
WOULD_SCORE = {
    Method.WINNER_COLLECTS: Sentence("would_collect", "Going out would score everyone's cards.")(),
    Method.OWN_HAND: Sentence("would_score_own", "You would score the cards left in your hand.")(),
}
STAYS_OVER = Sentence("switch_stays_over", "The match stays over: %(result)s.")
REOPENS = Sentence("switch_reopens", "This reopens the match.")
ONLY_SUMS = Sentence(
    "switch_only_sums",
    "%(count)s deal has all hands added together. You can fill it in, or start again.",
    "%(count)s deals have all hands added together. You can fill them in, or start again.",
)
NOBODY_OUT = Sentence(
    "switch_nobody_out",
    "In %(count)s deal nobody is marked as going out. You can fill it in, or start again.",
    "In %(count)s deals nobody is marked as going out. You can fill them in, or start again.",
)

_SET_TO = Sentence("rules_set_to", "%(rule)s: %(value)s")


def set_to(setting: Setting, value: Value) -> Message:
    """Such as "Wild value: 100"."""
    return _SET_TO(rule=setting.label, value=setting.show(value))

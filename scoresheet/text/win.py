"""The win and the story of a match. Who won, and why, is in `results`."""

from collections.abc import Mapping

from ..rules import Format, HouseRules
from ..rules.highlights import Feat, Highlight
from ..rules.messages import Message, Sentence, term
from .names import isolated

FEATS = {
    Feat.COMEBACK: Sentence("feat_comeback", "Comeback")(),
    Feat.MARGIN: Sentence("feat_margin", "Won by")(),
    Feat.HAUL: Sentence("feat_haul", "Biggest haul")(),
    Feat.WORST_HAND: Sentence("feat_worst_hand", "Worst hand")(),
    Feat.STREAK: Sentence("feat_streak", "Hot streak")(),
    Feat.DEALS_WON: Sentence("feat_deals_won", "Went out most")(),
    Feat.FIRST_KNOCKED_OUT: Sentence("feat_first_knocked_out", "Knocked out first")(),
    Feat.LEAD_CHANGES: Sentence("feat_lead_changes", "Lead changes")(),
}
_NAMES_AND_POINTS = Sentence("win_names_and_points", "%(names)s, %(count)s")
_AMOUNTS = {
    Feat.COMEBACK: Sentence("win_comeback", "From %(count)s behind"),
    Feat.MARGIN: Sentence("win_margin", "%(count)s point", "%(count)s points"),
    Feat.HAUL: _NAMES_AND_POINTS,
    Feat.WORST_HAND: _NAMES_AND_POINTS,
    Feat.STREAK: Sentence("win_streak", "%(names)s, %(count)s in a row", "%(names)s, %(count)s in a row"),
    Feat.DEALS_WON: Sentence("win_deals_won", "%(names)s, %(count)s time", "%(names)s, %(count)s times"),
    Feat.FIRST_KNOCKED_OUT: Sentence("win_first_knocked_out", "%(names)s, deal %(count)s"),
    Feat.LEAD_CHANGES: Sentence("win_lead_changes", "%(count)s change", "%(count)s changes"),
}
PLAYING_TIME = Sentence("win_playing_time", "Playing time")()
MINUTES = Sentence("win_minutes", "%(count)s minute", "%(count)s minutes")

BIGGEST_DEAL = term("Biggest deal")
ONLY_LEADER = Sentence("story_only_leader", "None. Only %(name)s ever led alone.")
LEAD_CHANGED = Sentence(
    "story_lead_changed",
    "%(count)s change. %(name)s went ahead in deal %(number)s.",
    "%(count)s changes. %(name)s went ahead in deal %(number)s.",
)
POINTS_IN_DEAL = Sentence(
    "story_points_in_deal", "%(count)s point in deal %(number)s.", "%(count)s points in deal %(number)s."
)
POINTS_ON_GOING_OUT = Sentence(
    "story_points_on_going_out",
    "%(count)s point in deal %(number)s, when %(name)s went out.",
    "%(count)s points in deal %(number)s, when %(name)s went out.",
)
HELD_BY = Sentence(
    "story_held_by", "%(count)s point, held by %(names)s.", "%(count)s points, held by %(names)s."
)
FINAL_SCORES_ONLY = Sentence("win_final_scores_only", "final scores only")()
UNTITLED = term("UNO")
TITLED = Sentence("story_titled", "%(title)s: %(result)s")
PLACED = Sentence("story_placed", "%(rank)s. %(name)s")
PLACED_WITH_TOTAL = Sentence("story_placed_with_total", "%(rank)s. %(name)s: %(total)s")
DEALS_PLAYED = Sentence("win_deals_played", "Deals played")()

_OUT_AT = Sentence("chart_out_at", "Out at %(target)s")
_ENDS_AT = Sentence("chart_ends_at", "Ends at %(target)s")
_TARGET = Sentence("chart_target", "Target %(target)s")


def fact(highlight: Highlight, names: Mapping[int, str]) -> tuple[Message, Message]:
    """A label and a few words, such as "Biggest haul" and "Anna, 175"."""
    who = [isolated(names[seat]) for seat in highlight.seats]
    return FEATS[highlight.feat], _AMOUNTS[highlight.feat](names=who, count=highlight.amount)


def finish_line(rules: HouseRules) -> Message:
    """The label of the target in the race chart."""
    sentence = _OUT_AT if rules.format is Format.KNOCKOUT else _ENDS_AT if rules.lowest_wins else _TARGET
    return sentence(target=rules.target)

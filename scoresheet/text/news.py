"""What a change did to the standings, for each kind of news that `services.news` finds."""

from collections.abc import Iterable

from ..events import Event
from ..rules.messages import Message, Sentence, joined
from .adjustments import FLOOR, LANDS, why_uncounted
from .names import isolated, subject
from .results import names_win

DEALS_NEXT = Sentence("deals_next", "%(names)s deals next.", "%(names)s deal next.")

ABOUT_PLAYERS = {
    "knocked_out": Sentence("news_knocked_out", "%(names)s is knocked out.", "%(names)s are knocked out."),
    "back_in": Sentence(
        "news_back_in",
        "%(names)s is back in: tap the missed deals to fill them in.",
        "%(names)s are back in: tap the missed deals to fill them in.",
    ),
    "lead_taken": Sentence("news_lead_taken", "%(names)s takes the lead.", "%(names)s take the lead."),
    "lead_shared": Sentence("news_lead_shared", "%(names)s share the lead."),
    "deals_next": DEALS_NEXT,
    "target_reached": Sentence(
        "news_target_reached",
        "%(names)s has reached %(target)s, which counts after the next deal.",
        "%(names)s have reached %(target)s, which counts after the next deal.",
    ),
    "landed": LANDS,
    "landed_earlier": Sentence(
        "news_landed_earlier",
        "In deal %(number)s, %(names)s lands on %(target)s and goes back to %(back_to)s.",
        "In deal %(number)s, %(names)s land on %(target)s and go back to %(back_to)s.",
    ),
    "not_landed": Sentence(
        "news_not_landed",
        "In deal %(number)s, %(names)s no longer goes back to %(back_to)s.",
        "In deal %(number)s, %(names)s no longer go back to %(back_to)s.",
    ),
}
# A notice has few lines, so long names come after what happened.
_MOST_LETTERS_FIRST = 16
_NAMES_LAST = {
    "total_moved": Sentence("news_total_moved_names_last", "%(old)s → %(new)s for %(names)s."),
    "landed": Sentence("news_landed_names_last", "Landed on %(target)s, back to %(back_to)s: %(names)s."),
    "landed_earlier": Sentence(
        "news_landed_earlier_names_last",
        "Landed on %(target)s in deal %(number)s, back to %(back_to)s: %(names)s.",
    ),
    "not_landed": Sentence(
        "news_not_landed_names_last", "No longer back to %(back_to)s in deal %(number)s: %(names)s."
    ),
}
ABOUT_WINNERS = {
    "ended": Sentence("news_ended", "The match has ended: %(result)s."),
    "new_winner": Sentence("news_new_winner", "Now %(result)s."),
    "would_win": Sentence("news_would_win", "If the match ends before another deal, %(result)s."),
}
OTHERS = {
    "knockout_ended": Sentence("news_knockout_ended", "This is now a plain match."),
    "reopened": Sentence("news_reopened", "The match has reopened."),
    "uncounted": Sentence(
        "news_uncounted",
        "%(count)s deal came after the end and no longer counts.",
        "%(count)s deals came after the end and no longer count.",
    ),
    "recounted": Sentence("news_recounted", "%(count)s deal counts again.", "%(count)s deals count again."),
    "unpriced": Sentence(
        "news_unpriced",
        "%(count)s deal was typed as a number, so it stays as it was.",
        "%(count)s deals were typed as numbers, so they stay as they were.",
    ),
    "over_deck": Sentence(
        "news_over_deck",
        "Deal %(numbers)s holds more than the cards in play.",
        "Deals %(numbers)s hold more than the cards in play.",
    ),
    "unscored": Sentence("news_unscored", "It scores 0 until the hands are filled in."),
    "unusual": Sentence("news_unusual", "That deal is far above the usual 0 to 200."),
    "floored": FLOOR,
    "adjustments_uncounted": Sentence(
        "news_adjustments_uncounted",
        "%(count)s penalty or bonus no longer counts.",
        "%(count)s penalties or bonuses no longer count.",
    ),
    "adjustments_recounted": Sentence(
        "news_adjustments_recounted",
        "%(count)s penalty or bonus now counts.",
        "%(count)s penalties or bonuses now count.",
    ),
}
_TOTAL_MOVED = Sentence("news_total_moved", "%(name)s %(old)s → %(new)s.")
KINDS = frozenset({*ABOUT_PLAYERS, *ABOUT_WINNERS, *OTHERS, "total_moved", "not_counted"})


def news_line(news: Iterable[Event]) -> Message:
    return joined(map(_sentence, news))


def _sentence(item: Event) -> Message:
    names = item.get("names") or [item.get("name", "")]
    if item["kind"] in _NAMES_LAST and len("".join(names)) > _MOST_LETTERS_FIRST:
        return _NAMES_LAST[item["kind"]](**item | subject(names))
    if sentence := ABOUT_PLAYERS.get(item["kind"]):
        return sentence(**item | subject(item["names"]))
    if item["kind"] == "total_moved":
        return _TOTAL_MOVED(name=isolated(item["name"]), old=item["old"], new=item["new"])
    if item["kind"] == "not_counted":
        return why_uncounted(item["why"], item["name"])
    if sentence := ABOUT_WINNERS.get(item["kind"]):
        return sentence(result=names_win(item["names"]))
    return OTHERS[item["kind"]](**item)

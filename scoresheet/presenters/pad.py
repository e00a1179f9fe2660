"""What the pad is told. It adds up these prices and foretells a win; the server decides."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..models import Change, Match
from ..rules import Deal, Refused, Row, seating
from ..rules.deals import worths
from ..scoring import Scored
from ..services.faces import seat_faces
from ..services.foretelling import AskWinner
from ..services.marks import deal_mark, rules_mark, stored_mark
from ..services.members import members_by_seat
from ..text import say
from ..text.deals import deal_in_brief
from .copied_changes import step
from .labels import card_labels


def table_state(
    match: Match, scored: Scored, short: Mapping[int, str], latest: Change | None
) -> dict[str, Any]:
    sheet, rules, totals = scored.sheet, scored.sheet.rules, scored.outcome.totals
    faces, members = seat_faces(match), _team_sizes(match, match.uid, tuple(sheet.names.items()))
    dealt = frozenset[int]().union(*(deal.dealt_in for deal in sheet.deals))
    knocked_out = scored.outcome.knocked_out
    labels = card_labels(rules.own_cards)
    just_saved = latest if latest and sheet.last_key in latest.after.get("deals", ()) else None
    return {
        "revision": match.revision,
        "version": match.version,
        "step": step(latest),
        "deals": len(sheet.deals),
        "last": sheet.last_key,
        "lastWords": say(deal_in_brief(sheet.deals[-1], sheet)) if sheet.deals else "",
        "lastWasTotal": bool(sheet.deals) and _is_one_typed_total(sheet.deals[-1]),
        "lastAt": int(just_saved.made_at.timestamp() * 1000) if just_saved else 0,
        "over": scored.over,
        "winners": sorted(scored.winner_ids),
        "dealLimit": rules.deal_limit,
        "rules": rules_mark(rules),
        "method": rules.method,
        "rescoring": rules.rescore,
        "unusual": seating.unusual_above(len(scored.playing)),
        "format": rules.format,
        "target": rules.target,
        "mercy": rules.mercy_bonus if rules.edition.has_mercy else None,
        "sides": rules.edition.sides,
        "cards": [
            {
                "key": key,
                "name": say(card.name),
                "face": labels.get(key) or say(card.face),
                "price": rules.prices[key],
                "side": card.side,
            }
            for key, card in rules.cards.items()
        ],
        "seats": [
            {
                "id": seat.id,
                "name": seat.name,
                "short": short.get(seat.id),
                "colour": faces[seat.id].css,
                "mark": faces[seat.id].mark,
                "pair": faces[seat.id].is_pair,
                "total": totals[seat.id],
                "playing": seat in scored.playing,
                "resting": seat.id in scored.sitting_out,
                "left": seat.left,
                "fallen": seat.id in knocked_out,
                "staysOut": seat.stayed_out,
                "dealt": seat.id in dealt,
                "members": members.get(seat.id, 1),
            }
            for seat in sheet.seats
        ],
    }


def _is_one_typed_total(deal: Deal) -> bool:
    return deal.out is not None and isinstance(deal.entries.get(deal.out), int)


# Whoever joins or leaves a team changes its name too.
@lru_cache(maxsize=512)
def _team_sizes(match: Match, uid: str, names: tuple[tuple[int, str], ...]) -> dict[int, int]:
    return {seat: len(people) for seat, people in members_by_seat([match]).items()}


def deal_state(row: Row) -> dict[str, Any]:
    deal = row.deal
    return {
        "key": deal.key,
        "number": row.number,
        "seen": deal_mark(deal),
        "method": deal.method,
        "out": deal.out,
        "dealtIn": sorted(deal.dealt_in),
        "entries": deal.entries,
        "flags": row.flags,
    }


def refusal_state(refusal: Refused, match: Match, scored: Scored, key: str) -> dict[str, Any]:
    """`key` is that of the deal that was refused."""
    sheet, row = scored.sheet, scored.row(key)
    arrived = getattr(refusal, "arrived", ())
    return {
        "message": say(refusal),
        "code": refusal.code,
        "kind": getattr(refusal, "kind", "input"),
        "seat": refusal.seat,
        "last": sheet.last_key,
        "arrived": [[deal.out, sum(worths(deal, sheet.rules).values())] for deal in arrived],
        "first": arrived[0].key if arrived else "",
        "same": getattr(refusal, "same", ""),
        "winners": sorted(refusal.after.winner_ids) if isinstance(refusal, AskWinner) else None,
        "stored": deal_state(row) if row else None,
        "seen": stored_mark(row),
        "version": match.version,
    }

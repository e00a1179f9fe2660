"""What playing each card does. A card of a new edition can bring its own words instead: `Card.effect`."""

from django.utils.translation import gettext, gettext_noop

from ..rules import Card
from . import say

_EFFECTS = {
    "skip": gettext_noop("The next player misses their turn."),
    "reverse": gettext_noop("Play changes direction. With two players it is a Skip."),
    "drawOne": gettext_noop("The next player draws one and misses their turn."),
    "drawTwo": gettext_noop("The next player draws two and misses their turn."),
    "drawFour": gettext_noop("The next player draws four and misses their turn."),
    "drawFive": gettext_noop("The next player draws five and misses their turn."),
    "flip": gettext_noop("Every card is turned over: the hands and both piles."),
    "skipEveryone": gettext_noop("Everyone else misses their turn, so you play again."),
    "reverseDrawTwo": gettext_noop(
        "Does both. Play changes direction. The next player draws two and misses their turn."
    ),
    "discardAll": gettext_noop("Put down all your other cards of its colour along with it."),
    "wild": gettext_noop("Goes on any card. Name the colour that comes next."),
    "wildDrawTwo": gettext_noop("Name a colour. The next player draws two and misses their turn."),
    "wildDrawFour": gettext_noop("Name a colour. The next player draws four and misses their turn."),
    "wildDrawSix": gettext_noop("Name a colour. The next player draws six and misses their turn."),
    "wildDrawTen": gettext_noop("Name a colour. The next player draws ten and misses their turn."),
    "wildDrawColor": gettext_noop(
        "Name a colour. The next player draws until that colour comes, and misses their turn."
    ),
    "wildReverseDrawFour": gettext_noop(
        "Name a colour. Play changes direction. The next player draws four and misses their turn. "
        "With two players you draw the four yourself, unless you stack."
    ),
    "wildColorRoulette": gettext_noop(
        "The next player names a colour, draws until it comes, and misses their turn. "
        "A Wild does not count as the colour."
    ),
    "wildShuffleHands": gettext_noop(
        "Shuffle all hands together and deal them out again, from your left. Name a colour. "
        "Some boxes have Wild Swap Hands instead, at the same price: swap hands with anyone."
    ),
    "wildCustom": gettext_noop("A Wild with a rule of your own written on it. Agree on it before you start."),
}


def effect(card: Card) -> str:
    if card.effect:
        return say(card.effect)
    return gettext(_EFFECTS[card.key]) if card.key in _EFFECTS else ""

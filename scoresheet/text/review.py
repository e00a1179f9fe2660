"""History, the leaderboard and people, in words."""

from collections.abc import Sequence

from ..rules.messages import Message, Sentence, all_of, term
from .names import isolated

# The history's filter.
ANYONE = Sentence("review_anyone", "Anyone")
ANY_BOX = Sentence("review_any_box", "Any box")
ANY_STATE = Sentence("review_any_state", "All matches")
NOT_A_CHOICE = Sentence("review_not_a_choice", "That is not one of the choices. Pick another.")
NOT_A_DAY = Sentence("review_not_a_day", "Give a day, such as 2025-12-24.")
SHORT_YEAR = Sentence("review_short_year", "Give the year in full, such as 2025.")
DAYS_REVERSED = Sentence("review_days_reversed", "This day is before the first.")
SINCE = Sentence("review_since", "From %(day)s")
UNTIL = Sentence("review_until", "Up to %(day)s")

# A match's details.
NOT_A_MOMENT = Sentence("review_not_a_moment", "Give a date and a time, such as 2025-12-24 19:30.")
NOT_TEXT = Sentence("review_not_text", "This holds a character that cannot be shown.")
LONG_TITLE = Sentence(
    "review_long_title", "A title can have up to %(longest)s characters, and this has %(length)s."
)
LONG_NOTE = Sentence(
    "review_long_note", "A note can have up to %(longest)s characters, and this has %(length)s."
)

# Editing a person.
CHOOSE_WHO = Sentence("review_choose_who", "Choose who to merge.")
CHOOSE_A_FACE = Sentence("review_choose_a_face", "Choose one of the colours and one of the pictures.")
PICTURE_TAKEN = Sentence("review_picture_taken", "%(name)s already has %(emoji)s. Pick another picture.")
NO_ACTION = Sentence("review_no_action", "This form does not say what to do. Reload the page and try again.")
# By the form's action.
DONE = {
    "rename": term("Renamed in every match."),
    "save": term("Saved. Every match shows this name and face."),
    "merge": term("Merged. These numbers now cover both names."),
    "hide": term("No longer offered for a new match."),
    "show": term("Offered for a new match again."),
}
# In the order of `faces.COLOURS`.
COLOURS = (
    term("Red"),
    term("Blue"),
    term("Green"),
    term("Gold"),
    term("Purple"),
    term("Orange"),
    term("Teal"),
    term("Pink"),
    term("Lime"),
    term("Slate"),
    term("Sky blue"),
    term("Magenta"),
    term("Brown"),
    term("Mint"),
    term("Lilac"),
    term("Cherry"),
    term("Olive"),
    term("Navy"),
    term("Peach"),
    term("Grey"),
)

# The story: what moved a total with no deal.
SIDE_LINES = {
    "penalty": Sentence("side_penalty", "Penalty")(),
    "bonus": Sentence("side_bonus", "Bonus")(),
    "landing": Sentence("side_landing", "Landing")(),
}
MORE_LANDINGS = Sentence(
    "review_more_landings", "There was %(count)s more landing.", "There were %(count)s more landings."
)
WAS_GIVEN = Sentence("review_was_given", "It was %(points)s.")
GIVEN = {"penalty": term("Penalties"), "bonus": term("Bonuses")}
GIVEN_TO = Sentence("review_given_to", "%(count)s point for %(name)s", "%(count)s points for %(name)s")

# The leaderboard.
WON_OF = Sentence("review_won_of", "Won %(wins)s of %(matches)s")
LONGEST_STREAK = term("Longest streak")
BIGGEST_HAUL = term("Biggest haul")
WORST_HAND = term("Worst hand")
HELD_WINS = Sentence("review_held_wins", "%(names)s, %(count)s win", "%(names)s, %(count)s wins")
HELD_POINTS = Sentence("review_held_points", "%(names)s, %(count)s point", "%(names)s, %(count)s points")
_AND_OTHERS = Sentence("review_and_others", "%(name)s and %(count)s other", "%(name)s and %(count)s others")


def holders(names: Sequence[str]) -> Message:
    """Short enough for one line, however many share a record."""
    if len(names) > 2:
        return _AND_OTHERS(name=isolated(names[0]), count=len(names) - 1)
    return all_of(map(isolated, names))

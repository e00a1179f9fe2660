"""The labels and notes of an import's preview."""

from ...rules.messages import Sentence, term

TAB = term("Spreadsheet tab")
ENCODING = term("Alphabet (the file’s encoding)")
THE_NUMBERS_ARE = term("The numbers are")
A_BLANK_MEANS = term("An empty cell means")
AS_EACH_LOOKS = term("As each match looks")
TITLE = term("Title")
PLAYED_ON = term("Played on")
TODAY = term("Today")
TODAY_UNLESS_GIVEN = term("Today, unless you give a day.")
ROWS = term("Rows")
MATCHES = term("Matches")
FINAL_SCORES_ONLY = term("final scores only")
IN_THE_BIN = term("in the bin")
ALREADY_HERE = term("already here")
SPAN = Sentence("span_of_numbers", "%(first)s to %(last)s")
FLAGGED = Sentence("deals_flagged", "Deal %(deals)s, %(flag)s.", "Deals %(deals)s, %(flag)s.")

CHECK_TWO_PLAYERS = Sentence(
    "reason_two_players", "With two players, check who gets the points: a sheet looks the same either way."
)
SEVERAL_SCORE = Sentence(
    "reason_own_hands", "Several players score in most rows, so each scores the cards left in their hand."
)
PLAYS_ON = Sentence("reason_open_ended", "Play goes on past %(target)s, so the match is open-ended.")

# What a row is, by `Role`, and what a column is, by the value that its select posts.
ROW_IS = Sentence("label_row_is", "Row %(row)s is")
COLUMN_IS = Sentence("label_column_is", "Column %(letter)s is")
ROLES = {
    "deal": term("Deal"),
    "first": term("New match"),
    "total": term("Totals"),
    "start": term("Starting scores"),
    "names": term("Names"),
    "caption": term("Heading"),
    "out": term("Left out"),
}
KINDS = {
    "player": term("Player"),
    "out": term("Left out"),
    "deal": term("Deal"),
    "game": term("Game"),
    "date": term("Date"),
    "total": term("Total"),
    "winner": term("Winner"),
    "note": term("Note"),
}
PENALTIES = Sentence("preview_penalties", "%(count)s penalty", "%(count)s penalties")
BONUSES = Sentence("preview_bonuses", "%(count)s bonus", "%(count)s bonuses")
DEAL_MARK = Sentence("label_deal", "Deal %(number)s")
PLAYERS_CELL = Sentence("label_players_cell", "Row %(row)s, %(name)s")
# Translators: stands in an empty cell of someone who was not dealt in.
AWAY = Sentence("cell_away", "away")
# Translators: stands in an empty cell among running totals, where the total stays the same.
SAME = Sentence("cell_same", "same")

NEW_PERSON = Sentence("person_new", "new here")
TEAM = Sentence("seat_is_team", "a team")
KNOWN_AS = Sentence("person_known_as", "known as %(known)s")
NEW_MEMBER = Sentence("member_new", "%(name)s is new here")

MEMBER_KNOWN_AS = Sentence("member_known_as", "%(name)s is known as %(known)s")


REPLACES_ONE = Sentence("ask_replaces", "Does this replace a match that you have?")
MATCH_REPLACES_ONE = Sentence("ask_match_replaces", "Does match %(number)s replace one that you have?")
OTHER_VERSION = Sentence(
    "why_other_version", "This is another version of a match that is already here, with other scores."
)
SAME_PEOPLE = Sentence("why_same_people", "You have a match of the same people that may be this one.")
REPLACE_IT = Sentence("answer_replace", "Replace it")
GOES_TO_BIN = Sentence("gives_replaced", "%(match)s: %(totals)s. That one goes to the bin.")
ADD_IT = Sentence("answer_add", "Add this as a separate match")
BOTH_COUNT = Sentence("gives_both", "Both count.")

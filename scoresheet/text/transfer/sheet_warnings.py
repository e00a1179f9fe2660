"""What to check on a sheet that was read."""

from ...rules.messages import Sentence, term

# By the name of the `Kind` that the column's heading suggests.
READ_AS_PLAYER = {
    "DEAL": term("This is read as a player, not as deal numbers."),
    "DATE": term("This is read as a player, not as dates."),
    "TIME": term("This is read as a player, not as times."),
    "NOTE": term("This is read as a player, not as notes."),
    "TOTAL": term("This is read as a player, not as totals."),
}
NUMBERS_LEFT_OUT = {
    "DATE": term("This holds numbers, but is left out as dates."),
    "NOTE": term("This holds numbers, but is left out as notes."),
    "OUT": term("This holds numbers, but is left out as who went out."),
    "START": term("This holds numbers, but is left out as starting scores."),
    "SUMMARY": term("This holds numbers, but is left out as a summary."),
    "UNIT": term("This holds numbers, but is left out as units."),
    "OTHER": term("This holds numbers, but is left out as other details."),
}
NO_PLAYER = Sentence("column_is_no_player", "This holds numbers, but is left out as no player.")
READ_AS_DATES = Sentence("column_of_dates", "This is left out as dates.")
READ_AS_DEAL_NUMBERS = Sentence("column_counts", "This counts 1, 2, 3, so it is left out as deal numbers.")
READ_AS_ZEROS = Sentence(
    "column_is_empty", "This is empty, and is read as a player who scored 0 in every deal."
)
READ_AS_NOTES = Sentence("column_of_notes", "This holds no scores, so it is read as notes.")

ABOVE_THE_NAMES = Sentence("above_the_names", "Row %(row)s is above the names, so %(text)s is left out.")
NO_DEAL = Sentence("row_is_no_deal", "Row %(row)s is no deal, so %(text)s is left out.")
COUNTED_AS_DEAL = Sentence("counted_as_deal", "Row %(row)s says %(word)s, and is counted as a deal.")
NO_DEAL_NUMBER = Sentence("no_deal_number", "Row %(row)s has no deal number, and is counted as a deal.")
READ_AS_TOTAL = Sentence(
    "read_as_total", "Row %(row)s adds up the rows above it, so it is read as their total."
)
READ_AS_TOTALS = Sentence(
    "read_as_totals",
    "Row %(row)s and %(count)s more add up the rows above, so they are read as totals.",
    "Row %(row)s and %(count)s more add up the rows above, so they are read as totals.",
)
MATCH_GOES_ON = Sentence("date_changes", "The date changes at row %(row)s, and the same match goes on.")

WRONG_TOTAL = Sentence("wrong_total", "The sheet says %(stated)s, but the deals add up to %(total)s.")
WRONG_SUM = Sentence("wrong_sum", "The sheet says %(stated)s, but the scores add up to %(total)s.")
OUT_OF_ORDER = Sentence(
    "deals_out_of_order", "Deal %(deal)s follows deal %(before)s. Rows count from top to bottom."
)
NUMBER_REPEATS = Sentence(
    "deal_number_repeats", "This number repeats. Every row counts as a deal of one match."
)
MORE_LIKE_THESE = Sentence("more_like_these", "There are more like these.")

ROW_DISAGREES = Sentence("row_disagrees", "Row %(row)s says that %(name)s won, but its scores do not.")
SCORES_DISAGREE = Sentence("scores_disagree", "Row %(row)s says that %(name)s won, but the scores do not.")
WRONG_OUT = Sentence("row_names_wrong_out", "Row %(row)s says that %(name)s went out, but its scores do not.")
NOBODY_ON_ZERO = Sentence("nobody_on_zero", "Nobody goes out on 0 in row %(row)s. Check who gets the points.")
ODD_ROW = Sentence(
    "row_as_written",
    "In row %(row)s, several players score or none does. Such a row counts as it is written.",
)
ODD_ROWS = Sentence(
    "rows_as_written",
    "In row %(row)s and %(count)s more, several players score or none does. "
    "Such a row counts as it is written.",
    "In row %(row)s and %(count)s more, several players score or none does. "
    "Such a row counts as it is written.",
)
LABEL_COUNTS = Sentence(
    "label_counts", "This says %(stated)s, but its label says %(points)s. The label is what counts."
)

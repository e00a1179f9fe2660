"""What a sheet leaves open, and the answers. The keys are the values of `transfer`'s choices."""

from ...rules.messages import Sentence, term

NEW_PLAYERS = Sentence("ask_new_players", "Are these new players?")
NO_KNOWN_NAME = Sentence("why_new_players", "%(text)s, in row %(row)s, has none of the names above it.")
NEW_PLAYERS_ANSWERS = {"yes": term("Yes, they start a new match"), "no": term("No, it is just a remark")}

IS_PLAYER = Sentence("ask_is_player", "Is %(heading)s a player?")
ALWAYS_SCORES = Sentence(
    "why_is_player", "That column has a number in every deal, and the others only when they win."
)
IS_PLAYER_ANSWERS = {"yes": term("Yes, a player"), "no": term("No, leave it out")}

IS_TOTAL = Sentence("ask_is_total", "Is this a total?", "Are these totals?")
LOOKS_LIKE_SUM = Sentence(
    "why_is_total",
    "The numbers in row %(rows)s look like the sum of the deals above.",
    "The numbers in rows %(rows)s look like the sum of the deals above.",
)
IS_TOTAL_ANSWERS = {"yes": term("Yes, do not count it again"), "no": term("No, count it as a deal")}

WHAT_IS_ROW = Sentence("ask_odd_row", "What is row %(row)s?")
HAS_A_WORD = Sentence("why_odd_row", "It says %(word)s where the other rows have a number or a date.")
WHAT_IS_ROW_ANSWERS = {"deal": term("A deal"), "total": term("A total"), "out": term("Neither, leave it out")}

WHAT_NUMBERS = Sentence("ask_numbers", "What are the numbers?")
SELDOM_FALL = Sentence("why_running", "A player’s numbers seldom go down, so they may be totals so far.")
MAY_BE_MATCHES = Sentence("why_final", "Each row could be a whole match.")
NUMBERS = {
    "deal": term("Points for each deal"),
    "running": term("Running totals"),
    "final": term("Final scores, one match in each row"),
}

NEW_MATCH_HERE = Sentence("ask_split", "Does a new match start here?")
GAME_REPEATS = Sentence("why_game_repeats", "This number repeats, so it may count matches.")
SIGNS = {
    "game": Sentence("sign_game", "The game changes at row %(rows)s.", "The game changes at rows %(rows)s."),
    "restart": Sentence(
        "sign_restart",
        "The deal numbers seem to start again at row %(rows)s.",
        "The deal numbers seem to start again at rows %(rows)s.",
    ),
    "start": Sentence(
        "sign_start",
        "There are new starting scores above row %(rows)s.",
        "There are new starting scores above rows %(rows)s.",
    ),
    "date": Sentence("sign_date", "The date changes at row %(rows)s.", "The date changes at rows %(rows)s."),
    "label": Sentence(
        "sign_label",
        "The words beside the scores change at row %(rows)s.",
        "The words beside the scores change at rows %(rows)s.",
    ),
    "caption": Sentence(
        "sign_caption", "There is a heading above row %(rows)s.", "There is a heading above rows %(rows)s."
    ),
    "total": Sentence(
        "sign_total",
        "Play goes on after a total, at row %(rows)s.",
        "Play goes on after a total, at rows %(rows)s.",
    ),
    "fall": Sentence("sign_fall", "The totals drop at row %(rows)s.", "The totals drop at rows %(rows)s."),
    "win": Sentence(
        "sign_win", "Someone has won just above row %(rows)s.", "Someone has won just above rows %(rows)s."
    ),
    "gap": Sentence(
        "sign_gap", "There is an empty row above row %(rows)s.", "There is an empty row above rows %(rows)s."
    ),
}
ONE_SPLIT_ANSWERS = {
    "all": term("Yes, a new match"),
    "sure": term("Only some of the time"),
    "none": term("No, the same match goes on"),
}
SPLIT_ANSWERS = {**ONE_SPLIT_ANSWERS, "all": term("Yes, a new match each time")}

WHAT_IS_BLANK = Sentence("ask_blanks", "What does an empty cell mean?")
MAY_BE_AWAY = Sentence(
    "why_away",
    "%(name)s may have been away for row %(rows)s.",
    "%(name)s may have been away for rows %(rows)s.",
)
OTHERS_TOO = Sentence("why_others_away", "So may others.")
BLANKS = {
    "zero": term("No points"),
    "absent": term("Not dealt in, every time"),
    "mixed": term("Away for some deals, no points in the others"),
}

WHO_WINS = Sentence("ask_who_wins", "Who wins?")
OTHER_WINNER = Sentence(
    "why_other_winner", "Row %(row)s says that %(name)s won, but the numbers suggest someone else."
)
ONLY_FINAL_SCORES = Sentence(
    "why_final_scores",
    "Each row holds a match’s final scores, which do not show whether high or low is best.",
)
NO_ZEROS = Sentence(
    "why_no_zeros", "Some rows have nobody on 0, so the numbers do not show whether high or low is best."
)


JOINED_LATE = Sentence(
    "ask_late", "%(names)s joined late. Where do they start?", "%(names)s joined late. Where do they start?"
)
HEAD_START = Sentence("why_late", "The lowest total wins, so starting on 0 is a head start.")
LEVEL_ON = Sentence("answer_level_on", "On %(score)s, level with last place")
LATE_ANSWERS = {"yes": term("Level with last place"), "no": term("On 0")}

LEFT_EARLY = Sentence(
    "ask_left", "Did %(names)s leave before the end?", "Did %(names)s leave before the end?"
)
MISSED_LAST_DEAL = Sentence("why_left", "They missed the last deal, and the lowest total wins.")
LEFT_ANSWERS = {"yes": term("Yes, so someone who stayed wins"), "no": term("No, their total stands")}

WHICH_DAY = Sentence("ask_day", "Which day was it?")
EITHER_DAY = Sentence("why_day", "The sheet’s date may be %(days)s.")

# What an answer would give.
NEEDS_CORRECTION = Sentence("gives_refusal", "Needs a correction.")
SO_MANY_MATCHES = Sentence("gives_matches", "%(count)s match.", "%(count)s matches.")

"""The refusals of the `score` command. It prints them as they read here, whatever the language."""

from ...rules.messages import Sentence

SAY_WHICH = Sentence("score_say_which", "Say which with %(options)s.")
CHOOSE_A_TAB = Sentence("score_choose_tab", "The tabs %(tabs)s hold scores. Choose one with --tab.")
UNKNOWN_ANSWER = Sentence("score_unknown_answer", "--answer: %(answer)s is no choice about a sheet.")
NO_ASSIGNMENT = Sentence("score_no_assignment", "Write KEY=VALUE, such as targetScore=300, not %(text)s.")
MAY_BE_RUNNING = Sentence(
    "score_may_be_running",
    "Rows %(first)s to %(last)s: No column ever falls, so these may be running totals.",
)

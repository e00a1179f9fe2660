"""What is said of commands that waited on a phone."""

from ..rules.messages import Sentence

NO_COMMAND = Sentence("no_command", "This change cannot be read: it does not say what to do.")
UNREADABLE = Sentence(
    "unreadable_command", "This change cannot be read: its part %(part)s is not as expected."
)
CLASH = Sentence("clash", "Another phone changed the same thing.")
GIVEN_TWICE = Sentence("given_twice", "Another phone gave the same. Add it again?")
NEW_QUESTIONS = Sentence(
    "new_questions",
    "Another phone changed the match meanwhile. If you go on, the numbers stay as written, "
    "latecomers get a fair start, and whoever is out stays out.",
)
OTHER_START = Sentence(
    "other_start", "Another phone has added %(name)s too, with a different starting score."
)
SHOWED = Sentence("phone_showed", "It showed: %(result)s.")
SHOWED_NO_WINNER = Sentence("phone_showed_no_winner", "It showed no winner.")
EARLIER_CHANGES = Sentence(
    "earlier_changes", "%(count)s earlier change, and then:", "%(count)s earlier changes, and then:"
)
OTHER_REMATCH = Sentence("other_rematch", "Another phone has played a rematch too.")
SAME_DEAL = Sentence("same_deal", "The one in the file is the same.")
TAKES_BACK = Sentence("takes_back", "Adding it plays on, and takes back the result: %(result)s.")
YOUR_REMATCH = Sentence("your_rematch", "A rematch with %(names)s.")
THEIR_REMATCH = Sentence(
    "their_rematch", "A rematch with %(count)s deal so far.", "A rematch with %(count)s deals so far."
)

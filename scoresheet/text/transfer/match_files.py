"""What can be wrong with a match file or a household file."""

from ...rules.messages import Sentence, term

NOT_JSON = Sentence("not_json", "This is not JSON.")
# By what Python's parser says, which is always English.
JSON_FAULTS = {
    "Expecting value": term("Expecting value."),
    "Expecting ',' delimiter": term("Expecting ',' delimiter."),
    "Expecting ':' delimiter": term("Expecting ':' delimiter."),
    "Expecting property name enclosed in double quotes": term(
        "Expecting property name enclosed in double quotes."
    ),
    "Illegal trailing comma before end of object": term("Illegal trailing comma before end of object."),
    "Illegal trailing comma before end of array": term("Illegal trailing comma before end of array."),
    "Unterminated string": term("Unterminated string."),
    "Invalid control character": term("Invalid control character."),
    "Invalid \\escape": term("Invalid \\escape."),
    "Invalid \\uXXXX escape": term("Invalid \\uXXXX escape."),
    "Extra data": term("Extra data."),
}
NUMBER_TOO_LONG = Sentence("number_too_long", "A number is too long.")
NOT_FINITE = Sentence("not_finite", "%(number)s is not a number that JSON allows.")
TOO_DEEP = Sentence("nested_too_deep", "This is nested deeper than the %(most)s levels that Cardzo uses.")
KEY_TWICE = Sentence("key_twice", "The key %(key)s is there twice.")
NOT_TEXT = Sentence("not_text", "%(text)s holds a character that is not text.")

MISSING_KEY = Sentence("missing_key", "The key %(key)s is missing.")
MISSPELLED_KEY = Sentence("misspelled_key", "There is no key %(key)s. Did you mean %(meant)s?")
# Translators: what a file has in place of the value that was expected.
A_LIST = Sentence("found_list", "a list")
# Translators: what a file has in place of the value that was expected.
AN_OBJECT = Sentence("found_object", "an object")
EXPECTED = Sentence("expected", "Expected %(wanted)s, not %(found)s.")
EXPECTED_OBJECT = Sentence("expected_object", "Expected an object, not %(found)s.")
EXPECTED_LIST = Sentence("expected_list", "Expected a list, not %(found)s.")
EXPECTED_TEXT = Sentence("expected_text", "Expected text in quotes, not %(found)s.")
EXPECTED_WHOLE = Sentence("expected_whole", "Expected a whole number, not %(found)s.")
EXPECTED_SWITCH = Sentence("expected_switch", "Expected true or false, not %(found)s.")
EXPECTED_MOMENT = Sentence("expected_moment", "Expected a date such as 2026-03-01T19:30:00Z, not %(found)s.")
EXPECTED_ENTRY = Sentence(
    "expected_entry", "Expected a whole number, a list of cards or “mercy”, not %(found)s."
)
EXPECTED_VERSION = Sentence(
    "expected_version", "Expected %(version)s, the versions that this Cardzo reads, not %(found)s."
)
NEEDS_VERSION = Sentence(
    "needs_version",
    "Version 1 cannot hold what is given for %(keys)s. The file must say “cardzo”: %(version)s.",
)

NOT_CARDZO = Sentence(
    "not_cardzo", "This is not a Cardzo file: the key “cardzo” is missing from its top level."
)
LISTED_TWICE = Sentence("listed_twice", "%(name)s is listed twice.")
ID_TWICE = Sentence("id_twice", "An earlier match has the id %(id)s too.")

NOT_A_PLAYER = Sentence("not_one_of_the_players", "%(name)s is not one of the players (%(players)s).")
TWO_ENTRIES = Sentence("two_entries", "%(name)s has two entries.")
TEXT_TOO_LONG = Sentence("text_too_long", "%(text)s is too long, at %(length)s characters.")
EXPECTED_COLOUR = Sentence(
    "expected_colour", "Expected a colour's number, from %(least)s to %(most)s, not %(found)s."
)
EXPECTED_EMOJI = Sentence("expected_emoji", "Expected one of the emoji that Cardzo offers, not %(found)s.")
FACE_LEFT_OUT = Sentence("face_left_out", "The face that the file gives %(name)s is left out.")
NAME_LEFT_OUT = Sentence("household_name_left_out", "The name that the file gives the household is left out.")
MORE_WARNINGS = Sentence(
    "more_warnings_like_these",
    "And %(count)s more warning like these.",
    "And %(count)s more warnings like these.",
)

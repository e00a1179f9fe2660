"""What is wrong with the file of an evening."""

from ...rules.messages import Sentence

NOT_A_REQUEST = Sentence(
    "not_a_request", "this is not as a phone saves it. Save the evening as a file again."
)
TOO_MANY_REQUESTS = Sentence("too_many_requests", "an evening's file holds up to %(most)s deals and changes.")

"""What `_podium.html` draws, for a win and for the leaderboard."""

from dataclasses import dataclass

from ..faces import Face


@dataclass(frozen=True)
class Step:
    rank: int  # those who share a rank stand equally high
    face: Face
    name: str
    figure: str = ""  # in bold under the name
    note: str = ""  # in small under the name
    url: str = ""

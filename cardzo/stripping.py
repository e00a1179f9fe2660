"""Making scripts and stylesheets smaller, only in ways that need no parser to be safe."""

import re

_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
# A regular expression may hold a lone quote, so a quote between two slashes is not taken on trust.
_SLASH = r"""/(?!.*["'`{}].*/)"""


def _code(depth: int) -> str:
    """A pattern for one piece of code, in which braces and template literals nest this deep at most."""
    flat = rf"""[^"'`/{{}}]|{_SLASH}|{_STRING}"""
    if not depth:
        return flat
    braces = rf"\{{(?:{_code(depth - 1)})*+\}}"
    return rf"{flat}|{braces}|`(?:[^`\\$]|\\.|\$(?!\{{)|\${braces})*+`"


_CLOSES_ITS_TEMPLATES = re.compile(rf"(?:{_code(4)}|[{{}}])*+")
_LEAVES_A_COMMENT_OR_STRING_OPEN = re.compile(r"/\*(?!.*\*/)|\\$")
_COMMENT_LINES = re.compile(r"\s*(?://.*|/\*(?:(?!\*/)[\s\S])*+\*/[ \t]*)(?:\n|\Z)")
_CSS_VERBATIM_OR_COMMENT = re.compile(rf"""({_STRING}|\\.|url\([^"')]*\))|/\*.*?\*/""", re.DOTALL)
_CSS_NEEDLESS_SPACE = re.compile(r" ?([{}]) ?|([;,]) |(:) (?![;}])")
_LINE = re.compile(r"\s*(.*)\n?")


def stripped_script(script: str) -> str:
    """Only whole comment lines, blank lines and indentation go.

    Those count inside a template literal, a string or a comment, so from the first line that might leave one
    of them open the rest stays.
    """
    kept: list[str] = []
    at = 0
    while at < len(script):
        if comment := _COMMENT_LINES.match(script, at):
            at = comment.end()
            continue
        line = _LINE.match(script, at)
        assert line
        if _may_leave_open(line[1]):
            return "\n".join([*kept, script[line.start(1) :]])
        kept.append(line[1])
        at = line.end()
    return "\n".join(kept)


def _may_leave_open(line: str) -> bool:
    if _LEAVES_A_COMMENT_OR_STRING_OPEN.search(line):
        return True
    return "`" in line and not _CLOSES_ITS_TEMPLATES.fullmatch(line)


def stripped_styles(styles: str) -> str:
    """Comments go, and the space around braces and after separators. Any other space may be a selector's."""
    kept, code, at = [], "", 0
    for found in _CSS_VERBATIM_OR_COMMENT.finditer(styles):
        code, at = code + styles[at : found.start()], found.end()
        if found[1]:
            kept += [_tightened(code), found[1]]
            code = ""
    return "".join([*kept, _tightened(code + styles[at:])]).strip()


def _tightened(code: str) -> str:
    return _CSS_NEEDLESS_SPACE.sub(r"\1\2\3", re.sub(r"[ \t\r\n]+", " ", code)).replace(";}", "}")

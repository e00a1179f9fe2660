"""A file as a whole: its size, its kind, its encoding, and its way to the preview."""

from ...rules.messages import Sentence, term

NOTHING_SENT = Sentence("nothing_sent", "Choose a file, or paste cells from a spreadsheet.")
FILE_AND_TEXT = Sentence(
    "file_and_text", "There is both a file and pasted text. Choose the file again, or leave the text."
)
FILE_GONE = Sentence("file_gone", "That file is no longer here. Choose it again.")
FILE_CUT_SHORT = Sentence(
    "file_cut_short", "The file did not come back whole from the preview. Choose it again."
)
IMPORT_STOPPED = Sentence(
    "import_stopped",
    "The computer that runs Cardzo could not finish. Check that its disk is not full, then try again.",
)

SHEET_TOO_LARGE = Sentence("sheet_too_large", "A sheet can be up to %(limit)s MB, and this is larger.")
UNPACKED_TOO_LARGE = Sentence(
    "unpacked_too_large", "Once unpacked, a sheet can be up to %(limit)s MB, and this is larger."
)
MATCH_TOO_LARGE = Sentence("match_too_large", "One match can be up to %(limit)s MB, and this is larger.")
HOUSEHOLD_TOO_LARGE = Sentence(
    "household_too_large", "A household file can be up to %(limit)s MB, and this is larger."
)
FILE_TOO_LARGE = Sentence(
    "file_too_large", "Any file but a household's export can be up to %(limit)s MB, and this is larger."
)
NAMED_TOO_LARGE = Sentence("named_too_large", "%(what)s can be up to %(limit)s MB, and this is larger.")
TOO_LARGE_TO_KEEP = Sentence("too_large_to_keep", "This file is too large to be a household's export.")


OLD_EXCEL = Sentence("is_old_excel", "This is an old Excel file, or one with a password.")
PDF = Sentence("is_pdf", "This is a PDF.")
PICTURE = Sentence("is_picture", "This is a picture.")
DATABASE = Sentence("is_database", "This is a database.")
COMPRESSED = Sentence("is_compressed", "This is a compressed file.")
KINDS_READ = Sentence("kinds_read", "Cardzo reads CSV, TSV, xlsx and its own JSON files.")
BG_STATS = Sentence(
    "is_bg_stats",
    "This is an export from BG Stats, which Cardzo does not read. "
    "Put its final scores in a sheet, with a column for each player and a row for each match.",
)

NO_WORKBOOK = Sentence(
    "no_workbook", "This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV."
)
EMPTY_WORKBOOK = Sentence("empty_workbook", "The workbook is empty.")
TOO_MANY_CELLS = Sentence(
    "too_many_cells", "This workbook has too many cells. Copy the scores into a new one."
)
NO_SUCH_TAB = Sentence("no_such_tab", "There is no tab %(tab)s. The tabs are %(tabs)s.")
TABS_SKIPPED = Sentence("tabs_skipped", "Only the tab %(tab)s is read. No score sheet was found in %(tabs)s.")

WRONG_ENCODING = Sentence(
    "wrong_encoding",
    "Line %(line)s is not text in the encoding %(encoding)s. Save the file as UTF-8 and try again.",
)
MAY_BE_GARBLED = Sentence(
    "may_be_garbled",
    "The file is not UTF-8, and read as Western European it has %(sample)s. "
    "If names look wrong, choose its encoding.",
)
# Older spreadsheets save in these, and nothing in the file says which.
ENCODINGS = {
    "cp1252": term("Western European (Windows)"),
    "mac_roman": term("Western European (Mac)"),
    "cp850": term("Western European (DOS)"),
    "cp1250": term("Central European"),
    "cp1251": term("Cyrillic"),
    "cp1253": term("Greek"),
    "cp1254": term("Turkish"),
    "cp1255": term("Hebrew"),
    "cp1256": term("Arabic"),
    "cp1257": term("Baltic"),
    "cp932": term("Japanese"),
    "gb18030": term("Chinese (simplified)"),
    "cp950": term("Chinese (traditional)"),
    "cp949": term("Korean"),
}

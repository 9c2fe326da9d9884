"""How large a table, or a model of one, may be. The number of rows has no limit."""

MAX_COLUMNS = 20_000
MAX_LINE_CHARACTERS = 10_000_000
MAX_TITLE_LINES = 50
MAX_SPARE_LINES = 2_000_000  # empty ones, beyond ten for each row; a sheet has 1,048,576 rows
MAX_SPARE_CHARACTERS = 200_000_000  # in a run of empty lines
MAX_WORKBOOK_BYTES = 2 << 30  # once unpacked
MAX_TABLE_BYTES = 256 << 20  # of typed cells held at once; a larger table is held as a sample
MAX_WEIGHT = 1e12
MAX_MODEL_BYTES = 5_000_000
MAX_MODEL_TESTS = 5_000
MAX_CLASSES = 1_000  # values of a target, of which --positive picks one

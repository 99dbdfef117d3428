"""The keys of f-puzzles, and the rules that they stand for. Reading and writing share these."""

SWITCHES = {"antiknight": "anti_knight", "antiking": "anti_king"}
DIAGONALS = {"diagonal+": "up_right", "diagonal-": "down_right"}
DIRECTIONS = {"UL": "up_left", "UR": "up_right", "DL": "down_left", "DR": "down_right"}
XV = {"X": "x_pairs", "V": "v_pairs"}

ON_A_CELL = {
    "odd": "odd_cells",
    "even": "even_cells",
    "minimum": "minimum_cells",
    "maximum": "maximum_cells",
}
INDEXERS = {
    "rowindexer": "row_indexers",
    "columnindexer": "column_indexers",
    "boxindexer": "box_indexers",
}
LINES = {
    "thermometer": "thermos",
    "slowthermometer": "slow_thermos",
    "palindrome": "palindromes",
    "betweenline": "between_lines",
    "doublearrow": "double_arrows",
    "renban": "renbans",
    "nabner": "nabners",
    "zipperline": "zippers",
    "entropicline": "entropic_lines",
    "modularline": "modular_lines",
    "regionsumline": "region_sum_lines",
    "regionsum": "region_sum_lines",
    "lockout": "lockout_lines",
}

# With the field that takes the clue's `value`.
DOTS = {"difference": ("white_dots", "difference"), "ratio": ("black_dots", "ratio")}
OUTSIDE = {
    "sandwichsum": ("sandwiches", "sum"),
    "xsum": ("x_sums", "sum"),
    "skyscraper": ("skyscrapers", "count"),
}
USUAL_DOTS = {"difference": 1, "ratio": 2}

# Fields of the drawings in our own links: one that stands for no rule, and one that shows a key.
COSMETIC, COPY = "isCosmetic", "copyOf"

# f-puzzles and SudokuPad do not draw the keys of user scripts, so each has a drawing beside it,
# which names it under `fromConstraint`.
SCRIPT_NAMES = {
    "renban": "Renban",
    "whispers": "German Whispers",
    "regionsumline": "Region Sum Line",
    "regionsum": "Region Sum Line",
    "entropicline": "Entropic Line",
    "modularline": "Modular Line",
    "nabner": "Nabner",
    "doublearrow": "Double Arrow",
    "zipperline": "Zipper Line",
    "slowthermometer": "Slow Thermometer",
    "lockout": "Lockout",
    "rowindexer": "Row Indexer",
    "columnindexer": "Column Indexer",
    "boxindexer": "Box Indexer",
    "xsum": "X Sum",
    "skyscraper": "Skyscraper",
}

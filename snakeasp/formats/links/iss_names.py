"""The constraints of ISS, and the rules that they stand for."""

SWITCHES = {
    "AntiKnight": ["anti_knight"],
    "AntiKing": ["anti_king"],
    "AntiConsecutive": ["non_consecutive"],
    "AntiTaxicab": ["anti_taxicab"],
    "DisjointSets": ["disjoint_groups"],
    "Windoku": ["windoku"],
    "GlobalEntropy": ["global_entropy"],
    "GlobalMod": ["global_modularity"],
    "DutchFlatmates": ["dutch_flatmates"],
    "StrictKropki": ["negative_white_dots", "negative_black_dots"],
    "StrictXV": ["negative_xv"],
}
OF_CELLS = {
    "AllDifferent": "extra_regions",
    "Arrow": "arrows",
    "Between": "between_lines",
    "CountingCircles": "counting_circles",
    "DoubleArrow": "double_arrows",
    "Entropic": "entropic_lines",
    "Palindrome": "palindromes",
    "Renban": "renbans",
    "Thermo": "thermos",
    "Zipper": "zippers",
}
OF_A_NUMBER_AND_CELLS = {
    "Lockout": ("lockout_lines", "difference"),
    "Modular": ("modular_lines", "modulus"),
}
OF_NEIGHBOURS = {
    "WhiteDot": "white_dots",
    "BlackDot": "black_dots",
    "X": "x_pairs",
    "V": "v_pairs",
    "GreaterThan": "inequalities",
}
OF_BOTH_ENDS = {
    "XSum": ("x_sums", "sum"),
    "Skyscraper": ("skyscrapers", "count"),
    "NumberedRoom": ("numbered_rooms", "digit"),
}
FOR_NINE_DIGITS = ("DutchFlatmates", "Entropic", "GlobalEntropy", "GlobalMod")
FOR_FULL_SQUARES = ("ChaosConstruction", "Sandwich", "Windoku")
WITHOUT_ZERO = ("AntiTaxicab", "Skyscraper")  # ISS never sees a building of height 0
INDEXERS = {"R": "row_indexers", "C": "column_indexers"}
DIAGONALS = {"1": "up_right", "-1": "down_right"}
# The first five are read before the others; the last only steers ISS's own search.
NOT_CLUES = ("Shape", "RegionSize", "NoBoxes", "Jigsaw", "ChaosConstruction", "SearchPriority")

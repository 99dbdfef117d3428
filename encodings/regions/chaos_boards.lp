%*
format: 2
kind: library
summary: The boards on which regions can be found, and the digit that names each region.
uses: [board]
*%

naming_digit(Digit) :- lowest_digit(Digit).

%% check

is_regular :-
    size(Size), row_count(Size), column_count(Size), digit_count(Size),
    #count { Cell : cell(Cell) } = Size*Size, #count { Grid : subgrid(Grid,_) } = 1.
invalid(regions,irregular) :- own_houses, not is_regular.

%* header, continued
works_with: [digits, shape, worths]
exports:
  naming_digit(Digit): Each region is named after the row in which it holds this digit.
invalid:
  irregular: "regions can be found only in one square grid without holes that has as many digits
    as rows; give them as a block of letters, or write 'regions: none'"
*%

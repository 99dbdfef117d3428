%* speed_with: [digits, empty_cells, double_cells, worths] *%

% In one grid, no digit repeats along a row or column anyway.
needless.

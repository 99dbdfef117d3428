%* speed_with: [worths] *%

% The column holds that number once, so the converse is true too.
broken(Clue) :-
    row_indexer_cell(Clue,(Row,Column)), value((Digit,Column),Row), not value((Row,Column),Digit).

%* speed_with: [worths] *%

% The row holds that number once, so the converse is true too.
broken(Clue) :-
    column_indexer_cell(Clue,(Row,Column)), value((Row,Digit),Column),
    not value((Row,Column),Digit).

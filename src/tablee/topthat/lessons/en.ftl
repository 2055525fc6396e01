# The CSV file. The separator is the one that spreadsheets expect in this language.

separator = ,
name = name
solved = solved
tries = tries
seconds = seconds
mistake = usual mistake
of-card = card { $number }: { $column }
everyone = whole class

hat = hat
cup = cup
tube = tube
coin = coin
rabbit = rabbit
hidden = hidden
full = full
empty = empty

topples = topples the stack
    .of = { $piece } falls off the rabbit
missing = forgets a piece
    .of = { $piece } forgotten
should_be_left_out = adds a piece
    .of = { $piece } not on the card
should_be_hidden = shows a grey piece
    .of = { $piece } not hidden
should_be_visible = hides a coloured piece
    .of = { $piece } not visible
should_be_full = leaves a starred piece empty
    .of = { $piece } not full
should_be_empty = fills a starred piece
    .of = { $piece } not empty

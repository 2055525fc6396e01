### What a designer is told about a pack.

## Places and parts of sentences

card-number = card { $number }
wagon-number = wagon { $number }
column-number = column { $number }
unknown = { $found } is not { $kind }
card-with-name = { card-number } ({ $name })
row-number = row { $number }
row-with-name = { row-number } ({ $name })
with-place = { $place }: { $message }
with-suggestion = { $message }; did you mean '{ $meant }'?
quoted = '{ $text }'
a-card = a card of this pack
a-colour = a colour
a-column = a column
a-condition = a condition
a-deck = a deck
a-deck-here = a deck that this effect takes
an-effect = an effect
a-measure = something to count
a-part = a part of a pack
a-player = a player
a-symbol = a symbol
a-trigger = a trigger
missing-one-of = { $kind } is missing; expected one of: { $choices }
card = card
cards = cards
wagon = wagon
wagons = wagons
pack = pack
missing-number = a number is missing
empty-cell = it is empty

## The whole pack

more-mistakes = there are more mistakes; these are the first { $limit }
too-few-wagons = it has { $count } wagons and needs at least { $limit }
too-many-copies = it has { $count } { $kind }, copies included; the limit is { $limit }
too-many-entries = it has { $count } { $kind }; the limit is { $limit }
empty-deck = the { $deck } deck has no card for 2 players
not-tables = '{ $key }' must be a list of tables, each under [[{ $key }]]
not-headings = expected a list of headings, such as ["Notes"]
bad-heading = { $found } cannot head a column of your own; choose another name
own-columns-too-long = your own columns hold more than { $limit } characters
text-only = { $name } is only text, so it can be printed but not played

## A row

given-twice = it is given twice
no-name = it needs a name, in English or French
bad-id = { $found }; an id is made of the letters a to z, digits and '-'
taken-id = '{ $id }'; another card has this id; use 'copies' for several alike
no-trigger = it is empty, and '{ $word }' needs one of: { $choices }
no-slots = only mercenaries and curses have slots
no-effects = it is empty; fill it in to play the card, or give the card a text to print it
too-many-phrases = there are more than { $limit }
unused-cell = a { $kind } row leaves this empty

## A cell

many-choices = 'or' joins two effects, and no more
no-choice = '{ $word }' cannot be half of a choice; 'or' joins effects that the card's holder carries out
not-one-of = { $found } is not { $kind }; expected one of: { $choices }
wrong-deck = '{ $word }' does not go with the { $deck } deck, which takes: { $choices }
wrong-trigger = '{ $word }' does not go with the trigger '{ $trigger }', only with: { $choices }
not-a-number = { $found }; expected a whole number, or three such as 2/3/3 for 2, 3 and 4 players
out-of-range = { $found }; expected a number from { $low } to { $high }
not-a-plain-number = { $found }; expected a whole number from { $low } to { $high }
is-a-condition = '{ $word }' is a condition, not an effect: move it to the column of conditions
is-an-effect = '{ $word }' is an effect, not a condition: move it to the column of effects
curses-only = '{ $word }' is for curses only
no-die = 'that' is the colour of the die, and the trigger '{ $trigger }' has no die
wagon-slots = a wagon has 1 to { $limit } slots, written like '2 blue, 3 red'
left-over = { $found } is left over after '{ $word }'
date = the spreadsheet turned this into a date; format the cell as text, then type it again
date-as-text = { $found }; { date }
too-long = it is longer than { $limit } characters
control-character = it holds a damaged or control character, U+{ $code }
not-text = expected text or a whole number
error-cell = the cell shows the error { $found }; mend its formula, or empty it
no-result = the formula { $found } was saved with no result; open the file in a spreadsheet, and save it again
spilt-cell = the row has a cell too many; if this is one cell, put it in quotation marks: "{ $found }"

## A file

file-too-big = a pack is { $limit } bytes at most
empty-file = the file is empty
old-workbook = this is an old .xls workbook, or one with a password; save it as .xlsx without one
unknown-format = a pack's name ends in .toml, .csv, .xlsx, .ods or .zip
wrong-encoding = line { $line } is not { $encoding } text; save the file as UTF-8
binary-file = this is not a text file; save it as UTF-8
unsure-encoding = its accents can be read in several ways; save it as UTF-8, which Excel calls “CSV UTF-8”, or as .xlsx
too-many-rows = it has more than { $limit } rows
too-many-own-columns = it has more than { $limit } columns of your own
row-too-wide = row { $row } has more than { $limit } columns
open-quote = row { $row } opens a quotation mark that it does not close
not-csv = row { $row } is not CSV: { $cause }
too-many-dots = it has more than { $limit } dots outside its texts
toml-too-deep = not TOML that can be read: it is nested too deep
not-json = not a pack in JSON: { $cause }
not-toml = not TOML: { $cause }
no-cards = found no cards: they go under a header row that names the columns, such as id, deck, en, effects
no-header = the header row is missing; put back the row that names the columns, above row { $row }
too-many-headers = it repeats its header row more than { $limit } times
twin-columns = two columns have this meaning; rename or remove one

## A workbook

not-xlsx = not an .xlsx workbook, or a damaged one; save it again as .xlsx
not-ods = not an .ods workbook, or a damaged one; save it again
numbers-file = this is a Numbers file; export it as .xlsx or .csv
xml-entities = it declares XML entities, which no spreadsheet does
too-many-elements = it has more than { $limit } XML elements; copy the pack's cells to a new workbook
xml-too-deep = its XML is nested more than { $limit } deep
long-number-format = it has a number format of more than { $limit } characters
too-many-sheets = it has more than { $limit } sheets
far-cell = it has a value at row { $row }, column { $column }; a sheet has { $rows } rows and { $columns } columns at most
too-many-formulas = it has too many long formulas; paste their values instead
too-many-parts = it holds more than { $limit } files
not-zip = it is not a ZIP file, or it is damaged
zip-too-big = a ZIP is { $limit } bytes at most; make its photos smaller
zip-too-many-files = it holds more than { $limit } files
zip-file-too-big = { $file } unpacks to more than { $limit } bytes
zip-locked = it has a password or an unusual compression; compress the folder again, as a plain ZIP
zip-no-sheet = it holds no sheet of cards: a .toml, .csv, .xlsx or .ods file
zip-two-sheets = it holds several sheets ({ $files }); keep only one
zip-two-pictures = the picture { $picture } could be any of { $files }; rename one, or write its folder too
too-many-pictures = a pack has { $limit } pictures at most
not-a-picture = it is damaged, or is not a JPEG, PNG, WebP, GIF or BMP picture
too-many-pixels = it has too many pixels: { $jpeg } million at most in a JPEG, and { $other } million in another format
too-many-pixels-in-all = its pictures have more than { $limit } million pixels in all; make them smaller
pictures-left-out = { $file } holds only the names of the pack's pictures. Export to a .zip to keep them.
unused-pictures = No card names { $files } in its picture column, so that was left out.
unpacks-too-big = it unpacks to more than { $limit } bytes

## What `pack check` says

holds = { $name }: { $contents }, and no mistakes.
this-pack = This pack
contents = { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
} and { $wagons ->
    [one] { $wagons } wagon
   *[other] { $wagons } wagons
}
only-text = Only text, so they can be printed but not played: { $names }.
not-yet = It can be printed, but not played yet:
mistakes-in = { $count } mistakes in { $file }

## What was left aside

sheet-left-aside = The sheet { $name } has no header row, so it was left aside.
own-column = The column { $name } is your own: no game reads it, and exports keep it.
comment-left-aside = Row { $row }{ $sheet } is a comment, which exports leave out. To keep it, put it in a column of your own.
row-left-aside = Row { $row }{ $sheet } holds only { $found }, so it was left aside.

## What was filled in, or is doubtful

standard-wagons = The file has no wagons, so the pack takes the standard ones.
edited-name = { $name } (edited)
never-acts = The card { $name } can never act or score: its conditions cannot all hold.
unknown-picture = The card { $name } names the picture { $picture }, which the game does not have, so one is made up.

## What was read

list-entries =
    { $count ->
        [one] 1 entry
       *[other] { $count } entries
    }
list-equal = { $chance } each ({ $percent })
list-weighted = the chances follow the weights
list-weighted-with-zeros = the chances follow the weights; { $count } with weight 0 cannot be drawn
list-name = Name
list-weight = Weight
list-folded = { $count } entries in the middle are not shown.
list-line = on line { $line }
list-position = in position { $position }
list-standard-input = the input
list-prompt =
    Type or paste the list, one entry on each line.
    To end it, press { $keys } on an empty line.
left-out =
    { $count ->
        [one] 1 row is left out
       *[other] { $count } rows are left out
    }
left-out-line = Line
left-out-reason = Why
left-out-lines =
    { $count ->
        [one] Line
       *[other] Lines
    } { $lines }: { $why }.

## Notes

note-duplicates =
    { $count ->
        [one] One entry occurs
       *[other] { $count } entries occur
    } more than once: { $names }. { $effect }
list-all-count = Every occurrence adds to the chance, but nobody is drawn twice.
    .terminal = To count only the first, use --unique.
    .page = To count only the first, tick “{ unique }”.
list-each-takes-a-place = Each occurrence takes a place of its own.
    .terminal = To keep only the first, use --unique.
    .page = To keep only the first, tick “{ unique }”.
list-first-counts = Only the first occurrence counts.
note-near-duplicates = Some names differ only in case or spaces, such as “{ $first }” and “{ $second }”. They stay separate; if they are one person, write them alike.
note-empty-ids =
    { $count ->
        [one] One row has no id, and counts
       *[other] { $count } rows have no id, and each counts
    } as a person of its own.
note-one-entry = Only one entry can be drawn, so there is nothing to choose between.
    .terminal =
        { $likely ->
            [range] For a range of numbers, write { $range } instead.
            [several] If you meant several entries, give each as a separate argument or on its own line.
           *[nothing] {""}
        }
    .page =
        { $likely ->
            [range] For a range of numbers, write { $range } instead.
            [several] If you meant several entries, put each on its own line.
           *[nothing] {""}
        }
note-header = The first row was taken as a header, because it says “{ $heading }”.
    .terminal = To let it enter, use --no-header.
note-no-header = The first row, on line { $line }, entered like the others.
    .terminal = If it is a header, use --header; if not, --no-header silences this note.
note-title-rows = Line { $line } was taken as the header, because it says “{ $heading }”.
    .terminal = To let it and the rows above it enter, use --no-header.
note-looks-like-table = This looks like a table, but each whole line entered as one name.
    .terminal = To read only the names, give their column with --column.
note-tickets-unused = The column “{ $column }” holds numbers, which do not change the chances.
note-sheet = Several sheets are filled, and the first visible one, “{ $sheet }”, was read. The workbook has: { $sheets }.
    .terminal = To read another, use --sheet.
    .page = To read another, choose it under “{ sheet }”.
note-hidden-sheet = Every visible sheet is empty, so the hidden sheet “{ $sheet }” was read.
note-encoding = The text is not Unicode, and was read as { $encoding }, which gives “{ $word }”.
    .terminal = If that is wrong, name its encoding with --encoding, or save it as UTF-8.
    .page = If that is wrong, choose another under “{ encoding }”.
note-left-out = { left-out }. { $parts }
note-nobody-excepted = None of those who are to be left out, such as “{ $name }”, is in this list.
note-nobody-filtered = The test on the column “{ $column }” leaves nobody out. That column has: { $cells }.

## Doubts

error-in-doubt = { $doubt }
doubt-row =
    “{ $name }” (line { $line }){ $after ->
        [0] {""}
        [1] {" "}and
       *[other] ,
    }
doubt-more-rows = { $count } more
doubt-total =
    { $count ->
        [one] { $rows } is named like a total, but may be somebody. Does it enter?
       *[other] { $rows } are named like totals, but may be people. Do they enter?
    }
doubt-unmarked =
    { $count ->
        [one] { $rows } lacks the number or the bullet that the other lines have. Does it enter?
       *[other] { $rows } lack the number or the bullet that the other lines have. Do they enter?
    }
doubt-no-address =
    { $count ->
        [one] { $rows } has no address, unlike the other recipients. Does it enter?
       *[other] { $rows } have no address, unlike the other recipients. Do they enter?
    }
doubt-leading =
    { $count ->
        [one] { $rows } has nothing under “{ $column }”, where every later row has its own. Does it enter?
       *[other] { $rows } have nothing under “{ $column }”, where every later row has its own. Do they enter?
    }
doubt-banner =
    { $count ->
        [one] { $rows } stands across the table, as a title would. Does it enter?
       *[other] { $rows } stand across the table, as titles would. Do they enter?
    }
doubt-nobody =
    { $count ->
        [one] { $rows } may stand for nobody. Does it enter?
       *[other] { $rows } may stand for nobody. Do they enter?
    }
doubt-group-totals =
    { $count ->
        [one] { $rows } has the sum of the rows below it, as the heading of a group would. Does it enter?
       *[other] { $rows } each have the sum of the rows below them, as the headings of groups would. Do they enter?
    }
doubt-header =
    { $above ->
        [0] The first row, “{ $text }”, may be a header. Is it one?
       *[other] “{ $text }” (line { $line }) may be a header, and the rows above it titles. Is it one?
    }
doubt-tickets = The column “{ $column }” has different numbers. Are they tickets, so that more give a better chance?
doubt-counts = Lines such as “{ $text }” end in a number. Are those tickets, so that more give a better chance?
doubt-percentages = Some weights are percentages, such as “{ $percentage }”, and some are not, such as “{ $plain }” { $place }. Write them all alike.
doubt-split-weight = Line { $line } has more cells than other rows. Is its weight { $whole }, or “{ $whole },{ $decimals }”? Put a weight that has a comma in double quotes.
doubt-one-id = { $rows } have the same id. Are they one person?
    .terminal = If that column does not tell people apart, name another with --id-column.
doubt-one-name = { $rows } have the same name and different addresses. Are they one person?
doubt-one-line = “{ $text }” would be the only entry. Is it several?
doubt-several-a-line = Each line, such as “{ $text }”, would be one entry. Is it several?
doubt-chat = Lines such as “{ $text }” look like messages from a chat. Does each sender enter once, or each line as it is?
doubt-commas = “{ $text }” ends in a comma. Spaces part the entries, so write them without commas, and quote any that has a space.
doubt-hyphens = Is “{ $text }” one entry, or a range of numbers? A range is written with two dots.
doubt-sheet = The workbook was saved with the sheet “{ $shown }” on show, and its first is “{ $first }”. Which has the list?
doubt-nearly-excepted = “{ $name }” is to be left out, and the list has { $rows }. If they are one person, leave that row out.
doubt-which-excepted = { $rows } are different people, and that name is to be left out. Which of them still enters?
    .terminal = To leave out one by their id, give that to --except.
doubt-near-name = “{ $name }” is not in the list, but “{ $person }” is. If they are the same, write the name alike in both places.
    .terminal = If they are not, add --as-is.
    .page = If they are not, remove that name.
doubt-all-strangers = Nobody in the file of the earlier draw is in this list. It has: { $names }. Write the names alike in both, or use another file.
doubt-all-differ = No two people have the same cell under “{ $column }”, so its rule would change nothing. Choose another column.
doubt-all-equal = Everyone has the same cell under “{ $column }”, so its rule would change nothing. Choose another column.

## Refusals: choosing rows

error-not-a-filter = “{ $filter }” is no test. Write a column, a sign and a value, as in Paid=yes, Name!= or Age>=18.
error-filter-needs-a-number = Only numbers are above or below one another, and “{ $value }” is not one. Write it as 18 or 2.5.
error-filter-meets-a-word = “{ $text }” on line { $line } is compared with a number, and is not plainly one. Mend it, or leave that row out.
error-filtered-away = No row passes every test. The column “{ $column }” has: { $cells }.
error-nobody-to-except = “{ $name }” is to be left out, but is not in the list. The nearest names are: { $names }.
error-no-such-line = There is no row to keep on line { $line }.
    .terminal = Give a line that “tirada list” shows.
error-not-a-result = This is no result that Tirada saved: it has no winners. Use the result of a draw, or a list.
error-nobody-in-file = It names nobody to leave out. Check that it is the right file.

## Refusals: the list and its file

error-no-entries = There are no entries to draw from. Give at least one.
error-names-among-weights = There are no entries, and “{ $name }” was taken as a weight.
    .terminal = Put the names before --weights.
error-list-backward-range = The range { $low }..{ $high } runs backwards. Put the smaller number first.
error-ranges-overlap = { $first } and { $second } overlap, so the number { $number } would enter twice. Change one of them.
error-option-is-file = “{ $path }” is a file, and would be the only entry. To read the list in it, put --from before it.
error-options-and-file = There are both a file and typed entries, such as “{ $option }”. Give the entries or --from, not both.
error-options-have-no-columns = Typed entries have no columns, header or sheets.
    .terminal = To read a table, give its file with --from.
error-cannot-read = Could not read { $path }: { $reason }.
error-not-text = This is not text: line { $line } holds a NUL character. Save the list as UTF-8 text, CSV, .xlsx or .ods.
    .terminal = If it is UTF-16 with no byte order mark, add --encoding utf-16le.
error-broken-encoding = The text is damaged on line { $line }, or mixes two encodings, so names would be garbled. Type that line again and save the file as UTF-8.
error-no-such-encoding = There is no encoding “{ $encoding }”. Some usual ones are utf-8, windows-1252, windows-1250, windows-1251 and macintosh.
error-unsupported-format = Lists cannot be read from { $format } files. Save the list as plain text, CSV, .xlsx or .ods.
error-old-workbook = This Office file has a password, is damaged, or is not a workbook. Open it and save the list as .xlsx, .ods or CSV, without a password.
error-damaged-workbook = This file is damaged, has a password, or is not really a workbook. Open it in a spreadsheet and save it again as .xlsx, .ods or CSV.
error-no-sheets = This is an archive or a document, not a workbook. Save the list as plain text, CSV, .xlsx or .ods.
error-not-a-workbook = This list is text, and only workbooks have sheets.
    .terminal = Leave out --sheet.
error-no-such-sheet = There is no sheet “{ $sheet }”. The workbook has: { $sheets }.

## Refusals: tables

error-unclosed-quote = A quote (") opens on line { $line } and is not closed, so it would swallow the rows below. Close it or remove it.
error-ambiguous-separator = From line 1 on, every row holds “{ $mark }” and a space, which may part two columns or belong to the names.
    .terminal = If each line is one name, put it in double quotes, or save the list as .txt and name no column. If they are columns, add the first line sep={ $mark }
error-extra-cells = The row on line { $line } has more cells than the table has columns. If a name or a weight there holds a comma, put it in double quotes.
error-which-column = This table has several columns: { $columns }.
    .terminal = Say which holds the names with --column, by number or header.
error-no-such-column = There is no column “{ $column }”. The columns are: { $columns }.
    .terminal = Name one by its number or its header.
error-column-gone = The list no longer has the column “{ $column }” that was chosen. Choose another, or none.
error-column-not-on-sheet = This sheet has no column “{ $column }”. Its columns are: { $columns }. { $sheet }
error-ambiguous-column = Columns { $first } and { $second } are both headed “{ $column }”. Name the one you mean by its number.
error-header-needed = The column “{ $column }” is named by its header, so the table must have one.
    .terminal = Give the column's number, or leave out --no-header.
error-missing-name = The row on line { $line } is filled but has no name.
    .terminal = Add the name, or leave such rows out with --where 'COLUMN!=', for the column of names.
error-failed-formula = A formula { $place } gives an error or has no saved result. Open the file in a spreadsheet, mend any error, and save it again.
error-uncalculated-formula = A formula { $place } has never been calculated. Open the file in a spreadsheet, recalculate it (in LibreOffice: Data, Calculate, Recalculate Hard), and save it again.

## Refusals: weights

error-negative-weight = A weight cannot be below zero.
error-all-weights-zero = Every weight is 0, so nobody can be drawn. Give at least one entry a weight.
error-weights-twice = The weights are given in two ways.
    .terminal = Keep one of --weights, --weight-column and --weights-in-names.
error-weights-are-ids = One column cannot hold both the weights and the ids. Name a different column for each.
error-counts-among-columns = Counts after the names are read only in a list of one column. Choose the column of tickets instead.
error-blocks-overlap = The weights are blocks of tickets, and ticket { $number } is both in the one { $first } and in the one { $second }. Give it to one of them.
error-weights-miscounted = The number of weights ({ $weights }) is not the number of entries ({ $entries }). Give one weight for each entry, in the same order.
error-missing-weight = The weight { $place } is missing. Fill it in, with 0 for an entry that must not be drawn.
error-unreadable-weight = The weight “{ $text }” { $place } is not a number. Write it as 3, 1.5, 3/5 or 60%.
error-weight-below-zero = The weight “{ $text }” { $place } is below zero. Use 0 for an entry that must not be drawn.
error-weight-is-date = The weight { $place } is a date or a time, { $text }: spreadsheets make one of 1/2. Format the cell as a number and type it again.
error-ambiguous-weight = The weight “{ $text }” { $place } could have decimals or thousands, and the chances depend on which. Write it as { $small } or as { $large }.

## Refusals: limits

error-list-too-large = The list is over { $megabytes } MB, which is the limit. Keep only the rows and columns that the draw needs.
error-too-many-entries = The list has more than { $millions } million entries, which is the limit. Use a shorter one.
error-too-many-cells = The table has more than { $columns } columns or { $millions } million filled cells, which are the limits. Keep only the columns that the draw needs.
error-workbook-too-large = This workbook expands past the limits, such as { $megabytes } MB once unpacked. Save just the sheet with the list as CSV.
error-weight-too-long = The weight { $place } is longer than { $limit } characters, which is the limit. Round it.

## Fixes

fix-read-as-lines = Each line is one name
fix-read-as-columns = They are columns
fix-read-tickets = Count the numbers as tickets
fix-equal = They are not: everyone has the same chance
fix-header = It is a header
fix-keep =
    { $count ->
        [one] Let line { $line } enter
       *[other] Let them enter
    }
fix-as-written = Read it as it is written
fix-rewrite = Read it as { $entries }
fix-different-people = They are different people
fix-one-person = They are one person
fix-sheet = Read “{ $sheet }”
fix-no-header = It is not a header
fix-leave-out =
    { $count ->
        [one] Leave out line { $line }
       *[other] Leave them out
    }
fix-edit-row = Edit line { $line }

## Notes on a roster that was read. $examples is a list of the user's own words, and may have just one item.

roster-example-pair = { $text } / { $other }
roster-note-title = Skipped as a title or a remark: { $examples }.
roster-note-comment = Skipped as a comment: { $examples }.
roster-note-totals = Skipped as a row of totals: { $examples }.
roster-note-repeated-heading = Skipped as a repeat of the heading: { $examples }.
roster-note-label = Skipped as a label in front of the names: { $examples }.
roster-note-left-out = This part of the table is not used: { $examples }.
roster-note-after-pair = The text after a pair is not used: { $examples }.
roster-note-not-about-pairs = Skipped, because it is not about pairs: { $examples }.
roster-note-nobody = Read as nobody, not as a name: { $examples }.
roster-note-zero = Read as “no pair”: { $examples }.
roster-note-self-pair = A person cannot be paired with themselves, so such a pair is left out for { $examples }.
roster-note-missing-name = No pair is made where a name is missing: { $examples }.
roster-note-missing-team = A person with an empty team cell is in no team: { $examples }.
roster-note-encoding = The file was read in the encoding { $examples }. If names look wrong, choose another encoding.
roster-note-list = A cell with several names is read as a list: { $examples }.
roster-note-team-name = Read as the name of a team: { $examples }.
roster-note-team-above = A row with an empty team cell is in the team of the row above: { $examples }.
roster-note-same-spelling = Two spellings are read as one name: { $examples }.
roster-note-short-name = A short name or an id is read as the person who has it: { $examples }.
roster-note-namesakes = People with the same name are told apart by their ids: { $examples }.
roster-note-other-delimiter = Read as a pair, although the other lines have a different delimiter: { $examples }.
roster-note-chain = Read as a chain, in which only neighbours are paired: { $examples }.
roster-note-by-position = The people are numbered from 0, and each list has the co-workers of one person: { $examples }.
roster-note-second-graph = The text has more than one graph, and they are read as one: { $examples }.
roster-note-together-wins = These people share a team, but a rule keeps them together: { $examples }.
roster-note-listed-twice = A name that has two rows is read as one person. If there are two people, give them different names: { $examples }.
roster-note-not-listed = Added as a person, although the name has no row of its own: { $examples }.
roster-note-lookalike = These names look alike, but are read as different names: { $examples }.
roster-note-lost-letters = Letters were lost when the text was saved, so people may be mixed up: { $examples }.
roster-note-count-differs = The number of pairs is not the one that the text states, so part of it may be missing: { $examples }.
roster-note-labels-differ = The rows and the columns of the matrix do not name the same people. Look near { $examples }.
roster-note-no-pairs = There are no pairs, only a list of people that starts with { $examples }.
roster-note-lone-words = A word that is not joined to another is read as one person: { $examples }.
roster-note-may-be-title = { $examples } is read as a person. Remove it if it is a title.
roster-note-may-be-heading = The first row is read as people, but they are in no other row: { $examples }.
roster-note-may-be-people = The first row is read as a heading, not as people: { $examples }.
roster-note-may-be-team = Read as a person, not as the name of a team: { $examples }.
roster-note-may-be-together = The people under { $examples } are kept apart, not together.
roster-note-unknown-mark = Read as the mark of a pair: { $examples }.
roster-note-as-written = Taken as it is written: { $examples }.

## Advice for a program. $options is code.

roster-pass-otherwise = If that is wrong, pass { $options }.
roster-pass-if-meant = If it is meant, pass { $options }.
roster-choose = Choose how to read it: { $choices }.
roster-choice-options = as { $reading } ({ $options })

## Buttons

roster-as-heading = Read it as a heading
roster-as-people = Read it as people
roster-as-teams = Read as teams
roster-as-together = Keep them together
roster-read-as = Read as { $reading }
roster-accept-left-out = Leave that out
roster-accept-empty = The cells are meant to be empty
roster-accept-one-person = It is one person
roster-accept-anyway = Read it anyway
roster-accept-names = Take the names as they are written
roster-size-together = { $size }, { $together ->
    [one] 1 pair
   *[other] { $together } pairs
  } to keep together

## Why the reader asks

roster-ask-counts = The first line may be the counts, or it may be people.
roster-ask-delimiter = It is not clear where one name ends and the next begins.
roster-ask-columns = The heading does not say enough about what is in the columns.
roster-ask-long-lines = A line may be a team, or a person and their co-workers.
roster-ask-other = This text can be read in more than one way.

## Ways to read a text. Each follows “read as”.

roster-pairs = a list of pairs
roster-pairs-joined = a list of pairs, joined by { $mark }
roster-pairs-side-by-side = pairs, several on a line
roster-people = a list of people
roster-lists = a list of co-workers for each person
roster-adjacency = a person and their co-workers on each line
roster-teams = teams, one a line
roster-person-and-teams = a person and their teams on each line
roster-matrix = a matrix
roster-labelled-matrix = a matrix with labels
roster-counted = counts and then pairs
roster-such-as = { $reading }, such as { $names }

## The parts of a way to read a table. $columns is a list of headings.

roster-column-of = the column of { $cell }
roster-columns-single = one person a line
roster-columns-people = people in { $columns }
roster-columns-members = team members in { $columns }
roster-columns-ids = ids in { $columns }
roster-columns-teams = teams in { $columns }
roster-columns-rounds = separate teams in each of { $columns }
roster-columns-marks = crosses under { $columns }
roster-columns-one-team = a team under each of { $columns }
roster-columns-apart = who to keep apart in { $columns }
roster-columns-together = who to keep together in { $columns }
roster-columns-rule = the rule in { $columns }

## Text that would be misread. $text and $other are the user's own words.

roster-write-pairs = Write each pair on a line of its own, as in “Ann, Bob”.
roster-sentence = { $text } looks like a sentence. { roster-write-pairs }
roster-unclear = { roster-ask-delimiter } { roster-write-pairs }
roster-symbols = { $text } has symbols that a name does not have. { roster-write-pairs }
roster-not-a-name = { $text } is where a person should be, but it does not look like a name. Correct it, or remove it.
roster-second-heading = { $text } seems to start the heading of a second table. Give one table at a time.
roster-count = { $text } looks like a count, but the lines below do not agree with it. Give one graph at a time.
roster-tuples = Each person seems to be a pair of numbers. Give each person one name.
roster-extra-cell = The row with { $text } has more names than the other rows. Move the extra names to a row of their own.
roster-list-on-next-lines = It is not clear which of the lines below belong to { $text }. Put the names on the same line, with commas.
roster-no-people = The text has rows, but there are no people in them. { roster-write-pairs }
roster-annotated = { $text } contains someone's name. Leave only the name, or put a comma between two names.
roster-misspelt = { $text } is not in the list of people, but { $other } is. If they are one person, correct the spelling.
roster-which-person = { $text } could be more than one person. Give the full name or the id.
roster-shared-id = { $text } and { $other } have the same id. Spell the name in one way, or correct the id.
roster-namesakes = { $text } has two different values under { $other }. If they are two people, add an initial or a number to one name.
roster-rule-left-out = { $text } states a rule, but it is not in a column of rules. Put the names under “Keep apart from” or “Keep with”.
roster-unknown-rule = { $text } is not a known rule. Write “apart” or “together”.
roster-unknown-mark = It is not clear whether { $text } marks a pair. Use 1 for a pair and 0 for none.
roster-empty-name = The row { $text } has no name. If it belongs to the person above, write that name again.
roster-empty-team = The row { $text } has no team, and no team is named twice. If the cells were merged, write the team in every row.

## Syntax

roster-open-quote = This quotation mark is never closed. Add another at the end of the name.
roster-open-bracket = This bracket is never closed. Add the closing bracket.
roster-stray-bracket = This bracket closes nothing. Remove it, or add the opening bracket.
roster-wrong-bracket = Close the list with “{ $bracket }” before this.
roster-open-list = The list before this is not closed. Write a pair as (1, 2).
roster-missing-name = A name is missing here. Write a pair as (1, 2).
roster-missing-comma = A comma or a closing bracket is missing after this name.
roster-expected-names = A plain list of names is expected here, as in { "{" }Ann: [Bob, Cy]{ "}" }.
roster-bad-escape = An escape sequence in this text does not have enough hexadecimal digits.
roster-json-key = JSON needs a key and then “:” here.
roster-json-name = JSON needs a name in quotation marks, or a number, here.
roster-json-list = JSON needs a list in square brackets here.
roster-json-comma = JSON needs a comma or the closing bracket here.
roster-json-no-pairs = Put the pairs under “pairs”, “links” or “edges”.
roster-json-no-ends = This object needs a “source” and a “target”. Save any other table as CSV.
roster-json-together = Put the pairs to keep together in a list of their own, under “together”.
roster-json-long-pair = A pair has two people, but this list has more. Write pairs, or put each team on a line of its own, with no brackets.
roster-json-no-node = No node has this id or this position. Correct it, or add the node.
roster-dot-form = DOT must have the form “graph { "{" } a -- b { "}" }”, with nothing around it.
roster-dot-name = DOT needs a name here. Put it in double quotation marks if it has spaces or symbols.
roster-dot-subgraph = A subgraph needs “{ "{" }” here.
roster-dimacs-counts = DIMACS needs one line of counts, such as “p edge 4 2”, before the pairs.
roster-dimacs-pair = This DIMACS line must be a pair, such as “e 1 2”.
roster-no-counts = The first line must give the number of people and the number of pairs, as in “5 3”.
roster-out-of-range = A pair needs two numbers from { $first } to { $last }.
roster-matrix-labels = Each label of a matrix must be a different name.
roster-matrix-no-name = This row needs a name at the start.
roster-matrix-not-square = A matrix must be square, but this row does not fit a matrix of { $size } by { $size }.

roster-row-too-long = A row has { $value } cells. Use at most { $limit }.

## Wrong options

roster-bad-delimiter = The delimiter cannot be empty, or contain a quotation mark or a line end.
roster-same-columns = columns must be two different columns, such as [0, 1].
roster-no-such-column = columns asks for column { $column }, but the last column is { $last }, counting from 0.
roster-roles-and-columns = Give either roles or columns, not both.
roster-roles-without-table = Only a table has roles. Leave out roles or format.
roster-no-people-column = At least one column must contain people. Choose the role “person” for one.
roster-bad-encoding = encoding must be a label such as “utf-8” or “windows-1250”. It is { $label }.

## Files and formats that are not read. $format is a name such as “GraphML”.

roster-save-as-csv = Save the names as CSV, or copy the cells and paste them in.
roster-file = { $kind ->
    [ods] This is an OpenDocument workbook (.ods), which cannot be read here.
    [numbers] This is a Numbers workbook (.numbers), which cannot be read here.
    [docx] This is a Word document (.docx), which cannot be read here.
    [xlsx] This is an Excel workbook (.xlsx), which cannot be read here.
    [xls] This is an Excel workbook (.xls) or another Office document, which cannot be read here.
    [pdf] This is a PDF, which cannot be read here.
    [rtf] This is rich text (.rtf), which cannot be read here.
    [gzip] This is a gzip archive, which cannot be read here.
    [picture] This is a picture, which cannot be read here.
    [xml-workbook] This is a workbook saved as XML, which cannot be read here.
    [xml] This is XML or HTML, which cannot be read here.
   *[zip] This is a zip archive or a workbook, which cannot be read here.
  } { roster-save-as-csv }
roster-binary = This file is not plain text, or it is UTF-16 and does not say so. Save it as CSV, or choose its alphabet (encoding).
roster-matrix-market = This is a Matrix Market file, which cannot be read here. Delete every line above the pairs, and try again.
roster-graph-format = The { $format } format cannot be read here. Open the file in Gephi, NetworkX or igraph, and export its edges as CSV with the columns Source and Target.
roster-apart-and-together = One rule keeps { $first } and { $second } apart, and another keeps them together. Remove one of the two rules.

## The page. index.html repeats these for its first paint, and a test checks that the two agree.

app-title = Triptych: three classic puzzles
app-description = Solve, watch and play three classic puzzles: domino chains (Euler paths), two trips (two-colouring a bipartite graph) and tromino boards (divide and conquer, and induction).
app-puzzle = Puzzle
app-tools = Tools
# The menu that holds Worksheet, Marking and Lessons.
app-menu = More
app-code = Code
app-code-loading = Loading the editor…
app-code-not-loaded = The editor could not be downloaded. Check your connection, and open Code again.
app-new-puzzle = New puzzle
app-worksheet = Worksheet
app-marking = Marking
app-lesson = Lessons
app-language = Language
app-language-not-loaded = { $name } could not be loaded. Check your connection, and choose it again.
app-share = Share
app-dominoes-question = { $shape ->
   *[row] How few extra dominoes let you place the hand in one row?
    [ring] How few extra dominoes let you place the hand in one ring?
  }
app-euler-question = { $shape ->
   *[row] Can one walk use every edge exactly once?
    [ring] Can one walk use every edge exactly once, and end where it began?
  }
app-euler-idea = { $shape ->
   *[row] Each domino is an edge, and such a walk is an Euler path.
    [ring] Each domino is an edge, and such a walk is an Euler circuit.
  }
app-dominoes-idea = { $shape ->
   *[row] Touching ends must match: this is an Euler path.
    [ring] Touching ends must match: this is an Euler circuit.
  }
app-trips-question = Can everyone go on one of two trips, with no two co-workers together?
app-trips-idea = Such a split is a two-colouring. Only a bipartite graph has one.
app-trominoes-question = Can L-shaped tiles cover the board, except any hole?
app-trominoes-idea = For 2ⁿ × 2ⁿ with one hole, use divide and conquer, and induction.

## Used in several places

app-name = Name
app-yes = yes
app-no = no
app-label = { $label }:
app-labelled = { $label }: { $value }
app-copy-this = Copy: { $label }

## Examples

app-examples = Examples
app-try = Try
app-try-one = Try an example…
app-example-one-short = One domino short
app-example-counting = Counting is not enough
app-example-doubles = Seven doubles
app-example-two-loops = Two cycles, one ring
app-example-whole-set = The whole set
app-example-double-nine = Double-nine
app-example-bridges = Königsberg's bridges
app-place-north = North bank
app-place-east = East bank
app-place-south = South bank
app-place-island = Island
app-show-dominoes = As dominoes
app-remove-names = No names
app-example-path = Four in a row
app-example-odd-cycle = An odd cycle
app-example-components = Separate components
app-example-office = An office of projects
# The name of a team in that example.
app-example-project = Project { $name }
app-example-greedy = Greedy gets stuck
app-example-backtracking = Backtracking is slow
app-example-chessboard = The chessboard
app-example-corner = A corner missing
app-example-huge = 67 million rows
app-example-no-hole = 5 × 9, no hole
app-example-one-hole = 7 × 10, one hole
app-example-wrong-hole = 5 × 5, wrong hole
app-example-cut-off = The cut-off corner

## Notices about links and storage. $reason is a sentence.

app-link-not-opened = { $reason } The puzzle below is not the one from the link.
app-dismiss = Dismiss
app-too-long-for-address = This puzzle is too long for a link, so it is not in the address. This tab keeps it if you reload.
app-too-long-to-store = This puzzle is too long for a link, and the browser will not store it, so a reload would lose it.
app-puzzle-lost = This puzzle was too long for a link, and it was cleared or the browser has not kept it. Open its file again.
app-not-stored = This browser will not store your work, so a reload may lose some of it.
app-moves-not-saved = This browser will not save your moves. Copy the link to them before you leave this page.
app-get-link = Get a link or a file
app-get-own-link = Get the link
app-save-file = Save as a file

## Homework

app-homework-title = Homework.
app-homework-how = The solution and the hints are hidden. When you have finished, press “Hand in”.
app-leave-homework = Leave the homework
app-hand-in = Hand in
app-hand-in-how = Send this to your teacher. It contains the puzzle and your moves.
app-your-work = Your work

## Share

app-share-opening = Opens in
app-share-set-homework = Set as homework
app-share-homework = Homework: no solution
app-share-predictions = Homework: predict the steps
app-share-no-questions = This run has no steps to predict. Choose another puzzle or method.
app-share-controls = Controls
app-share-controls-full = All
app-share-controls-minimal = Few
app-share-controls-none = Picture only
app-share-theme = Theme
app-share-theme-auto = The reader’s
app-share-theme-light = Light
app-share-theme-dark = Dark
app-share-with-moves = { $moves ->
    [one] Start from my 1 move
   *[other] Start from my { $moves } moves
  }
app-share-with-rules = Include who must be apart or together
app-share-reveals-rules = This link shows who must be kept from whom. To share only the groups, choose Solve.
app-share-mistake = The input has a mistake, so this shares the last puzzle that had none.
app-share-unreachable = Links to this copy will not reach other people.
app-share-public-address = Public address of your copy
app-share-bad-address = That is not a public web address. Enter one such as { $example }.
app-share-address-not-kept = This browser will not store the address, so you will have to enter it again.
app-share-link = Link
app-share-element = Element, for your own page
app-share-iframe = Iframe, for Canvas or a Moodle Page
app-share-no-element = For homework in your own page, use the iframe. An element has no way to hand in.
app-share-too-long = This puzzle is too long for a link or an iframe. Send the file instead.
app-share-long-link = The link has { $length } characters. Some mail programs cut a link that is so long.
app-share-needs-site = The snippets need the whole of dist/site at that address.
app-share-save-file = Save as one HTML file
app-share-about-file = It opens from disk, with no network.
app-share-no-script = The file could not be made, because a script did not load from this site. Check the connection and try again.
app-share-more-embed = Embed in a page, or send as a file
app-share-more-appearance = Controls and theme
app-share-more-figure = Figure as SVG or TikZ, or in black and white
app-file-needs-scripts = This puzzle needs JavaScript and WebAssembly. Save the file, and open it in a browser.

app-qr = QR code of the link
app-qr-enlarge = Fill the screen
app-qr-dense = The link is long, so this code is hard to scan. Fill the screen with it, and hold the phone close.
app-qr-too-long = This link is too long for a QR code. Copy the link and send it, or share a smaller puzzle.
app-qr-this-computer = It runs on your own computer, so a phone cannot open it. Send the file, or enter your copy’s public address to get a QR code.
app-qr-this-network = This link and its code work only on the same network as this computer.

app-figure = Figure
app-figure-preview = The figure as it will be saved
app-figure-monochrome = Black and white
app-figure-save = Save { $format }
app-figure-text-format = Figure as text
app-figure-source = { $format ->
   *[tikz] TikZ source
    [svg] SVG source
  }

## New puzzle, and the options that it shares with the worksheet

app-new-title = { $kind ->
   *[dominoes] New puzzle: domino chain
    [trips] New puzzle: two trips
    [trominoes] New puzzle: tromino board
  }
app-new-make = Make it
app-option-dominoes = Dominoes
app-option-fewest = Extras needed
app-option-beyond-counting = Counting is not enough
app-option-people = People
app-option-components = Connected components
app-option-odd-cycle = Shortest odd cycle
app-option-rows = Rows
app-option-columns = Columns
app-option-answer = Answer
app-option-split = A split
app-option-no-split = No split
app-option-tiling = Can be tiled
app-option-no-tiling = Cannot be tiled
app-option-either = Either
app-option-any = any
app-option-none = none
app-option-not-set = not set
app-not-whole = { $label } must be a whole number from { $min } to { $max }, but it is “{ $found }”.
app-number-missing = { $label } must be a whole number from { $min } to { $max }, but it is empty.

## The worksheet's form

app-sheet-variants = Variants
app-sheet-batch = Batch
app-sheet-paper = Paper
app-sheet-a4 = A4
app-sheet-letter = Letter
app-sheet-per-page = Puzzles per page
app-sheet-one = One
app-sheet-two = Two
app-sheet-part = Part
app-sheet-puzzles = Puzzles
app-sheet-key = Answer key
app-sheet-print = { $part ->
   *[puzzles] Print the puzzles
    [key] Print the answer key
  }
app-sheet-making = Making variant { $number } of { $wanted }…
app-sheet-ready = { $made ->
    [one] 1 variant.
   *[other] { $made } variants, all different.
  }
app-sheet-repeats = { $different ->
    [one] { $made } variants, but only 1 really different puzzle.
   *[other] { $made } variants, but only { $different } really different puzzles.
  } { $kind ->
   *[dominoes] The later variants repeat earlier ones with other numbers.
    [trips] The later variants repeat earlier ones with other names.
    [trominoes] The later variants are rotations or reflections of earlier ones.
  }
app-sheet-too-few = { $made ->
    [one] Only 1 variant of this kind was found, not { $wanted }.
   *[other] Only { $made } variants of this kind were found, not { $wanted }.
  } Leave a field empty, or ask for a larger puzzle.
app-sheet-not-kept = This browser will not store these choices. You can restore them with the code on each sheet.
app-sheet-code-field = Code from a printed sheet
app-sheet-about-code = Type the code to make the same variants and their key again.
app-sheet-bad-code = That is not a whole code. Copy every digit from the bottom of the sheet.

## The printed pages

app-sheet-heading = Variant { $number }, batch { $batch }
app-sheet-code = Code
app-sheet-working = Your answer, and why it is right
app-task-dominoes = { $shape ->
   *[row] Place all of these dominoes in one row, so that touching ends match.
    [ring] Place all of these dominoes in one ring, so that touching ends match.
  } You may turn a domino round. You may borrow extra dominoes from the rest of the double-{ $max } set, which has each domino from 0-0 to { $max }-{ $max } once. Borrow as few as you can, and explain why fewer are not enough.
app-task-trips = A line joins two people who have worked together. Send everyone on one of two trips, so that no two people on a trip have worked together. If that cannot be done, show why not.
app-task-trominoes = { $hole ->
    [true] Cover every square except the hole with L-shaped tiles of three squares.
   *[false] Cover every square with L-shaped tiles of three squares.
  } You may turn the tiles. They must not overlap or go outside the board. If that cannot be done, show why not.
app-given-dominoes = Dominoes
app-given-pairs = Pairs
app-given-alone = With no co-worker
app-given-board = Board
app-key-title = Answer key: { $puzzle }
app-key-batch = batch { $batch }
app-key-entry = Variant { $number }. { $answer }
app-key-chain = One solution
app-key-trip = { $trip ->
    [0] First trip
   *[other] Second trip
  }

## A puzzle in a few words

app-describe-hand = { $shape ->
   *[row] { $hand }
    [ring] { $hand }, in a ring
  }
app-describe-no-extras = { $puzzle }, with no extras
app-describe-roster = { $people ->
    [one] 1 person
   *[other] { $people } people
  }, { $pairs ->
    [one] 1 pair
   *[other] { $pairs } pairs
  }
app-describe-hole = { $size }, hole at { $hole }
app-describe-no-hole = { $size }, no hole

## Marking: the form

app-marking-how = Paste the links from a spreadsheet or from mail. Add a name to any link that was handed in without one. Each verdict is calculated from the moves in the link.
app-marking-handed-in = Names and links
app-marking-example = Ada Lovelace, https://…#1.dominoes.…
app-marking-set = The link or links that you set (optional)
app-marking-bad-set = The link that you set cannot be used. { $reason }
app-marking-not-kept = This browser will not store the list, so a reload would lose it. Save it as a file, or copy it from the box above.
app-marking-save-list = Save the list as a file
app-marking-lost = The browser has not kept the list that was here. Paste it again.
app-marking-table = The table, for a spreadsheet
app-marking-save = Save as CSV
app-marking-nothing-yet = The marks will appear here.
app-marking-progress = { $count ->
    [one] Marked { $done } of 1 link…
   *[other] Marked { $done } of { $count } links…
  }
app-marking-question = It is not clear which name belongs to which link. Where are the names?
app-marking-layout = Where the names are
app-marking-side = { $layout ->
   *[beside] On the same line as the link
    [link] Inside each link
    [above] Above each link
    [first] On the first line of each message
    [below] Under each link
    [paragraph] In the same paragraph as the link
    [columns] In all the columns of text
    [before] Before each link
    [after] After each link
    [line] Once for all the links on a line
  }
app-marking-column = In column { $number }
app-marking-messages = Lines that were read as messages, and not as names: { $lines }.
app-marking-quoted = Lines that quote an earlier mail, and were not marked: { $lines }.

## Marking: the table

app-marks = Marks
app-marks-line = Line
app-marks-description = Description
app-marks-verdict = Verdict
app-marks-hints = Hints used
app-marks-hidden = Solution hidden
app-marks-detail = Detail
app-marks-no-name = (no name)
app-marks-other-name = { $from ->
   *[link] Name in the link: { $name }
    [paste] Pasted with the link: { $name }
  }
app-marks-other-name-heading = Other name
app-marks-open = Opens this work in a new tab
app-marks-puzzle = Puzzle { $number }
app-marks-puzzle-not-set = Puzzle { $number }: not the one that you set
app-marks-puzzle-unusual = Puzzle { $number }: not the one that most handed in
app-marks-on-other = { $verdict }, but another puzzle
app-marks-not-hidden = solution was not hidden
app-marks-waiting = Marking…
app-marks-not-marked = Not marked
app-marks-line-not-marked = Line { $line }: not marked.
app-marks-no-link = There is no link on this line.
app-marks-no-puzzle = This link contains no puzzle: the part after # is missing. Ask for the whole link again.
app-marks-failed = This link could not be opened. It may be too large for this browser.
app-marks-chain = The whole hand is in one chain, with as few extras as possible.
app-marks-no-chain = The student saw that no chain can be made.
app-marks-split = Everyone has a trip, and no two co-workers travel together.
app-marks-no-split = The student found an odd cycle, so there is no split.
app-marks-tiling = The board is covered, and no tiles overlap.
app-marks-no-tiling = The student saw that this board has no tiling.
app-marks-predicted = { $method ->
   *[usual] { $puzzle }; predicting the steps
    [greedy] { $puzzle }; predicting the greedy method
    [backtracking] { $puzzle }; predicting backtracking
    [propagation] { $puzzle }; predicting propagation
    [dfs] { $puzzle }; predicting depth-first search
    [levels] { $puzzle }; predicting level by level
    [induction] { $puzzle }; predicting the induction
  }
app-marks-score = { $score } of { $total } right
app-marks-answers = { $left ->
    [0] { $wrong } wrong.
   *[other] { $wrong } wrong, { $left } not answered.
  }
app-marks-restarted = The student started again in a browser that had earlier answers. It may be a shared computer.
app-marks-mean = mean score { $mean }%
app-marks-score-heading = Score
app-marks-questions = Questions
app-marks-false-claims = { $count ->
    [one] The student said once, wrongly, that it cannot be done.
   *[other] The student said { $count } times, wrongly, that it cannot be done.
  }

## Marking: the totals. $totals is a list of app-marks-total.

app-marks-marked = { $count ->
    [one] 1 link marked: { $totals }
   *[other] { $count } links marked: { $totals }
  }
app-marks-total = { $verdict ->
    [correct] { $count } correct
    [not-fewest] { $count } not the fewest
   *[incomplete] { $count } incomplete
    [wrong] { $count } wrong
  }
app-marks-puzzles = { $count } different puzzles
app-marks-others = { $count } on another puzzle
app-marks-unmarked = { $count ->
    [one] 1 line not marked
   *[other] { $count } lines not marked
  }

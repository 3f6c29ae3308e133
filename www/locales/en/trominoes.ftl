## Nouns that the sentences share. Each reads arguments of the sentence that uses it.

trominoes-size = { $rows } × { $cols }
trominoes-tile-squares = { $a }, { $b } and { $c }
trominoes-tiles = { $tiles ->
    [one] 1 tile
   *[other] { $tiles } tiles
  }
trominoes-squares = { $squares ->
    [one] 1 square
   *[other] { $squares } squares
  }
trominoes-strips = { $strips ->
    [one] 1 strip
   *[other] { $strips } strips
  }
trominoes-corner = { $corner ->
   *[top-left] top left
    [top-right] top right
    [bottom-left] bottom left
    [bottom-right] bottom right
  }

## Boards that break a rule or a limit

trominoes-no-squares = A board of { $size } has no squares. Give it at least one row and one column.
trominoes-bad-rows = The number of rows must be a whole number from 1 to { $limit }.
trominoes-bad-columns = The number of columns must be a whole number from 1 to { $limit }.
trominoes-bad-order = For a 2ⁿ × 2ⁿ board, n must be a whole number from 0 to { $limit }.
trominoes-bad-hole = The hole must be a row and a column such as “3,4”, or “none”.
trominoes-hole-off-board = The hole { $square } is off the board. Give a row from 0 to { $row } and a column from 0 to { $col }.
trominoes-square-off-board = The square { $square } is off the board. Give a row from 0 to { $row } and a column from 0 to { $col }.
trominoes-side-too-long = A side of { $value } squares is too long. Use at most { $limit } rows and columns.
trominoes-order-too-large = A 2ⁿ × 2ⁿ board with n = { $value } is too large. Choose an n of at most { $limit }.
trominoes-too-many-squares = The board has { $value } squares. Choose one with at most { $limit }.
trominoes-only-powers-larger = Only a 2ⁿ × 2ⁿ board with a hole may be larger.
trominoes-too-wide-to-count = The shorter side of the board has { $value } squares. To count the tilings, use at most { $limit }.
trominoes-too-long-to-count = The longer side of the board has { $value } squares. To count the tilings, use at most { $limit }.
trominoes-side-too-long-to-play = { $name ->
   *[rows] A board with { $value } rows is too large to tile by hand. Choose at most { $limit } rows.
    [cols] A board with { $value } columns is too large to tile by hand. Choose at most { $limit } columns.
  }
trominoes-too-large-to-play = A board of { $size } is too large to tile by hand. Choose one of at most { $largest }, which is n = { $order }.
trominoes-none-of-size = No board of { $size } can be tiled, whole or with one hole. Change the size, or ask for one that cannot be tiled.
trominoes-none-so-narrow = No board that is one square wide can be tiled, whole or with one hole. Change the size, or ask for one that cannot be tiled.
trominoes-tile-does-not-fit = Tile { $number } does not fit. Move it onto three empty squares.
trominoes-move-or-remove = Move it or remove it.
trominoes-must-be-square = { $name } must be [row, column].
trominoes-must-be-tile = { $name } must be three squares, such as [[0, 0], [0, 1], [1, 0]].
trominoes-must-be-answer = placed must be text, rows of labels, a list of tiles or a tiling.
trominoes-must-be-cells = placed.cells must be a Uint32Array with a number for each square.
trominoes-must-be-label = { $name } must be a number or text.
trominoes-no-grid = There is no grid here. Write each row on its own line, with a label for each square.
trominoes-uneven-row = The length of this row is { $count }, but other rows have { $usual } labels. Give each square a label, and put spaces between the labels.
trominoes-grid-cut-short = “...” stands for labels that were not printed. Print the whole grid, one row at a time.
trominoes-far-off-board = { $name } is far off the board. Rows and columns count from 0.

## The answer

trominoes-headline-impossible = No tiling exists
trominoes-headline = { $tiles ->
    [0] No tile is needed
   *[other] Covered with { trominoes-tiles }
  }
trominoes-by-recursion = { $order ->
    [0] The board has only one square, and that square is the hole.
    [1] Wherever the hole of a 2 × 2 board is, the other three squares make an L.
   *[other] Divide and conquer: one tile at the centre covers a square in each quadrant that has no hole. That leaves four { $half } boards with one square missing from each. Tile them in the same way.
  }
trominoes-by-search = This board is too small to cut off a strip of 2 × 3 blocks, so a search found the tiling.
trominoes-by-strips = Two tiles make a 2 × 3 block. These blocks fill the board in { trominoes-strips }.
trominoes-by-strips-and-core = Two tiles make a 2 × 3 block. These blocks fill { trominoes-strips }. A search tiled the { $size } core that was left.
trominoes-only-tiling = This is its only tiling.
trominoes-tilings = It has { $count } tilings in total.

## Why a board has no tiling

trominoes-reason-area = Each tile covers 3 squares. The board has { trominoes-squares } to cover, which is not a multiple of 3: { $remainder } would be left over.
trominoes-reason-width-one = The board is only one square wide, but an L is two squares wide and two squares tall.
trominoes-reason-width-two = { $end ->
   *[left] On a board two squares wide, the tiles must make 2 × 3 blocks, starting from the left end.
    [top] On a board two squares wide, the tiles must make 2 × 3 blocks, starting from the top end.
  }
trominoes-reason-blocked = { $blocks ->
    [0] The first block would begin with the 2 × 2 area at { $square }.
    [one] After 1 block comes the 2 × 2 area at { $square }.
   *[other] After { $blocks } blocks comes the 2 × 2 area at { $square }.
  } One tile covers three of its squares. The hole is in the way of the only tile that could cover the fourth.
trominoes-reason-marks = Mark each square whose row and column are both even, counting from 0. No tile can cover two marks. So the { $marks } marks need { $marks } tiles, but the board has room for only { $tiles }.
trominoes-reason-hole-on-mark = The hole would have to be on a mark.
trominoes-reason-corner = Square { $square } is between the hole and the edge, so only two tiles can cover it. One leaves no room for a tile on the corner { $first }. The other leaves no room on the corner { $second }.

## Watch mode

trominoes-method-calls = Call by call
trominoes-method-levels = Level by level
trominoes-method-induction = Proof by induction
# A line of up to 34 characters fits the panel. The steps point at lines by number, so keep their order.
trominoes-pseudocode-calls =
    tile(board, hole):
      if the board is 2 × 2:
        place one tile; return
      divide it into four quadrants
      place a tile at the centre
      for each quadrant Q:
        tile(Q, the hole of Q)
    the board is covered
trominoes-pseudocode-levels =
    start with the whole board
    while boards are over 2 × 2:
      place a tile at each centre
      divide each board into four
    place one tile on each 2 × 2 board
    the board is covered
trominoes-pseudocode-induction =
    claim: 2ⁿ with a hole can be tiled
    base case: one tile covers 2 × 2
    inductive step: divide into four
      place a tile at the centre
      now each quadrant has a hole
    so the claim is true for every n
trominoes-pseudocode-strips =
    check the board's area and shape
    if no tiling exists: say why; stop
    while a strip can be cut off:
      fill it with 2 × 3 blocks
    search for a tiling of the core
    place the tiles that were found
    the board is covered
trominoes-phase-plan = The plan
trominoes-phase-quadrant = The { trominoes-corner } quadrant
trominoes-phase-centre = The centre tile
trominoes-phase-base-case = The base case
trominoes-phase-split = The inductive step
trominoes-phase-smaller-boards = Four smaller boards
trominoes-phase-strips = Cut off strips
trominoes-phase-core = Tile the core
trominoes-phase-answer = The result
trominoes-step-board = The { $size } board has no hole, and { trominoes-squares } to cover.
trominoes-step-board-with-hole = The { $size } board has a hole at { $hole }, and { trominoes-squares } to cover.
trominoes-step-claim = We prove by induction that every 2ⁿ × 2ⁿ board with one hole can be tiled. Here n is { $order }.
trominoes-step-plan = The plan is divide and conquer: split it into smaller boards of the same kind.
trominoes-step-plan-strips = Divide and conquer needs a 2ⁿ × 2ⁿ board with a hole, so we use another plan. Fill strips along the edges, then search for a tiling of the small core that is left.
trominoes-step-plan-check = Divide and conquer needs a 2ⁿ × 2ⁿ board with a hole. First check whether this board can be tiled at all.
# $real is false where a square that is already covered acts as the hole.
trominoes-step-smallest-call = { $real ->
   *[true] The 2 × 2 board at { $origin } has its hole at { $hole }. Tile { $number } covers the other three squares.
    [false] In the 2 × 2 board at { $origin }, the covered square { $hole } acts as the hole. Tile { $number } covers the other three squares.
  }
trominoes-step-call = { $real ->
   *[true] The { $size } board at { $origin } has its hole at { $hole }, in the { trominoes-corner } quadrant.
    [false] In the { $size } board at { $origin }, the covered square { $hole } acts as the hole. It is in the { trominoes-corner } quadrant.
  } Tile { $number } covers { $tile }, which become the holes of the other three quadrants.
trominoes-step-only-level = One tile covers the three squares beside the hole.
trominoes-step-first-level = Place one tile at the centre. That leaves four { $half } boards, each with one square missing.
trominoes-step-level = Place a tile at the centre of each of the { $boards } boards of size { $size }. That leaves { $smaller } boards of size { $half }, each with one square missing.
trominoes-step-last-level = Each of the { $boards } boards of size 2 × 2 has three squares left, so one tile finishes it.
trominoes-step-base-case = Base case: wherever the hole of a 2 × 2 board is, the other three squares make an L. Here they are { $tile }.
trominoes-step-split = Inductive step: assume that every { $half } board with a hole can be tiled. Divide the { $size } board into four boards of that size. Only the { trominoes-corner } one has a hole.
trominoes-step-centre-tile = Place one tile on { $tile }. It covers one square in each quadrant that has no hole.
trominoes-step-smaller-boards = Now each quadrant is a board of size { $half } with one square missing. We assumed that such boards can be tiled.
trominoes-step-strip = { $blocks ->
    [one] Two tiles make a 2 × 3 block. Fill the { $size } strip at { $origin } with 1 block.
   *[other] Two tiles make a 2 × 3 block. Fill the { $size } strip at { $origin } with { $blocks } blocks.
  }
trominoes-step-core = The { $size } core at { $origin } is left. Cutting off another strip would leave a board with no tiling. But the core is small, so a search finds its { trominoes-tiles }.
trominoes-step-core-tile = Place tile { $number } on { $tile }.
trominoes-step-proved = So the { $size } board can be tiled, with { trominoes-tiles }. The same step leads from 2 × 2 to 4 × 4, and from each size to the next. By induction, the claim is true for every n.
trominoes-step-done = { $tiles ->
    [0] There is only the hole, so no tile is needed.
   *[other] The { $size } board is covered with { trominoes-tiles }.
  }
trominoes-step-impossible = There is no tiling.
trominoes-data-placed = Tiles placed
trominoes-data-progress = { $placed } of { $total }
trominoes-data-stack = Call stack, latest first
trominoes-data-call = { $size } at { $origin }

## Moves

trominoes-task = { $hole ->
   *[true] Cover every square except the hole with L-shaped tiles, or say that it cannot be done.
    [false] Cover every square with L-shaped tiles, or say that it cannot be done.
  }
trominoes-hole-moved = The hole is now at { $hole }.
trominoes-placed = Placed a tile on { $tile }.
trominoes-turned = Turned a tile onto { $tile }.
trominoes-removed = Removed the tile from { $tile }.
trominoes-claimed = You said that no tiling exists.
trominoes-cursor-moved = { $covered ->
   *[false] The cursor is on { $square }. Tap there again, or press { trominoes-place }.
    [true] The cursor is on { $square }. Tap there again, or press { trominoes-remove }.
  }
trominoes-next-tile = { $corner ->
   *[top-left] The arms of the next tile point up and left.
    [top-right] The arms of the next tile point up and right.
    [bottom-left] The arms of the next tile point down and left.
    [bottom-right] The arms of the next tile point down and right.
  }
trominoes-no-tile = There is no tile on { $square }. Choose a square that is covered.
trominoes-no-room-to-turn = That tile has no room to turn: it would overlap a tile, the hole or the edge.
trominoes-already-claimed = You have already said that no tiling exists. Press Undo to take that back.
trominoes-would-stick-out = The whole tile must be on the board, but this one would stick out.
trominoes-would-cover-hole = The hole must stay empty, but this tile would cover it at { $square }.
trominoes-would-overlap = Tiles must not overlap, and { $square } is already covered.

## Verdicts

trominoes-correct = Correct: the board is covered with { trominoes-tiles }, and none overlap.
trominoes-incomplete = No rule is broken so far. You still have { trominoes-squares } to cover.
trominoes-true-claim = Correct: this board has no tiling.
trominoes-false-claim = That is not right: this board does have a tiling. Press Undo, or go on placing tiles.
trominoes-has-tiling = The answer says that there is no tiling, but there is one.
trominoes-grid-wrong-size = The grid is { $found }, but the board is { $size }.
trominoes-grid-on-hole = The tile { $label } covers the hole at { $square }, which must stay empty.
trominoes-grid-own-hole = The grid has its hole at { $square }.
trominoes-grid-not-an-l = { $count ->
    [one] The square { $label } at { $square } has no neighbour with the same label. A tile is three squares in an L.
    [3] The three squares { $label } that start at { $square } are in a straight line. A tile is three squares in an L.
   *[other] The piece { $label } that starts at { $square } has { $count } squares. A tile is three squares in an L.
  }
trominoes-fault-off-board = Tile { $number } covers { $square }, which is off the { $size } board.
trominoes-fault-not-an-l = Tile { $number } is not an L: it must be three squares of one 2 × 2 block.
trominoes-fault-on-hole = Tile { $number } covers the hole at { $square }, which must stay empty.
trominoes-fault-overlap = Tile { $number } overlaps tile { $other } at { $square }.

## Hints: where to look, why, and the move

trominoes-hint-look = You can still finish from here. Look at square { $square }.
trominoes-hint-forced = A tile can cover { $square } in only one way.
trominoes-hint-fewest-choices = Only { $count } tiles fit on { $square }. No square has fewer choices, so cover this one before it is shut in.
trominoes-hint-some-fail = Only { $count } tiles fit on { $square }, and { $bad } of them would leave a gap that tiles cannot fill.
trominoes-hint-move = Place a tile on { $tile }.
trominoes-hint-area = Count the squares that must be covered.
trominoes-hint-width-one = Look at the width of the board.
trominoes-hint-width-two = Start at the end of the board, and work towards the dotted squares.
trominoes-hint-marks = Look at the dotted squares. How many of them can one tile cover?
trominoes-hint-corner = Look at the square between the hole and the edge, and at the corners.
trominoes-hint-claim = Say that it cannot be done: no tiling exists.
trominoes-hint-possible = This board does have a tiling.
trominoes-dead-shut-in = Square { $square } is shut in: no tile fits on it.
trominoes-dead-region = The empty region around { $square } has { trominoes-squares }. That is not a multiple of 3, so tiles cannot fill it.
trominoes-dead-search = A complete search shows that the empty squares can no longer all be covered.

## The key, and labels in the picture

trominoes-key-smallest = tiles of 2 × 2 boards
trominoes-key-centres = centre tiles
trominoes-key-neighbours = neighbours have different colours
trominoes-key-allowed = shaded: the hole can go here
trominoes-key-none-allowed = A board of this size has no tiling, wherever the hole is.
trominoes-key-depth = { $depth ->
    [0] depth 0
   *[other] { $depth }
  }
trominoes-key-repeats = { $label }, { $later }…
trominoes-key-orientation = gap { trominoes-corner }
trominoes-strip = { $size } strip
trominoes-core = { $size } core
trominoes-large-ls = Each L is { trominoes-tiles }
trominoes-zoom-for-squares = Zoom in to see the squares
trominoes-zoom-for-numbers = Zoom in to see the tile numbers

## For screen readers

trominoes-describe-board = A board of { $size } with no hole.
trominoes-describe-board-with-hole = A board of { $size } with a hole at { $hole }.
trominoes-describe-covered = It is covered with { trominoes-tiles }.
trominoes-describe-progress = It has { trominoes-tiles } on it.
trominoes-item-area = { $single ->
    [true] the square { $from }
   *[false] the squares from { $from } to { $to }
  }
trominoes-item-tile = tile { $number } on { trominoes-tile-squares }
trominoes-name-covered = Row { $row }, column { $col }: tile { $number }
trominoes-name-labelled = Row { $row }, column { $col }: { $label }
trominoes-name-empty = Row { $row }, column { $col }: empty
trominoes-name-hole = Row { $row }, column { $col }: the hole
trominoes-name-marked = { $name }, marked
trominoes-name-allowed = { $name }, the hole can go here
trominoes-name-with-next-tile = { $name }. { trominoes-next-tile }

## Controls

trominoes-order = n (side 2ⁿ)
trominoes-rows = Rows
trominoes-columns = Columns
trominoes-hole = Hole (row, column)
trominoes-hole-none = none
trominoes-no-hole = No hole
trominoes-numbering = Rows and columns count from 0 at the top left.
trominoes-click-for-hole = Click a square to move the hole.
trominoes-numbers = Tile numbers
trominoes-more-options = Colours and more
trominoes-palette = Colour by
trominoes-palette-three = Neighbours differ
trominoes-palette-depth = Depth of recursion, or strip
trominoes-palette-orientation = Orientation
trominoes-show-allowed = Shade where the hole can go
trominoes-key = Key
trominoes-copy = Copy the numbers
trominoes-copy-limit = You can copy a board of up to { $limit } squares.
trominoes-count = Count the tilings
trominoes-counting = Counting the tilings
trominoes-cancel = Cancel
trominoes-go-to-hole = Go to the hole
trominoes-go-to-hole-short = Hole
trominoes-method = Method
trominoes-how-to-play = Tap a square to place a tile. Tap near a corner to point it that way. Tap a tile to remove it.
trominoes-play-keys = Keys: Enter places, R turns, Delete removes.
trominoes-place = Place
trominoes-turn = Turn
trominoes-remove = Remove

## Predicting the steps

trominoes-ask-board = the { $size } board at { $origin }
trominoes-ask-tile = { $side ->
    [2] Where does the tile go in { $board }?
   *[other] Where does the centre tile go in { $board }?
  } Select its three squares.
trominoes-ask-tile-why = The missing square, { $hole }, is in the { trominoes-corner } quadrant. So the tile goes where the quadrants meet, on one square of each of the other three: { $tile }.
trominoes-ask-next = Which smaller board can be tiled next? Select any square in it.
trominoes-ask-next-why = A call tiles all four of its quadrants before it returns. So next comes an unfinished quadrant of { $parent }, such as { $board }.

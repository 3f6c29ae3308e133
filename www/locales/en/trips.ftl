## Shared pieces

trips-people = { $people ->
    [one] 1 person
   *[other] { $people } people
  }
trips-pairs = { $pairs ->
    [one] 1 pair
   *[other] { $pairs } pairs
  }
trips-size = { trips-people }, { trips-pairs }
# $trip and $away are each 0, 1 or a name that the author gave. The two trips have no numbers or letters, as people often do.
trips-the-trip = { $trip ->
    [0] the first trip
    [1] the second trip
   *[other] { $trip }
  }
trips-the-other-trip = { $away ->
    [0] the first trip
    [1] the second trip
   *[other] { $away }
  }
trips-the-first = { $trip ->
    [0] the first
   *[other] { $trip }
  }
trips-the-second = { $away ->
    [1] the second
   *[other] { $away }
  }
trips-name = { $name }
trips-nobody = nobody
trips-first-trip = First trip
trips-second-trip = Second trip
trips-numbered-trip = Trip { $number }
trips-left-home = Left home
trips-not-placed = Not placed

## Wrong arguments, and limits

trips-must-be-roster = The roster must be text, a Uint8Array, an array of pairs or { "{" } people, pairs { "}" }.
trips-must-be-source = The roster must be text, or a file's bytes in a Uint8Array.
trips-must-be-pair = { $name } must be an array of two people.
trips-must-be-person = { $name } must be a name or a finite number.
trips-must-be-split = trips must be text, or an array of two arrays of people.
trips-must-be-columns = columns must be two column numbers from 0, as in [0, 1].
trips-must-be-positions = positions must give x and y for each name, as in { "{\"Ann\": [0, 0], \"Bob\": [2, 1]}" }.
trips-must-be-edges = edges must be a Uint32Array.
trips-half-character = { $name } has half of a Unicode character in it. Was the name cut short?
trips-has-together = { $first } and { $second } must stay together, but this function can only keep people apart. Use planTrips, which can do both.
trips-odd-edges = edges has the odd length { $length }. Give two vertices for each edge.
trips-no-such-vertex = edges[{ $at }] is { $vertex }, but vertices must be below the count, { $count }.
trips-no-components = There is always at least 1 connected component. Ask for 1 or more.
trips-no-such-cycle = No odd cycle has length { $length }. Ask for 3, 5, 7 or another odd number.
trips-too-few-people = That needs at least { $least } people, not { $people }. Ask for more people, fewer components or a shorter odd cycle.
trips-too-many-people = There are { $value } people. Use at most { $limit }.
trips-too-many-pairs = There are { $value } pairs, with repeats counted. Use at most { $limit }.
trips-names-too-long = Together, the names are too long ({ $value } bytes). Shorten them to at most { $limit }.
trips-too-many-to-search = There are { $value } people, too many for a search. Use at most { $limit }.
trips-too-large-to-watch = This puzzle ({ trips-size }) is too large to watch. Go to Solve, or use at most { $most_people } people and { $most_pairs } pairs.
trips-too-large-to-play = This puzzle ({ trips-size }) is too large to play. Go to Solve, or use at most { $most_people } people and { $most_pairs } pairs.

## The answer and its reason

trips-headline-empty = Nobody to place yet
trips-headline-possible = Two trips are enough
trips-headline-impossible = Two trips are not enough
trips-reason-empty = There is nobody to place, so both trips are empty.
trips-reason-no-pairs = Nobody has worked with anybody, so any split works.
trips-reason-split = With { trips-people } on { trips-the-trip } and { $second } on { trips-the-second }, no two co-workers travel together.
trips-reason-bipartite = A graph that splits like this is called bipartite.
trips-reason-even = The trips could not be more even.
trips-reason-one-component = Everyone is connected, so one choice decides all the others. No split is more even.
trips-reason-most-even = No way of swapping connected components makes the trips more even.
trips-reason-cycle = { $first } worked with { $second }, { $links }.
trips-reason-link = { $first } with { $second }
trips-reason-and-so-on = so on up to { $last }
trips-reason-odd = Trips must alternate around this cycle. But it has { $people } people, an odd number, so two co-workers always end up together.
trips-no-search = Other plans can be searched for with up to { $limit } people.
trips-splits-none = With nobody to place, there is 1 split.
trips-splits-two = Everyone is connected, so there are just 2 splits: this one, and the one with the trips swapped.
trips-splits = Each of the { $components } connected components can go either way, so there are { $power } = { $total } splits.
trips-splits-many = Each of the { $components } connected components can go either way, so there are { $power } splits.
trips-split-number = Split { $number } of { $total }
trips-split-one-of = One of { $power }
trips-split-shown = { $which }: { trips-people } and { $second }.
trips-the-odd-cycle = The odd cycle
trips-read = { trips-size }, read as { $reading }.
trips-read-nobody = Nobody yet.

## Plans for when there is no split. $standing is "running", "stopped" or "proved".

trips-standing = { $standing ->
    [running] the best so far
    [stopped] the best found
   *[proved] the fewest possible
  }
trips-home-headline = Leave { trips-people } home: { trips-standing }
trips-home-reason = { $standing ->
    [running] The rest then fit on two trips. At least { $least } must stay home, and the search goes on.
    [stopped] The rest then fit on two trips. At least { $least } must stay home. It is not known whether a better plan exists.
   *[proved] The rest then fit on two trips. { $least ->
        [1] Someone must stay home, because there is an odd cycle.
       *[other] The search has proved that no plan leaves fewer.
      }
  }
trips-more-headline = Run { $trips } trips: { trips-standing }
trips-more-reason = { $standing ->
    [running] Then everyone can go. At least { $least } trips are needed, and the search goes on.
    [stopped] Then everyone can go. At least { $least } trips are needed. It is not known whether a better plan exists.
   *[proved] Then everyone can go. { $least ->
        [3] Two trips are not enough, because there is an odd cycle.
       *[other] The search has proved that fewer trips are not enough.
      }
  }

## Watch mode

trips-method-greedy = Greedy
trips-method-backtracking = Backtracking
trips-method-propagation = Propagation
trips-method-bfs = Breadth-first search
trips-method-dfs = Depth-first search
trips-phase-begin = The method
trips-phase-table = Who may travel together
trips-phase-order = Sort the people
trips-phase-place = Fill the trips
trips-phase-spread = Colour a component
trips-phase-trace = Trace the clash back
trips-phase-answer = The result

# At most 34 characters a line. The steps point at lines by number, so keep their order.
trips-code-greedy =
    list who may travel together
    sort by fewest companions
    for each person P, in order:
      for each trip T:
        if T has a co-worker: skip T
        else put P on T; next person
      if P has no trip: give up
    return the two trips
trips-code-backtracking =
    place(P):
      if all are placed: return trips
      for each trip T:
        if T has a co-worker: skip T
        put P on T; place(next)
        if that fails: take P off T
      fail
    if place(first) fails: no split
trips-code-propagation =
    sort people by most co-workers
    for each unplaced person S:
      put S on the first trip
      for each newly placed P:
        co-workers take the other trip
        if one is with P: a clash
          trace both back until joined
          return that odd cycle
    return the two trips
trips-code-bfs =
    for each unplaced person S:
      put S on first trip; enqueue S
      for each P taken from the queue:
        for each co-worker Q of P:
          if Q is new: place and queue
          if Q is on other trip: go on
          if Q is on P's trip: a clash
            trace both back
            return that odd cycle
    return the two trips
trips-code-dfs =
    for each unplaced person S:
      put S on first trip; push S
      while the stack has P on top:
        Q = next co-worker, or pop P
        if Q is new: place and push
        if Q is on other trip: go on
        if Q is on P's trip: a clash
          trace both back
          return that odd cycle
    return the two trips

trips-step-begin = Each person is a vertex, and each pair of co-workers is an edge: { trips-size }. A split is a two-colouring of this graph.
trips-step-greedy = The greedy method places the hardest people first, and never goes back. It can get stuck even when a split exists.
trips-step-backtracking = Backtracking places each person in turn. At a dead end, it undoes the latest choice.
trips-step-propagation = Placing one person forces their co-workers onto the other trip, and so on.
trips-step-bfs = Breadth-first search spreads out from one person, nearest first, with a queue.
trips-step-dfs = Depth-first search follows one path as far as it goes, and keeps the way back on a stack.
trips-step-row = { $person } has worked with { $others }, and so has { $companions ->
    [one] 1 possible companion
   *[other] { $companions } possible companions
  }.
trips-step-sort-companions = Those with the fewest possible companions come first: { $order }.
trips-step-sort-degree = Those with the most co-workers (the highest degree) come first: { $order }.
trips-step-place = { $person } goes on { trips-the-trip }, which has none of their co-workers.
trips-step-blocked = { $person } cannot go on { trips-the-trip }, because their co-worker { $other } is on it.
trips-step-undo = { $next } has no trip left to try, so go back and take { $person } off { trips-the-trip }.
trips-step-exhausted = { $person } has now been tried on both trips, and both led to dead ends. There is no split.
trips-step-component-done = That connected component is finished.
trips-step-start = { $method ->
    [bfs] Start with { $person }. Either trip works, so { $person } goes on { trips-the-first }, and joins the queue.
    [dfs] Start with { $person }. Either trip works, so { $person } goes on { trips-the-first }, and onto the stack.
   *[propagation] Start with { $person }, as nobody unplaced has more co-workers. Either trip works, so { $person } goes on { trips-the-first }.
  }
trips-step-visit-alone = It is the turn of { $person }, who has no co-workers and so forces nobody.
trips-step-dequeue = Take { $person } from the front of the queue, and look at their co-workers: { $others }.
trips-step-visit = { $person } is on { trips-the-trip }, so their co-workers belong on { trips-the-other-trip }: { $others }.
trips-step-force = { $method ->
    [bfs] { $person } has worked with { $other }, so { $person } goes on { trips-the-trip }, and joins the queue.
    [dfs] { $person } has worked with { $other }, so { $person } goes on { trips-the-trip }, and onto the stack.
   *[propagation] { $person } has worked with { $other }, so { $person } goes on { trips-the-trip }.
  }
trips-step-agree = { $person } and { $other } are already on different trips, as they should be.
trips-step-leave = { $person } has no more co-workers to look at, and comes off the stack.
trips-step-clash = A clash: { $person } and { $other } have worked together, but both are on { trips-the-trip }.
trips-step-trace = Trace back: { $person } was placed because of { $other }.
trips-step-joined = The two paths have met. With the clashing pair, they make a cycle.
trips-step-split = Everyone is placed with no clash, so the graph is bipartite. { $trip ->
    [0] The first trip
   *[other] { $trip }
  } takes { $first }. { $away ->
    [1] The second
   *[other] { $away }
  } takes { $second }.
trips-step-no-split = There is no split: the graph is not bipartite.
trips-step-cycle-shows-why = Backtracking does not show why, but an odd cycle does.
trips-step-stuck = Both trips have a co-worker of { $person }, so the greedy method is stuck.
trips-step-stuck-truth = { $exists ->
    [true] But a split exists. An earlier choice was unlucky, and this method never goes back.
   *[false] There is no split, but getting stuck does not prove that.
  }
trips-step-capped = { $exists ->
    [true] Backtracking stops here with no answer, at its limit of { $undos } undos. The other searches soon find a split.
   *[false] Backtracking stops here with no answer, at its limit of { $undos } undos. The other searches soon show that there is no split.
  }
trips-data-traced = Traced back
trips-data-by-companions = To place (companions)
trips-data-by-degree = To place (co-workers)
trips-data-entry = { $person } ({ $count })
trips-data-placed = Placed, latest first
trips-data-newly-placed = Newly placed
trips-data-queue = Queue, front first
trips-data-stack = Stack, top first
trips-data-so-far = So far
trips-data-placements = { $count ->
    [one] 1 placement
   *[other] { $count } placements
  }
trips-data-undos = { $count ->
    [one] 1 undo
   *[other] { $count } undos
  }
trips-data-components = { $count ->
    [one] 1 component started
   *[other] { $count } components started
  }
trips-ends-split = a split
trips-ends-no-split = no split
trips-ends-stuck = stuck
trips-ends-capped = gave up

## Moves

trips-your-cycle = Your cycle
trips-claimed = You said that there is no split. To prove it, pick an odd cycle.
trips-withdrawn = You are back to placing people.
trips-cycle-is-closed = The cycle is already closed. To change it, press Undo.
trips-unplaced = { $person } is now on neither trip.
trips-placed = { $person } goes on { trips-the-trip }.
trips-placed-clash = { $person } goes on { trips-the-trip }, and clashes with { $others }.
trips-picked = { $people ->
    [1] The cycle starts at { $person }.
   *[other] { $person } joins the cycle, which makes { $people } people.
  }
trips-unpicked = { $count ->
    [one] { $names } is out of the cycle.
   *[other] { $names } are out of the cycle.
  }
trips-not-next = { $person } has not worked with { $last }. Each person in a cycle must be a co-worker of the one before.
trips-picked-already = { $person } is already in the cycle. A cycle visits 3 or more people, once each, before it comes back to { $first }.

## Verdicts

trips-correct-split = Correct: everyone has a trip, and no two co-workers travel together.
trips-correct-cycle = Correct: trips cannot alternate around this odd cycle, so there is no split.
trips-incomplete = { $people ->
    [one] No clash so far, but 1 person is on neither trip.
   *[other] No clash so far, but { $people } people are on neither trip.
  }
trips-cycle-open = Each person has worked with the next, but the cycle is still open: { $last } has not worked with { $first }.
trips-cycle-short = An odd cycle needs at least 3 people.
trips-cycle-even-so-far = These { $people } people would close a cycle. But it is an even cycle, which proves nothing.
trips-left-out = { $count ->
    [one] { $names } is on neither trip.
   *[other] { $names } are on neither trip.
  }
trips-true-claim = Correct: these people cannot be split into two trips.
trips-false-claim = The answer says that there is no split, but there is one.
trips-not-two-lists = Two lists of people are needed, but the text has { $count }. Write each trip on its own line.
trips-fault-stranger = Nobody in this puzzle is called { $name }. Check the spelling.
trips-fault-repeated = { $person } is named twice.
trips-fault-both = { $person } is on both trips, but everyone goes on exactly one.
trips-fault-clash = { $first } and { $second } have worked together, but both are on { trips-the-trip }.
trips-fault-not-co-workers = { $first } and { $second } are next to each other in the cycle, but have not worked together.
trips-fault-even = This cycle has { trips-people }, an even number, so trips can alternate around it.

## Hints: where to look, why, and the move

trips-hint-look = Look at { $person }.
trips-hint-forced = { $person } has worked with { $other }, who is on { trips-the-other-trip }.
trips-hint-free = Nobody who is connected to { $person } has been placed yet, so either trip works.
trips-hint-place = Put { $person } on { trips-the-trip }.
trips-hint-cycles = Look at the cycles of co-workers that pass through { $person }.
trips-hint-cycle-why = Trips must alternate around a cycle, and one cycle through { $person } has an odd number of people.
trips-hint-claim = Say that it cannot be done, and then pick an odd cycle.
trips-hint-on-cycle = A cycle with an odd number of people passes through { $person }.
trips-hint-co-workers = Look at the co-workers of { $person }.
trips-hint-way-back = { $parity ->
    [even] You have picked { $picked }, so you need a path back to { $first } through an even number of others. One starts at { $person }.
   *[odd] You have picked { $picked }, so you need a path back to { $first } through an odd number of others. One starts at { $person }.
  }
trips-hint-pick = Pick { $person }.
trips-spoiled-clash = { $first } and { $last } have worked together, but are on the same trip.
trips-spoiled-path = { $same ->
    [true] This cannot be finished. Trips must alternate from { $first } through { $between } to { $last }, so { $first } and { $last } need the same trip.
   *[false] This cannot be finished. Trips must alternate from { $first } through { $between } to { $last }, so { $first } and { $last } need different trips.
  }
trips-spoiled-cycle = { $count ->
    [one] No odd cycle passes through { $names }.
   *[other] No odd cycle passes through { $names } in that order.
  }
trips-no-odd-cycle = There is no odd cycle to find, because these people can be split.

## Editing in the picture, and finding people

trips-selected = { $person } is selected. Choose someone else to add or remove their pair.
trips-where-to = Choose a place for { $person } in the picture.
trips-added = { $person } is added.
trips-removed = { $person } is removed.
trips-paired = { $first } and { $second } are now a pair: they have worked together.
trips-unpaired = { $first } and { $second } are no longer a pair.
trips-rewritten = Your text had to be rewritten as a plain list. Undo brings it back.
trips-not-in-table = That would change other pairs too, or the layout of your table. Make the change in the text.
trips-edit-undone = The edit is undone.
trips-not-found = No name has { $text } in it. Try fewer letters.
# The name of the team that is added to a table for two people who are paired in the picture.
trips-new-team = Pair { $number }

## In the picture

trips-empty-to-edit = Type some pairs, or click to add a person
trips-empty = Nobody to place
trips-key-clash = Clash
trips-key-forced = Forced
trips-key-sampled = 1 pair in { $count } shown
trips-tag-start = start
trips-tag-stuck = stuck
trips-tag-undone = undone
trips-tag-not-on = not { trips-the-trip }
trips-tag-component = component { $number } starts
trips-table-title = Who may travel together
trips-table-part = Who may travel together ({ $rows } of { $people } rows)
trips-table-sum = Sum
trips-too-large-to-draw = { trips-size }: too many to draw
trips-list-size = { $title }: { $count }
trips-unnamed = { $count ->
    [one] No room for 1 name
   *[other] No room for { $count } names
  }{ $list ->
    [true] . List shows everyone.
   *[false] { "" }
  }

## For screen readers

trips-picture = A graph of co-workers: { trips-size }.
trips-picture-list = { $title }: { $count }.
trips-picture-cycle = A heavy line runs through { $names }.
trips-picture-clashes = Clashing pairs: { $count }.
trips-person = { $person }: { $list }.
trips-person-in-cycle = Number { $number } in the cycle.
trips-person-clashes = Clashes with { $names }.
trips-person-selected = Selected.
trips-person-co-workers = Worked with { $names }.
trips-pair = the pair { $first } and { $second }
trips-swap-component = Swap the trips of { $names }

## Controls

trips-history = Who has worked together
trips-placeholder =
    Ann, Bob
    Bob, Cy
trips-or-paste = …or paste cells
trips-or-drop = …or paste cells, or drop a file
trips-too-long-to-edit = The text has { $count } characters, too many to edit here.
trips-clear = Clear
trips-undo-clear = Bring the list back
trips-reading-text = Reading the text…
trips-editing = Edit in the picture
trips-how-to-edit = { $adds ->
    [true] Click two people to add or remove their pair, or a gap to add someone.
   *[false] Click two people to add or remove their pair.
  }
trips-how-to-drag = Drag people to move them.
trips-edit-keys = Keys: Enter selects, N adds, Delete removes, X swaps trips, and W, A, S and D move.
trips-add-person = Add a person
trips-tidy = Tidy the picture
trips-swap = Swap trips
trips-move = Move
trips-remove = Remove
trips-undo-edit = Undo edit
trips-columns = Columns
trips-list = List
trips-everyone = Everyone, and who they worked with
trips-worked-with = Worked with:
trips-find = Find a name
trips-find-short = Find…
trips-lists = Who goes where
trips-list-and-more = { $names } and { $count } more
trips-previous-split = Previous split
trips-next-split = Next split
trips-balance = Most even
trips-download-csv = Download CSV
trips-copy-csv = Copy CSV
trips-csv-name = Name
trips-csv-trip = Trip
trips-ways-on = What to show
trips-odd-cycle = Odd cycle
trips-fewest-home = Fewest home
trips-fewest-trips = Fewest trips
trips-what-now = What now? Allow a few clashes, leave a few people home, or run more trips.
trips-stop = Stop
trips-search-on = Keep searching
trips-at-least = At least { $count }
trips-best-found = Best found { $count }
trips-method = Method
trips-compare = Compare the methods
trips-compare-steps = Steps
trips-compare-placed = Placed
trips-compare-undos = Undos
trips-compare-ends = Result
trips-task = Put everyone on a trip, with no co-workers together, or show that it cannot be done.
trips-how-to-place = Tap a person for { trips-the-trip }, again for { trips-the-second }, and again for neither.
trips-place-keys = Keys: 1, 2 and Delete.
trips-claim-task = Prove that there is no split: pick a cycle of co-workers with an odd number of people.
trips-how-to-pick = Tap them in order around the cycle. Tap the last one again to take them out.
trips-withdraw = Back to placing
trips-clear-cycle = Clear the cycle

## Choosing how the text is read

trips-preview = The first rows
trips-role-of = What the column { $name } holds
trips-role-of-number = What column { $number } holds
trips-role = { $role ->
    [person] Person
    [first-name] First name
    [last-name] Last name
    [id] Person's ID
    [apart] Keep apart from
    [together] Keep together with
    [rule] Apart or together
    [team] Team
    [members] Team members
    [round] Team in one round
    [mark] Ticks
    [one-team] One whole team
   *[ignore] Leave out
  }
trips-hide-table = Hide the table
trips-has-heading = The first row is a heading
trips-exact-names = Take names exactly as written
trips-read-another-way = Read it another way
trips-read-as-chosen = Read the way you chose
trips-detect = Detect
trips-detect-all = Detect everything again
trips-format = Format
trips-format-name = { $format ->
   *[pairs] Pairs
    [adjacency] A person, then co-workers
    [teams] Teams
    [matrix] Matrix
    [counted] Counts, then pairs
    [dimacs] DIMACS
    [dot] DOT
    [json] JSON
  }
trips-delimiter = Delimiter
trips-delimiter-name = { $delimiter ->
   *[comma] Comma
    [semicolon] Semicolon
    [tab] Tab
    [bar] Vertical bar
    [spaces] Spaces
    [two-spaces] Two or more spaces
    [dash] Dash
  }
trips-delimiter-pairs = Pairs as in 1{ $mark }2 2{ $mark }3

## Predicting the steps

trips-ask-who = { $method ->
    [bfs] Who leaves the queue next?
    [dfs] Who leaves the stack next?
   *[propagation] Whose co-workers can be looked at next?
  } Select that person.
trips-ask-who-why = { $method ->
    [bfs] A queue is first in, first out, so it is { $person }. From the front, the queue had { $waiting }.
    [dfs] A stack is last in, first out, so it is { $person }. From the top, the stack had { $waiting }.
   *[propagation] It must be someone who is placed and has not had a turn: { $waiting }.
  }
trips-ask-trip = { $person } is next. Which trip does { $person } go on?
trips-ask-co-workers-trip = It is the turn of { $person }. Which trip do their co-workers go on?
trips-ask-neither = Neither
trips-ask-forced = Co-workers go on different trips. { $other } is on { trips-the-other-trip }, so the answer is { trips-the-trip }.
trips-ask-free = { $person } can only go on a trip that has none of their co-workers. Of these co-workers, { trips-the-trip } has { $first }, and { trips-the-second } has { $second }.
trips-ask-clash = The method now finds a clash. Select the two people who clash.

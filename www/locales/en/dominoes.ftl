## Nouns that the sentences share. Each reads an argument of the sentence that uses it.
## $graph is true where only the graph is shown. A value may then be a name, and a domino is an edge between two names.

dominoes-shape = { $graph ->
   *[false] { $shape ->
     *[row] row
      [ring] ring
    }
    [true] { $shape ->
     *[row] path
      [ring] circuit
    }
  }
# A chain bends, so an end is never called left or right.
dominoes-end = end that shows { $value }
dominoes-count = { $count ->
    [one] 1 domino
   *[other] { $count } dominoes
  }
dominoes-edge = { $from }–{ $to }
dominoes-piece = { $graph ->
   *[false] domino
    [true] edge
  }
dominoes-trail = { $graph ->
   *[false] chain
    [true] walk
  }
dominoes-pieces = { $graph ->
   *[false] { dominoes-count }
    [true] { $count ->
      [one] 1 edge
     *[other] { $count } edges
    }
  }
dominoes-extras = { $graph ->
   *[false] { $extras ->
      [0] no extra dominoes
      [one] 1 extra domino
     *[other] { $extras } extra dominoes
    }
    [true] { $extras ->
      [0] no extra edges
      [one] 1 extra edge
     *[other] { $extras } extra edges
    }
  }
dominoes-components = { $components ->
    [one] 1 connected component
   *[other] { $components } connected components
  }

## Reading a hand

dominoes-how-to-write = Write each domino as two numbers, such as 3-6 or (3,6).
dominoes-none-here = There is no domino here.
dominoes-second-in-item = A second domino begins here. Put each domino in its own item.
dominoes-only-half = { $text } is only half of a domino.
dominoes-mixed-constructors = { $name } comes before some dominoes, but not before others.
dominoes-unclear-pair = It is not clear which number makes a domino with { $text }.
dominoes-digits-together = { $text } could be one value or a whole domino. Put a dash between the two values of every domino, as in { $domino }.
dominoes-wrong-count = { $text } is either half of a domino or a wrong count: the hand below it has { dominoes-count }. Correct it, or remove the line.
dominoes-second-label = This label may begin a second hand. Give only one hand, with at most one label before it.
dominoes-numbered-line = In a numbered list, each line must have its number and one domino.
dominoes-wrong-line-number = This line has the number { $number }, but it should have { $expected }. Add any missing domino, or number the lines again.
dominoes-never-opened = “{ $bracket }” closes a bracket that was never opened.
dominoes-wrong-bracket = There is a “{ $bracket }” where a “{ $expected }” should be.
dominoes-never-closed = This bracket is never closed with “{ $expected }”.
dominoes-bad-record = A constructor or a record must contain the two numbers of one domino, and no others.
dominoes-other-fields = These fields do not have the same names as those of the earlier dominoes.
dominoes-negative = A value cannot be negative. Remove the minus sign.
dominoes-unknown-word = { $text } is not part of a domino.
dominoes-field-without-number = { $name } should name half of a domino, but no number follows it.
dominoes-only-heading = { $text } does not contain a domino.
dominoes-only-label = This label has no domino after it.

## Hands that break a rule or a limit. The set runs from 0-0 to $max-$max.

dominoes-outside-set = { $domino } is not in the double-{ $max } set, whose values go from 0 to { $max }.
dominoes-choose-larger-set = Change the domino, or choose a set of at least double-{ $needed }.
dominoes-no-larger-set = Change the domino: the largest set is double-{ $limit }.
dominoes-repeated = { $domino } is in the hand twice, as dominoes { $first } and { $second }. A set has only one of each domino, whichever way it is turned. Remove one, or choose the unlimited supply.
dominoes-repeated-in-count = { $domino } is in the hand twice, but rows can be counted only if all the dominoes are different. Remove one.
dominoes-set-too-large = There is no double-{ $value } set here. Choose at most double-{ $limit }.
dominoes-too-many = The hand has { $value } dominoes. Use at most { $limit }.
dominoes-too-many-so-far = The hand reaches { $value } dominoes here. Use at most { $limit }.
dominoes-too-many-to-count = The hand has { $value } dominoes, too many to count its rows. Use at most { $limit }.
dominoes-too-many-to-play = This hand has { $count } dominoes, too many to play. Go to Solve, or use at most { $limit }.
dominoes-must-be-hand = bones must be text such as "3-6 2-4", or an array of dominoes.
dominoes-must-be-pair = A domino must be two values, such as [3, 6].
dominoes-must-be-pips = A domino's value must be a whole number from 0 to the highest value of the set.
dominoes-must-be-names = value-names must give each value a name of up to { $limit } characters, as in { "{" }"0": "Island"{ "}" }.

## Making a hand

dominoes-set-too-small = The double-{ $max } set has only { dominoes-count }. Ask for fewer, or choose a larger set.
dominoes-too-many-extras = No double-{ $max } hand needs more than { dominoes-extras }. Ask for fewer, or choose a larger set.
dominoes-counting-always-enough = With an unlimited supply, counting is always enough. Take the extras from the set.
dominoes-counting-needs-two = If counting is not enough, the hand needs at least 2 extra dominoes. Ask for more extras.
dominoes-no-extras-allowed = With no extras allowed, a hand cannot need any. Ask for 0 extras, or leave that out.
dominoes-no-hand-found = No double-{ $max } hand was found that meets all of these conditions. Leave one out, or choose another set.

## The answer

dominoes-headline-impossible = { $graph ->
   *[false] No { dominoes-shape } can be made
    [true] There is no Euler { dominoes-shape }
  }
dominoes-headline-empty = The hand is empty
dominoes-headline-ready = { $graph ->
   *[false] No extra dominoes are needed
    [true] There is an Euler { dominoes-shape }
  }
dominoes-headline-extras = { dominoes-extras }: { $list }
dominoes-arrangements-of-one = { $ways ->
    [one] This domino makes a { dominoes-shape } in 1 way.
   *[other] This domino makes a { dominoes-shape } in { $ways } ways.
  }
dominoes-arrangements = { $shape ->
   *[row] These { $count } dominoes make a row in { $ways } ways, if a reversed row counts as different.
    [ring] These { $count } dominoes make a ring in { $ways } ways, counting each start and each direction.
  }

## Reasons. $odd lists the values of odd degree, of which there are always two or more.

dominoes-reason-empty = The hand is empty, so there is nothing to join.
dominoes-reason-all-even = { $graph ->
   *[false] The dominoes are all connected, and every value appears an even number of times. So they make a { dominoes-shape } with no extras: an Euler circuit of the graph.
    [true] The graph is connected, and every vertex has even degree. So one walk can use every edge once, and end where it began.
  }
dominoes-reason-two-odd = { $graph ->
   *[false] The dominoes are all connected, and only { $odd } appear an odd number of times. These can be the two ends, so the dominoes make a row with no extras: an Euler path of the graph.
    [true] The graph is connected, and only { $odd } have odd degree. So a walk from one to the other can use every edge once.
  }
dominoes-reason-odd = { $graph ->
   *[false] The values { $odd } appear an odd number of times (odd degree), so each one ends a chain.
    [true] { $odd } have odd degree. A walk uses two edges each time it passes through a vertex, so it must start or end at each of these.
  }
dominoes-reason-close-ring = A { dominoes-shape } has no ends, so it needs at least 1 extra { dominoes-piece } to close it.
dominoes-reason-components = { $graph ->
   *[false] The graph has { dominoes-components }: parts that share no value.
    [true] The graph has { dominoes-components }: parts that no edge joins.
  }
dominoes-reason-apart = A { dominoes-shape } cannot cross from one to another.
dominoes-reason-even-components = { $components ->
    [one] One component has only even degrees, and needs its own { dominoes-trail }.
   *[other] { $components } components have only even degrees, and each needs its own { dominoes-trail }.
  }
dominoes-reason-gaps = Joining the { $chains } { $graph ->
   *[false] chains
    [true] walks
  } into a { dominoes-shape } takes at least { dominoes-extras }, one for each gap.
dominoes-reason-bound = Counting suggests { dominoes-extras }, but that is not enough.
dominoes-reason-in-hand = { $count ->
    [one] The domino that would work, { $list }, is already in the hand.
   *[other] The dominoes that would work ({ $list }) are already in the hand.
  }
dominoes-reason-pairing = { $shape ->
   *[row] The values { $odd } have odd degree. Two can be the ends. Joining the others in pairs takes at least { $fewest } spare dominoes.
    [ring] The values { $odd } have odd degree. Joining them in pairs takes at least { $fewest } spare dominoes.
  }
dominoes-reason-two-loops = The hand makes two separate cycles. Joining them with 2 extras would use the same domino twice, there and back, but the set has only one.
dominoes-reason-link = { $extras ->
    [3] So a ring needs 3 extra dominoes.
   *[other] No three spare dominoes make a cycle, so a ring needs { dominoes-extras }.
  }
dominoes-reason-stuck-values = The values { $odd } each appear an odd number of times, and no spare domino can change that. Each of them would have to be an end.
dominoes-reason-stuck-sets = No spare domino leads out of any of these { $count } sets of values: { $sets }. Each set has an odd number of values with odd degree. So one value in each set has no partner, and would have to be an end.
dominoes-set-of-values = ({ $values })
dominoes-reason-ends = { $shape ->
   *[row] But a { dominoes-shape } has only two ends.
    [ring] But a { dominoes-shape } has no ends.
  }
dominoes-reason-lone-double = Apart from doubles, every spare domino shows { $value }. A ring needs two of them, to reach { $double } and to leave it. Their other values then have odd degree, and no spare domino can fix that.

## Watch mode

# A line of up to 34 characters fits the panel. The steps point at lines by number, so keep their order.
dominoes-pseudocode =
    draw each domino as an edge
    find components and odd degrees
    count the chains: a lower bound
    if it fails: pair up odd vertices
    add the extra dominoes
    while an edge is unused:
      while an unused edge leads on:
        follow it; place its domino
      insert this walk into the chain
    return the chain, or "impossible"
dominoes-pseudocode-euler =
    draw the edges
    find components and odd degrees
    if there are several components,
    or too many odd degrees:
      return "impossible"
    while an edge is unused:
      while an unused edge leads on:
        follow it
      insert this into the main walk
    return the main walk
dominoes-phase-graph = Draw the graph
dominoes-phase-components = Components and degrees
dominoes-phase-counting = Count the chains
dominoes-phase-pairing = When counting is not enough
dominoes-phase-extras = Add the extras
dominoes-phase-walk = Walk along every edge
dominoes-phase-answer = The result
dominoes-step-start = { $graph ->
   *[false] { $shape ->
     *[row] Draw the hand of { dominoes-count } as a graph. Each value is a vertex, and each domino is an edge. A row is then an Euler path: a walk that uses every edge once.
      [ring] Draw the hand of { dominoes-count } as a graph. Each value is a vertex, and each domino is an edge. A ring is then an Euler circuit: a walk that uses every edge once and ends where it began.
    }
    [true] Draw the graph, an edge at a time. An Euler { dominoes-shape } is a walk that uses every edge once{ $shape ->
     *[row] .
      [ring] , and ends where it began.
    }
  }
dominoes-step-loop = { $graph ->
   *[false] The double { $domino } becomes a loop at vertex { $value }.
    [true] Add a loop at { $value }.
  }
dominoes-step-edge = { $graph ->
   *[false] The domino { $domino } becomes an edge between { $from } and { $to }.
    [true] Add an edge between { $from } and { $to }.
  }
dominoes-step-component = { $size ->
    [one] Connected component { $number } is vertex { $values } alone: no edge joins it to another vertex.
   *[other] Connected component { $number } has the vertices { $values }. Edges join them to each other, and to no other vertex.
  }
dominoes-step-all-even = The degree of a vertex is the number of edge ends that meet there. Every degree is even here, so a walk can always leave a vertex that it enters.
dominoes-step-odd = The degree of a vertex is the number of edge ends that meet there. The vertices { $odd } have odd degree. Ends touch in pairs, so each of these has one end left over.
dominoes-step-not-enough = Counting is not enough here.
dominoes-step-pair = { $count ->
    [one] Pair { $from } with { $to }: the domino { $list } is spare.
   *[other] Pair { $from } with { $to }. The shortest path between them uses { $count } spare dominoes: { $list }.
  }
dominoes-step-ends = That leaves { $ends } as the ends.
dominoes-step-best-pairing = No other pairing uses fewer dominoes, so the { dominoes-shape } needs { dominoes-extras }.
dominoes-step-link = Use { $list }.
dominoes-step-extra-joins = Add the extra { dominoes-piece } { $domino }. It joins two components.
dominoes-step-extra-pairs = Add the extra { dominoes-piece } { $domino }. It makes the degrees of { $from } and { $to } even.
dominoes-step-extra-path = Add the extra { dominoes-piece } { $domino }. It is one edge of a longer path.
dominoes-step-now-even = The graph now has { dominoes-components }, and every degree is even.
dominoes-step-now-odd = The graph now has { dominoes-components }, and { $odd } have odd degree.
dominoes-step-start-odd = Start the walk at { $value }. Its degree is odd, so it must be an end of the { dominoes-shape }.
dominoes-step-start-anywhere = Every degree is even, so the walk can start anywhere. Start at { $value }.
dominoes-step-detour = { $graph ->
   *[false] { $position ->
      [0] The chain begins with { $value }, which still has unused edges. Start a detour there.
     *[other] After domino { $position } the chain reaches { $value }, which still has unused edges. Start a detour there.
    }
    [true] The walk so far visits { $value }, which still has unused edges. Start a detour there.
  }
dominoes-step-follow-loop = { $graph ->
   *[false] Go round the loop at { $value }, and place { $domino }.
    [true] Go round the loop at { $value }.
  }
dominoes-step-follow = { $graph ->
   *[false] Walk from { $from } to { $to }, and place { $domino }.
    [true] Walk from { $from } to { $to }.
  }
dominoes-step-follow-extra = { $graph ->
   *[false] Walk from { $from } to { $to }, and place the extra domino { $domino }.
    [true] Walk from { $from } to { $to }, along the extra edge.
  }
dominoes-step-stuck = { $graph ->
   *[false] No unused edge leaves { $value }. This walk of { dominoes-count } is the chain so far.
    [true] No unused edge leaves { $value }, so this walk of { dominoes-pieces } stops.
  }
dominoes-step-insert = { $graph ->
   *[false] The detour is back at { $value }, where it began. Insert its { dominoes-count } into the chain there.
    [true] The detour is back at { $value }, where it began. Insert it into the walk there.
  }
dominoes-step-unused = { $count ->
    [0] Every edge is now used.
    [one] 1 edge is still unused.
   *[other] { $count } edges are still unused.
  }
dominoes-step-done = { $extras ->
    [0] The { dominoes-shape } is complete. It has { dominoes-pieces }, and needs no extras.
   *[other] The { dominoes-shape } is complete. It has { dominoes-pieces }, including { dominoes-extras }. It cannot be done with fewer extras.
  }
dominoes-step-impossible = { dominoes-headline-impossible }.
dominoes-data-degrees = Degree of each vertex
dominoes-data-unused = Unused edge ends at each vertex
dominoes-data-entry = { $value }: { $count }
dominoes-data-odd = Odd degree
dominoes-data-extras = Extras
dominoes-data-walk = This walk

## Moves

dominoes-task = { $graph ->
   *[false] { $supply ->
     *[set] Place the whole hand in one { dominoes-shape }. You may borrow extra dominoes from the rest of the double-{ $max } set, but use as few as you can.
      [unlimited] Place the whole hand in one { dominoes-shape }. You may borrow any dominoes up to double-{ $max }, even repeats, but use as few as you can.
      [none] Place the whole hand in one { dominoes-shape }, with no other dominoes.
    }
    [true] Walk along every edge exactly once{ $shape ->
     *[row] .
      [ring] , and end where you began.
    }{ $supply ->
     *[other] { " " }You may add edges, but add as few as you can.
      [none] { "" }
    }
  }
dominoes-added = Added { $domino } to the hand.
dominoes-removed = Took { $domino } out of the hand.
dominoes-is-extra = This { $domino } is an extra, so you cannot take it out of the hand.
dominoes-picked-up = You are holding { $domino }. Now choose an end of the chain.
dominoes-turned = You turned it, and are now holding { $domino }.
dominoes-put-down = You put the domino down.
dominoes-placed-first = { $borrowed ->
   *[false] Placed { $domino } as the first domino.
    [true] Borrowed { $domino } and placed it as the first domino.
  }
dominoes-placed = { $borrowed ->
   *[false] Placed { $domino } at the { dominoes-end }.
    [true] Borrowed { $domino } and placed it at the { dominoes-end }.
  }
dominoes-taken-back = { $graph ->
   *[false] Took { $domino } back.
    [true] Took back the edge { $domino }.
  }
dominoes-go-on = Walk on from { $value }.
dominoes-walked = { $borrowed ->
   *[false] Walked from { $from } to { $to }.
    [true] Added an edge, and walked from { $from } to { $to }.
  }
dominoes-claimed = { $graph ->
   *[false] You said that no { dominoes-shape } can be made.
    [true] You said that there is no Euler { dominoes-shape }.
  }
dominoes-nothing-placed = The chain is empty, so there is nothing to take back.
dominoes-pick-up-first = Pick up a domino first, from the hand or from the rest of the set.
dominoes-only-ends = { $graph ->
   *[false] You can change a chain only at its two ends.
    [true] You can take back only the first or the last edge.
  }
dominoes-not-in-hand = { $graph ->
   *[false] The hand has no { $domino } left, and you may not borrow.
    [true] There is no unused edge { $domino }.
  }
dominoes-already-placed = { $graph ->
   *[false] The set has only one { $domino }, and it is already in the chain.
    [true] You have already used the edge { $domino }.
  }
dominoes-does-not-match = { $graph ->
   *[false] Touching ends must be equal. This end shows { $value }, and { $domino } does not match it.
    [true] The walk is at { $value }, and that edge does not begin there.
  }
dominoes-chain-too-long = A chain can have at most { $limit } dominoes. Take some back.

## Verdicts

dominoes-correct = { $graph ->
   *[false] { $supply ->
     *[other] Correct: the whole hand is in one { dominoes-shape }, with as few extras as possible.
      [none] Correct: the whole hand is in one { dominoes-shape }.
    }
    [true] Correct: this is an Euler { dominoes-shape }.
  }
dominoes-not-fewest = This { dominoes-shape } is valid, but it uses { dominoes-extras }. The fewest possible is { $fewest }.
dominoes-not-fewest-in-play = This { dominoes-shape } is valid and uses { dominoes-extras }, but it can be done with fewer.
dominoes-ring-open = { $graph ->
   *[false] The whole hand is placed, but the ring is still open: its ends are { $left } and { $right }.
    [true] Every edge is used, but the walk began at { $left } and ends at { $right }.
  }
dominoes-not-started = { $graph ->
   *[false] Nothing is placed yet. The hand has { dominoes-count }.
    [true] Choose where to start. The graph has { dominoes-pieces }.
  }
dominoes-incomplete = { $graph ->
   *[false] No rule is broken so far. You still have { dominoes-count } to place.
    [true] No rule is broken so far. You still have { dominoes-pieces } to walk.
  }
dominoes-true-claim = { $graph ->
   *[false] { $supply ->
     *[other] Correct: no { dominoes-shape } can be made, whatever you borrow.
      [none] Correct: no { dominoes-shape } can be made.
    }
    [true] Correct: there is no Euler { dominoes-shape }.
  }
dominoes-false-claim = { $graph ->
   *[false] { $supply ->
     *[other] That is not right: this hand can make a { dominoes-shape }, perhaps with extra dominoes.
      [none] That is not right: this hand can make a { dominoes-shape }.
    }
    [true] { $supply ->
     *[other] That is not right: it can be done, perhaps with extra edges.
      [none] That is not right: there is an Euler { dominoes-shape }.
    }
  }
dominoes-fault-outside-set = Domino { $position } of the chain, { $domino }, is not in the double-{ $max } set.
dominoes-fault-repeated = The set has only one { $domino }, but the chain uses it twice, as dominoes { $first } and { $second }.
dominoes-fault-not-in-hand = Domino { $position } of the chain breaks a rule.
dominoes-fault-mismatch = Touching ends must be equal. But { $before } ends with { $expected }, and domino { $position } of the chain, { $domino }, begins with { $value }.
dominoes-left-out = The chain leaves out { dominoes-count } of the hand: { $list }.
dominoes-right-fewest = Correct: this hand needs { dominoes-extras }.
dominoes-wrong-fewest = The answer says { $said }, but this hand needs { dominoes-extras }.
dominoes-count-but-none = The answer says { $said }, but no { dominoes-shape } can be made.
dominoes-your-chain = Your chain
dominoes-not-in-chain = In the hand, but not in the chain
dominoes-turn-it = Turn it round.

## Hints: where to look, why, and the move

dominoes-hint-begin = { $graph ->
   *[false] Begin with a domino from the hand.
    [true] Begin with an edge of the graph.
  }
dominoes-hint-begin-why = { $graph ->
   *[false] Any of them will work, because the chain can grow at both ends.
    [true] Any of them will work, because the walk can grow at both ends.
  }
dominoes-hint-begin-move = Place { $domino } first.
dominoes-hint-look = { $graph ->
   *[false] Look at the { dominoes-end }.
    [true] Look at the end of the walk at { $value }.
  }
dominoes-hint-double = { $graph ->
   *[false] The hand has the double { $value }. A double does not change the end, so it is always safe to place.
    [true] { $value } has a loop. It leads back to the same vertex, so it is always safe to take.
  }
dominoes-hint-only-fit = { $graph ->
   *[false] Only one domino in the hand shows { $value }, and it can go here.
    [true] Only one unused edge leaves { $value }.
  }
dominoes-hint-choice = { $graph ->
   *[false] { $count } dominoes in the hand show { $value }. Choose one that still lets you reach all the others.
    [true] { $count } unused edges leave { $value }. Choose one that still lets you reach all the others.
  }
dominoes-hint-close-ring = The whole hand is placed, but the two ends are different. You must borrow to close the ring.
dominoes-hint-extra-needed = You will need an extra sooner or later.
dominoes-hint-none-fits = No domino in the hand fits here.
dominoes-hint-borrow-to-component = Borrow one that shows { $value } and leads to dominoes in the hand that the chain cannot reach yet.
dominoes-hint-borrow-to-odd = Borrow one that shows { $value } and leads to a value that appears an odd number of times in the hand.
dominoes-hint-borrow-to-even = Borrow one that shows { $value } and leads back to a domino in the hand.
dominoes-hint-borrow-to-extra = Borrow one that shows { $value } and leads to another extra, because one is not enough here.
dominoes-hint-move = { $borrowed ->
   *[false] Place { $domino } at the { dominoes-end }.
    [true] Borrow { $domino } and place it at the { dominoes-end }.
  }
dominoes-hint-walk = Walk from { $from } to { $to }.
dominoes-hint-add-edge = The walk needs an extra edge, and one can begin at { $value }.
dominoes-hint-count = { $graph ->
   *[false] { $supply ->
     *[other] Count how often each value appears in the hand. Then see which dominoes are left to borrow.
      [none] Count how often each value appears in the hand, and see whether it is all connected.
    }
    [true] Count the edges at each vertex, and see whether the graph is connected.
  }
dominoes-hint-claim = { $graph ->
   *[false] Say that it cannot be done: no { dominoes-shape } can be made.
    [true] Say that it cannot be done.
  }
dominoes-hint-possible = { $graph ->
   *[false] This hand can make a { dominoes-shape }.
    [true] It can be done.
  }
dominoes-hint-too-many = From here you need { dominoes-extras } in total, but the fewest possible is { $fewest }.
dominoes-dead-out-of-reach = { $graph ->
   *[false] This chain cannot be finished: no unused dominoes lead from its ends to { $values }.
    [true] This walk cannot be finished: no unused edges lead from its ends to { $values }.
  }
dominoes-dead-odd = This chain cannot be finished: too many values have odd degree, and no spare domino can pair them.
dominoes-dead-exhausted = This chain cannot be finished: every way to go on leaves out part of the hand.

## Labels in the picture

dominoes-hand = Hand
dominoes-still-to-place = Still to place
dominoes-chain-and-detour = The chain, then the detour
dominoes-graph = As a graph
dominoes-empty-hand = No dominoes yet
dominoes-row = Row
dominoes-ring = Ring
dominoes-open-ring = Ring: its two ends must meet
dominoes-set-to-edit = { $supply ->
    [set] Tap to change the hand
   *[other] Tap here to add, above to remove
  }
dominoes-set-to-borrow = { $supply ->
   *[set] Rest of the set, to borrow
    [unlimited] Dominoes to borrow
  }
dominoes-page = { $page } of { $pages }
dominoes-copies = ×{ $count }
dominoes-key-odd = odd degree
dominoes-key-component = component
dominoes-key-closed-set = no spare domino leads out
dominoes-key-extra = extra
dominoes-key-spare = spare domino
dominoes-key-in-hand = would work, but is in the hand
dominoes-key-used = used

## For screen readers

dominoes-describe-chain = { $graph ->
   *[false] { $shape ->
     *[row] A row of { dominoes-count }: { $list }.
      [ring] A ring of { dominoes-count }: { $list }.
      [open] A chain of { dominoes-count }: { $list }.
    }
    [true] A walk along { dominoes-pieces }: { $list }.
  }
dominoes-describe-extra = { $domino } (extra)
dominoes-describe-hand = { $graph ->
   *[false] In the hand: { $list }.
    [true] A graph with these edges: { $list }.
  }
dominoes-describe-empty = An empty hand.
dominoes-name-placed = { $extra ->
   *[false] { $domino }, domino { $position } of the chain
    [true] { $domino }, domino { $position } of the chain, an extra
  }
dominoes-name-removable = { $name }; press to take it back
dominoes-name-in-hand = { $count ->
    [0] { $domino }, not in the hand
    [one] { $domino }, in the hand
   *[other] { $domino }, { $count } times in the hand
  }
dominoes-name-spare = { $domino }, to borrow
dominoes-name-picked-up = { $name }, picked up
dominoes-name-vertex = { $odd ->
   *[false] Vertex { $value }: degree { $degree }, even
    [true] Vertex { $value }: degree { $degree }, odd
  }
dominoes-named = { $value } ({ $name })
dominoes-name-edge = { $used ->
   *[false] Edge { $domino }
    [true] Edge { $domino }, used
  }
dominoes-item-value = vertex { $value }
dominoes-item-bone = { dominoes-piece } { $domino }
dominoes-name-here = { $name }; the walk is here
dominoes-name-first-place = The place for the first domino
dominoes-name-end = { $first ->
    [true] Before the first domino: the { dominoes-end }
   *[false] After the last domino: the { dominoes-end }
  }
dominoes-next-page = Next page of dominoes
dominoes-previous-page = Previous page of dominoes

## Controls

dominoes-clear = Clear
dominoes-copy-chain = Copy the chain
dominoes-set = Set
dominoes-set-name = Double-{ $max }
dominoes-shape-label = Shape
dominoes-supply = Extras from
dominoes-supply-set = The set
dominoes-supply-unlimited = Unlimited
dominoes-supply-none = Nowhere
dominoes-how-to-play = { $graph ->
   *[false] Tap a domino and then an end of the chain, or drag it with a mouse. Tap a domino at an end to take it back.
    [true] Tap a vertex to start, and then an edge or the next vertex. Tap your last edge to take it back.
  }
dominoes-turn = { $graph ->
   *[false] Turn
    [true] Switch ends
  }

## Predicting the steps

dominoes-ask-odd = Which { $graph ->
   *[false] values
    [true] vertices
  } have an odd degree (an odd number of edge ends)? Select them in the graph, if there are any.
dominoes-ask-odd-why = Count the edge ends at each vertex. A loop counts twice. { $count ->
    [0] Every degree is even.
   *[other] The count is odd at { $odd }.
  }
dominoes-ask-extras = What is the smallest number of { $graph ->
   *[false] extra dominoes that makes a
    [true] extra edges that makes an Euler
  } { dominoes-shape }?
dominoes-ask-extras-choice = { $count ->
    [5] 5 or more
    [6] It cannot be done
   *[other] { $count }
  }
dominoes-ask-detour = Some edges are unused, so the walk makes a detour. Select a vertex where it can start.
dominoes-ask-detour-why = A detour starts at a vertex that is on the walk so far and has an unused edge: { $values }.
dominoes-ask-next = The walk is at { $from }. Select a vertex where it can go next, or the edge to it.
dominoes-ask-next-why = The walk must follow an unused edge. From { $from }, unused edges lead to { $values }.
dominoes-ask-vertex = { $marked ->
    [true] Vertex { $value }, odd.
   *[false] Vertex { $value }.
  } { $count ->
    [0] No unused edges.
   *[other] Unused edges: { $edges }.
  }

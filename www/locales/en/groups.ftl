# Making groups on the page

## Wrong attributes

groups-must-be-count = The number of groups must be a whole number.
groups-must-be-seats = The seats must be one whole number, or one for each group, as in “53, 70”.
groups-must-be-names = trip-names must be a list such as ["Red", "Blue"].
groups-must-be-together = together must be a list of pairs, such as [["Ann", "Bob"]].
groups-must-be-pinned = pinned must be a list of people with their trips from 0, such as [["Ann", 0]].
groups-not-a-puzzle = Some of these people must stay together, so only Solve can show them. Watch and Play only keep people apart.

## The answer

groups-name = { $name }
groups-numbered = Group { $number }
groups-headline-no-clash = { $groups } groups with no clashes
groups-headline-clashes = { $clashes ->
    [one] { $groups } groups with 1 clash: { groups-standing }
   *[other] { $groups } groups with { $clashes } clashes: { groups-standing }
  }
groups-standing = { $standing ->
    [running] the best so far
    [stopped] the best found
   *[proved] the fewest possible
  }
groups-headline-impossible = These rules cannot all be kept
groups-headline-unknown = No plan found yet
groups-reason-unknown = The rules leave so little room that it is not known whether they can all be kept.
groups-size = { $people ->
    [one] Each group has 1 person.
   *[other] Each group has { $people } people.
  }
groups-sizes = The smallest group has { $smallest }, and the largest has { $largest } people.
groups-reason-no-clash = Every rule is kept.
groups-reason-clashes = { $standing ->
    [running] A clash is a pair who should be apart, but are in one group. No plan has fewer than { $least }, and the search goes on.
    [stopped] A clash is a pair who should be apart, but are in one group. No plan has fewer than { $least }. It is not known whether a better plan exists.
   *[proved] A clash is a pair who should be apart, but are in one group. No plan that keeps the other rules has fewer.
  }
groups-clash = { $first } and { $second } should be apart.
groups-clashes = { $count } clashes
groups-more-clashes = Only the first { $count } clashes are shown. The saved files have them all.
groups-no-other = There is no other plan that is as good.
groups-no-other-found = No other plan that is as good was found.
groups-unused = Some rules are not used, because the person or the group is no longer there: { $names }.

## Changing the plan

groups-how = Drag a name to another group, or choose a name and then a group. Choose two names to give them a rule.
groups-how-graph = Choose a person to move them. Choose two people to give them a rule.
groups-selected = { $person } is selected. Choose a group to move them to, or another person for a rule.
groups-two-selected = { $first } and { $second } are selected.
groups-pinned = { $person } is now pinned to { $group }.
groups-unpinned = { $person } is no longer pinned.
groups-all-unpinned = Nobody is pinned now.
groups-kept-together = { $first } and { $second } will now stay together.
groups-rule-removed = { $first } and { $second } no longer have to stay together.
groups-rule-in-text = That rule is in your text. Remove it there.
groups-unused-removed = The rules that were not used are removed.
groups-not-changed = Nothing was changed, because this is what would happen:

## Controls

groups-fewest-clashes = Fewest clashes
groups-make = Make groups
groups-roster = People, and who to keep apart
groups-count = Groups
groups-seats = Seats in each
groups-seats-placeholder = Equal sizes
groups-names = Names of the groups
groups-names-placeholder = Red, Blue, …
groups-board = The groups
groups-view = View
groups-view-lists = Lists
groups-view-graph = Graph
groups-move = Move to…
groups-move-here = Move here
groups-move-to = Move { $person } to { $group }
groups-is-pinned = pinned
groups-stays-with = with { $names }
groups-keep-apart = Keep apart
groups-keep-together = Keep together
groups-remove-rule = Remove their rule
groups-unpin = Unpin
groups-unpin-all = Unpin everyone
groups-cancel = Cancel
groups-remove-unused = Remove those rules
groups-another = Another plan
groups-back = Back to the puzzle
groups-key-together = Together

## Printing and saving

groups-print-wall = Print the groups
groups-print-rules = Print with the rules
groups-save-workbook = Download workbook
groups-with-rules = Print or save with the rules
groups-rules-are-private = These say who must be kept from whom, and so does the link. “Print the groups” gives only the names, for a wall.
groups-column-group = Group
groups-column-apart = Keep apart from
groups-column-together = Keep together with
groups-column-pinned = Pinned
groups-column-clashes = Clashes
groups-yes = yes

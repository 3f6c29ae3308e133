# Planning trips under hard rules. $trip and $other are a trip's number or its name.

## Rules that cannot be used

plan-too-many-people = There are { $value } people, but groups can be made for at most { $limit }. Remove some people.
plan-trips-out-of-range = The number of groups must be from { $least } to { $most }. It is { $trips }.
plan-seats-length = There are { $trips } groups, but seats are given for { $count }. Give one number for all groups, or one for each.
plan-rule-names-nobody = A rule names someone who is not in the list.
plan-pinned-to-no-trip = { $person } is pinned to a trip that does not exist. There are only { $trips } trips.
plan-breaks-rules = The plan does not keep the rules. Make a new plan.
plan-must-be-pin = { $name } must be an array of a person and a trip.
plan-unknown-person = { $name } names { $person }, who is not in the list. Check the spelling, or add them.

## Rules that contradict each other

plan-trip-number = trip { $number }
plan-seats = { $seats ->
    [one] { $seats } person
   *[other] { $seats } people
}
plan-too-few-seats = There { $count ->
    [one] is { $count } person
   *[other] are { $count } people
}, but all the groups together can take only { plan-seats }. Add seats or groups.
plan-pinned-twice = { $person } is pinned to both { $trip } and { $other }. Remove one of the pins.
plan-pinned-apart = { $first } is pinned to { $trip } and { $last } is pinned to { $other }, but { $people } must stay together. Remove a pin or a keep-together rule.
plan-too-many-together = { $people } must stay together, but no group can take more than { plan-seats }. Remove a keep-together rule, or allow larger groups.
plan-too-many-pinned = The pins and keep-together rules put { $people } in { $trip }, but it can take only { plan-seats }. Remove a rule, or allow a larger group.
plan-no-packing = { $even ->
    [true] The sizes of the groups may differ by at most one, but no such plan keeps these rules: { $rules }. Remove a rule, or set the number of seats.
   *[false] No plan fits the seats and keeps these rules: { $rules }. Remove a rule, or add seats.
}
plan-rule-together = ({ $people }) together
plan-rule-pinned = ({ $people }) in { $trip }

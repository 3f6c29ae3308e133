from math import inf

VALUES = range(7)


def solve(dominoes):
    degree = [0] * 7
    for a, b in dominoes:
        degree[a] += 1
        degree[b] += 1
    odd = [value for value in VALUES if degree[value] % 2 == 1]
    rows = len(odd) // 2 + count_even_components(dominoes, odd)
    return max(rows - 1, cheapest_pairing(odd, 2, spare_distances(dominoes)))


def count_even_components(dominoes, odd):
    component = list(VALUES)
    for a, b in dominoes:
        old, new = component[a], component[b]
        component = [new if name == old else name for name in component]
    used = {component[a] for a, b in dominoes}
    return len(used - {component[value] for value in odd})


def spare_distances(dominoes):
    distance = [[1] * 7 for value in VALUES]
    for a, b in dominoes:
        distance[a][b] = distance[b][a] = inf
    for via in VALUES:
        for a in VALUES:
            for b in VALUES:
                distance[a][b] = min(distance[a][b], distance[a][via] + distance[via][b])
    return distance


def cheapest_pairing(odd, free_ends, distance):
    if not odd:
        return 0
    first, *rest = odd
    best = cheapest_pairing(rest, free_ends - 1, distance) if free_ends else inf
    for partner in rest:
        others = [value for value in rest if value != partner]
        best = min(best, distance[first][partner] + cheapest_pairing(others, free_ends, distance))
    return best

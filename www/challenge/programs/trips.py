from collections import deque


def solve(people, pairs):
    coworkers = {person: [] for person in range(1, people + 1)}
    for a, b in pairs:
        coworkers[a].append(b)
        coworkers[b].append(a)

    trip_of = {}
    for start in coworkers:
        if start in trip_of:
            continue
        trip_of[start] = 0
        queue = deque([start])
        while queue:
            person = queue.popleft()
            for other in coworkers[person]:
                if other not in trip_of:
                    trip_of[other] = 1 - trip_of[person]
                    queue.append(other)
                elif trip_of[other] == trip_of[person]:
                    return None

    trips = [], []
    for person, trip in trip_of.items():
        trips[trip].append(person)
    return trips

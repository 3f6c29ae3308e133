people, pairs = map(int, input().split())
others: list[list[int]] = [[] for _ in range(people + 1)]
for _ in range(pairs):
    a, b = map(int, input().split())
    others[a].append(b)
    others[b].append(a)
trip = [0] * (people + 1)


def place(person: int, side: int) -> bool:
    trip[person] = side
    for other in others[person]:
        if trip[other] == side or not (trip[other] or place(other, 3 - side)):
            return False
    return True


if all(trip[person] or place(person, 1) for person in range(1, people + 1)):
    print(*trip[1:])
else:
    print("IMPOSSIBLE")

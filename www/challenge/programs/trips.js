function solve(people, pairs) {
  const coworkers = Array.from({ length: people + 1 }, () => []);
  for (const [a, b] of pairs) {
    coworkers[a].push(b);
    coworkers[b].push(a);
  }

  const tripOf = new Map();
  for (let start = 1; start <= people; start++) {
    if (tripOf.has(start)) continue;
    tripOf.set(start, 0);
    const queue = [start];
    while (queue.length > 0) {
      const person = queue.shift();
      for (const other of coworkers[person]) {
        if (tripOf.get(other) === tripOf.get(person)) return null;
        if (tripOf.has(other)) continue;
        tripOf.set(other, 1 - tripOf.get(person));
        queue.push(other);
      }
    }
  }

  const trips = [[], []];
  for (const [person, trip] of tripOf) trips[trip].push(person);
  return trips;
}

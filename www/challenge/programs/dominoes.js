const VALUES = [0, 1, 2, 3, 4, 5, 6];

function solve(dominoes) {
  const degree = VALUES.map(() => 0);
  for (const [a, b] of dominoes) {
    degree[a]++;
    degree[b]++;
  }
  const odd = VALUES.filter((value) => degree[value] % 2 === 1);
  const rows = odd.length / 2 + countEvenComponents(dominoes, degree);
  return Math.max(rows - 1, cheapestPairing(odd, 2, spareDistances(dominoes)));
}

function countEvenComponents(dominoes, degree) {
  let component = [...VALUES];
  for (const [a, b] of dominoes) {
    const [from, to] = [component[a], component[b]];
    component = component.map((name) => (name === from ? to : name));
  }
  const used = VALUES.filter((value) => degree[value] > 0);
  const even = new Set(used.map((value) => component[value]));
  for (const value of used) {
    if (degree[value] % 2 === 1) even.delete(component[value]);
  }
  return even.size;
}

function spareDistances(dominoes) {
  const distance = VALUES.map(() => VALUES.map(() => 1));
  for (const [a, b] of dominoes) {
    distance[a][b] = Infinity;
    distance[b][a] = Infinity;
  }
  for (const via of VALUES) {
    for (const a of VALUES) {
      for (const b of VALUES) {
        distance[a][b] = Math.min(distance[a][b], distance[a][via] + distance[via][b]);
      }
    }
  }
  return distance;
}

function cheapestPairing(odd, freeEnds, distance) {
  if (odd.length === 0) return 0;
  const [first, ...rest] = odd;
  let best = freeEnds > 0 ? cheapestPairing(rest, freeEnds - 1, distance) : Infinity;
  for (const partner of rest) {
    const others = rest.filter((value) => value !== partner);
    best = Math.min(best, distance[first][partner] + cheapestPairing(others, freeEnds, distance));
  }
  return best;
}

// Programs for the judge: right ones that share no code with the package, and the same with one mistake switched on.

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** The counting bound, which is right unless the hand holds the extras that it needs. */
export function countExtras(bones, { doubleOnce, connected } = {}) {
  const [degree, leader] = [Array(7).fill(0), [0, 1, 2, 3, 4, 5, 6]];
  const find = (value) => (leader[value] === value ? value : find(leader[value]));
  for (const [a, b] of bones) {
    degree[a]++;
    if (a !== b || !doubleOnce) degree[b]++;
    leader[find(a)] = find(b);
  }
  const odd = new Map();
  for (const [value, count] of degree.entries()) {
    const component = connected ? 0 : find(value);
    if (count > 0) odd.set(component, (odd.get(component) ?? 0) + (count % 2));
  }
  return [...odd.values()].reduce((sum, count) => sum + Math.max(1, Math.ceil(count / 2)), -1);
}

/** Tries every set of extras, smallest first. */
export function searchExtras(bones) {
  const held = new Set(bones.map((bone) => `${bone.toSorted()}`));
  const spare = upTo(6).flatMap((b) =>
    upTo(b)
      .map((a) => [a - 1, b])
      .filter((bone) => !held.has(`${bone}`)),
  );
  const works = (hand, from, left) => {
    const needed = countExtras(hand);
    return (
      needed === 0 ||
      (needed <= left && spare.some((bone, at) => at >= from && works([...hand, bone], at + 1, left - 1)))
    );
  };
  return [0, ...upTo(6)].find((extras) => works(bones, 0, extras));
}

export function split(people, pairs, { oneWay, firstOnly, skipLone, deepest = people } = {}) {
  const others = Array.from({ length: people + 1 }, () => []);
  for (const [a, b] of pairs) {
    others[a].push(b);
    if (!oneWay) others[b].push(a);
  }
  const trip = [];
  const place = (person, side, depth) => {
    if (depth > deepest) throw new RangeError("too deep");
    trip[person] = side;
    return others[person].every((other) => (trip[other] ? trip[other] !== side : place(other, 3 - side, depth + 1)));
  };
  const starts = firstOnly ? [1] : upTo(people).filter((person) => !skipLone || others[person].length > 0);
  if (!starts.every((person) => trip[person] || place(person, 1, 1))) return null;
  return [1, 2].map((side) => upTo(people).filter((person) => trip[person] === side));
}

export function tile(n, row, col) {
  const grid = Array.from({ length: 2 ** n }, () => Array(2 ** n).fill(0));
  let tiles = 0;
  const fill = (top, left, size, holeRow, holeCol) => {
    if (size === 1) return;
    const [half, label] = [size / 2, ++tiles];
    for (const [down, across] of [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ]) {
      const hasHole = holeRow >= top + half === Boolean(down) && holeCol >= left + half === Boolean(across);
      const [r, c] = hasHole ? [holeRow, holeCol] : [top + half - 1 + down, left + half - 1 + across];
      if (!hasHole) grid[r][c] = label;
      fill(top + down * half, left + across * half, half, r, c);
    }
  };
  fill(0, 0, 2 ** n, row, col);
  return grid;
}

function solve(n, row, col) {
  const side = 2 ** n;
  const grid = Array.from({ length: side }, () => Array(side).fill(0));
  let tiles = 0;

  function tile(top, left, size, holeRow, holeCol) {
    if (size === 1) return;
    const half = size / 2;
    const label = ++tiles;
    for (const down of [0, 1]) {
      for (const right of [0, 1]) {
        const [y, x] = [top + down * half, left + right * half];
        if (y <= holeRow && holeRow < y + half && x <= holeCol && holeCol < x + half) {
          tile(y, x, half, holeRow, holeCol);
        } else {
          const centreRow = top + half - 1 + down;
          const centreCol = left + half - 1 + right;
          grid[centreRow][centreCol] = label;
          tile(y, x, half, centreRow, centreCol);
        }
      }
    }
  }

  tile(0, 0, side, row, col);
  return grid;
}

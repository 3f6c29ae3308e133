from itertools import count


def solve(n, row, col):
    side = 2**n
    grid = [[0] * side for _ in range(side)]
    labels = count(1)

    def tile(top, left, size, hole_row, hole_col):
        if size == 1:
            return
        half = size // 2
        label = next(labels)
        for down in (0, 1):
            for right in (0, 1):
                y, x = top + down * half, left + right * half
                if y <= hole_row < y + half and x <= hole_col < x + half:
                    tile(y, x, half, hole_row, hole_col)
                else:
                    centre_row = top + half - 1 + down
                    centre_col = left + half - 1 + right
                    grid[centre_row][centre_col] = label
                    tile(y, x, half, centre_row, centre_col)

    tile(0, 0, side, row, col)
    return grid

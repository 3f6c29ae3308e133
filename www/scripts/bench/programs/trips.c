#include <stdio.h>

static char worked[501][501];
static int people, trip[501];

static int place(int person, int side) {
  trip[person] = side;
  for (int other = 1; other <= people; other++) {
    if (worked[person][other] && (trip[other] ? trip[other] == side : !place(other, 3 - side))) return 0;
  }
  return 1;
}

int main(void) {
  int pairs, a, b;
  if (scanf("%d %d", &people, &pairs) != 2) return 1;
  while (scanf("%d %d", &a, &b) == 2) worked[a][b] = worked[b][a] = 1;
  for (int person = 1; person <= people; person++) {
    if (!trip[person] && !place(person, 1)) return puts("IMPOSSIBLE") < 0;
  }
  for (int person = 1; person <= people; person++) printf("%d\n", trip[person]);
}

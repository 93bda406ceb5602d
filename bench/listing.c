/* Speed baseline: bitboard backtracking that prints what `solve --format list` prints.
 * Build with `cc -O3 -march=native listing.c -o listing`, run as `./listing 15`. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static int size, queens[24];
static uint32_t all_columns;
static char text[1 << 16], *end = text;

static void flush(void) {
  fwrite(text, 1, end - text, stdout);
  end = text;
}

static void add_line(void) {
  char *at = end;
  for (int row = 0; row < size; row++) {
    int column = queens[row];
    if (column >= 10) *at++ = '0' + column / 10;
    *at++ = '0' + column % 10;
    *at++ = ' ';
  }
  at[-1] = '\n';
  end = at;
  if (end + 3 * size > text + sizeof text) flush();
}

static void list(int row, uint32_t columns, uint32_t left, uint32_t right) {
  if (row == size) add_line();
  for (uint32_t open = all_columns & ~(columns | left | right); open; open &= open - 1) {
    uint32_t queen = open & -open;
    queens[row] = __builtin_ctz(queen);
    list(row + 1, columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
}

int main(int argc, char **argv) {
  size = argc == 2 ? atoi(argv[1]) : 0;
  if (size < 1 || size > 24) {
    fputs("usage: listing SIZE (1 to 24)\n", stderr);
    return 2;
  }
  all_columns = (1u << size) - 1;
  list(0, 0, 0, 0);
  flush();
  return 0;
}

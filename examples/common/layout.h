/* Fitting text into columns, and into the width of the terminal. */
#ifndef EXAMPLES_LAYOUT_H
#define EXAMPLES_LAYOUT_H

#include "display.h"

/* The columns that a line may fill: fewer than the terminal has now, and at most 79. */
int line_width(void);

/* The columns that a text fills; printf's widths count bytes. */
int text_width(const char *text);

/* The rows that a line of that many columns takes on the terminal. */
int rows_for(int columns);

void print_repeated(const char *text, int times);
void print_left(const char *text, int width);
void print_right(const char *text, int width);

/* As printf for whole lines, but breaks them between words to fit the terminal. The rest of a line
 * is indented as its start is or, if the line has a tab, to there. The tab is not printed. */
PRINTF_LIKE void say(const char *format, ...);

#endif

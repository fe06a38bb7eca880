/* Reading lines of standard input. */
#ifndef EXAMPLES_INPUT_H
#define EXAMPLES_INPUT_H

enum { LINE_SIZE = 1024 };

enum line_status { LINE_READ, LINE_TOO_LONG, END_OF_INPUT };

/* Reads a line of standard input without the spaces around it. A control character becomes '?'. */
enum line_status read_line(char line[LINE_SIZE]);

/* Cuts the first word off a line, and returns what follows it. */
char *split_word(char *line);

#endif

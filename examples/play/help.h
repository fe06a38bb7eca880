/* The texts that explain the program. */
#ifndef PLAY_HELP_H
#define PLAY_HELP_H

void print_usage(void);
void print_how_to_play(void);
void print_commands(void);

#endif

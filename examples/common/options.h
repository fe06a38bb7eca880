/* Strict reading of a command line. Whatever fails here has already said why. */
#ifndef EXAMPLES_OPTIONS_H
#define EXAMPLES_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

enum { EXIT_USAGE = 2 };

typedef struct option {
    const char *name;   /* NULL ends a list */
    const char **value; /* NULL until the flag is given */
    enum { WITH_VALUE, SWITCH } kind;
} option;

/* Reads `--name VALUE` and `--name=VALUE`, and one plain argument if `operand` is not NULL. */
bool parse_options(char **argv, const option *options, const char **operand);

/* Refuses two flags together. */
bool not_both(const char *name, const char *value, const char *other_name, const char *other_value);

/* Reads decimal digits and nothing else, and prints nothing. */
bool parse_number(const char *text, uint64_t *out);

/* These leave `*out` at its default if `value` is NULL. */
bool number_option(const char *name, const char *value, int32_t low, int32_t high, int32_t *out);
bool seed_option(const char *value, uint64_t *out);

#endif

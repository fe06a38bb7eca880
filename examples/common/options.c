#include "options.h"

#include "display.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Reads the flag at `*cursor`, and moves on to its value if that is a word of its own. */
static bool parse_flag(char ***cursor, const option *flag)
{
    const char *word = **cursor;
    size_t length = strcspn(word, "=");
    while (flag->name != NULL &&
           (strlen(flag->name) != length || strncmp(flag->name, word, length) != 0)) {
        flag++;
    }
    if (flag->name == NULL) {
        complain(TR("%s: no such flag; see --help", "%s: немає такого параметра; див. --help"),
                 word);
        return false;
    }
    if (*flag->value != NULL) {
        complain(TR("%s: given twice", "%s: указано двічі"), flag->name);
        return false;
    }
    if (flag->kind == SWITCH) {
        *flag->value = word;
        if (word[length] != '\0') {
            complain(TR("%s: takes no value", "%s: не потребує значення"), flag->name);
        }
        return word[length] == '\0';
    }
    *flag->value = word[length] == '=' ? word + length + 1 : *++*cursor;
    if (*flag->value == NULL || **flag->value == '\0') {
        complain(TR("%s: needs a value", "%s: бракує значення"), flag->name);
        return false;
    }
    return true;
}

bool parse_options(char **argv, const option *options, const char **operand)
{
    while (*++argv != NULL) {
        if (**argv == '-') {
            if (!parse_flag(&argv, options)) {
                return false;
            }
        } else if (operand != NULL && *operand == NULL) {
            *operand = *argv;
        } else {
            complain(TR("%s: unexpected argument; see --help", "%s: зайвий аргумент; див. --help"),
                     *argv);
            return false;
        }
    }
    return true;
}

bool not_both(const char *name, const char *value, const char *other_name, const char *other_value)
{
    if (value != NULL && other_value != NULL) {
        complain(TR("%s cannot be used with %s", "%s не можна поєднувати з %s"), name, other_name);
        return false;
    }
    return true;
}

bool parse_number(const char *text, uint64_t *out)
{
    errno = 0;
    *out = strtoull(text, NULL, 10);
    return errno == 0 && text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
}

static bool parse_in_range(const char *name, const char *value, uint64_t low, uint64_t high,
                           uint64_t *out)
{
    if (value == NULL || (parse_number(value, out) && *out >= low && *out <= high)) {
        return true;
    }
    complain(TR("%s: expected a number from %" PRIu64 " to %" PRIu64 ", but found '%s'",
                "%s: має бути число від %" PRIu64 " до %" PRIu64 ", а не «%s»"),
             name, low, high, value);
    return false;
}

bool number_option(const char *name, const char *value, int32_t low, int32_t high, int32_t *out)
{
    uint64_t number = 0;
    if (!parse_in_range(name, value, (uint64_t)low, (uint64_t)high, &number)) {
        return false;
    }
    *out = value != NULL ? (int32_t)number : *out;
    return true;
}

bool seed_option(const char *value, uint64_t *out)
{
    return parse_in_range("--seed", value, 0, UINT64_MAX, out);
}

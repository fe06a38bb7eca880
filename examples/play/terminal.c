#define _DEFAULT_SOURCE
#include "terminal.h"

#include "../common/display.h"

#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* The terminal's alternate screen has no scrollback. It is wiped too, in case there is none. */
static const char enter_private[] = "\033[?1049h\033[H\033[2J";
static const char leave_private[] = "\033[H\033[2J\033[?1049l";

bool has_keyboard(void)
{
    return isatty(STDIN_FILENO);
}

void wait_milliseconds(int32_t milliseconds)
{
    if (milliseconds > 0) {
        struct timespec time = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
        fflush(stdout);
        nanosleep(&time, NULL);
    }
}

bool ask(const char *prompt, char line[LINE_SIZE])
{
    while (!feof(stdin)) {
        printf("%s ", prompt);
        fflush(stdout);
        enum line_status status = read_line(line);
        if (status == END_OF_INPUT || !has_keyboard()) {
            printf("\n"); /* no Enter was echoed */
        }
        if (status != LINE_TOO_LONG) {
            return status == LINE_READ;
        }
        printf(TR("That line is too long.\n", "Цей рядок задовгий.\n"));
    }
    return false;
}

bool is_one_of(const char *word, const char *const *words)
{
    while (*words != NULL && strcmp(word, *words) != 0) {
        words++;
    }
    return *words != NULL;
}

bool confirm(const char *question)
{
    static const char *const yes[] = {"y", "yes", "т", "так", NULL};
    static const char *const no[] = {"", "n", "no", "н", "ні", NULL};
    char line[LINE_SIZE];
    printf("%s ", question);
    while (ask(TR("(yes/no)", "(так/ні)"), line)) {
        lower_case(line);
        if (is_one_of(line, yes) || is_one_of(line, no)) {
            return is_one_of(line, yes);
        }
        printf(TR("Please answer yes or no. ", "Дайте відповідь «так» або «ні». "));
    }
    return false;
}

void lower_case(char *text)
{
    for (unsigned char *at = (unsigned char *)text; *at != '\0'; at++) {
        if (*at >= 'A' && *at <= 'Z') {
            *at += 'a' - 'A';
        } else if (at[0] == 0xD0 && at[1] >= 0x80 && at[1] < 0xB0) {
            /* U+0400 to U+040F are lowered by adding 0x50, and U+0410 to U+042F by adding 0x20. */
            int letter = 0x400 + (at[1] & 0x3F) + (at[1] < 0x90 ? 0x50 : 0x20);
            at[0] = (unsigned char)(0xC0 | letter >> 6);
            at[1] = (unsigned char)(0x80 | (letter & 0x3F));
        }
    }
}

void erase_last_line(void)
{
    if (is_screen(stdout)) {
        fputs("\033[A\033[2K", stdout);
    }
}

static void leave_on_signal(int number)
{
    ssize_t written = write(STDOUT_FILENO, leave_private, sizeof leave_private - 1);
    (void)written; /* nothing more can be done */
    raise(number);
}

static void on_fatal_signals(void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGQUIT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

void open_private_screen(void)
{
    if (is_screen(stdout)) {
        on_fatal_signals(leave_on_signal);
        fputs(enter_private, stdout);
    }
}

void close_private_screen(void)
{
    if (is_screen(stdout)) {
        fputs(leave_private, stdout);
        fflush(stdout);
        on_fatal_signals(SIG_DFL);
    } else {
        print_repeated("\n", 100); /* the best that a dumb terminal can do */
    }
}

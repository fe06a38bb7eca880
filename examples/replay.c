/* replay: checks a record, and prints its game with every hand face up. */
#include "common/input.h"
#include "common/mistakes.h"
#include "common/options.h"

#include <stdlib.h>

typedef struct replay_flags {
    const char *path, *mistakes, *seat, *language, *help;
} replay_flags;

static void print_usage(void)
{
    say(TR("Usage: replay [FLAG]... FILE\n"
           "Checks a record or a saved game, and prints the game.\n\n"
           "  --mistakes    \tthen point out the worst moves\n"
           "  --seat N      \tonly that seat's mistakes\n"
           "  --lang en|uk  \tEnglish or Ukrainian (default: from the locale)\n"
           "  --help        \tshow this text\n",
           "Використання: replay [ПАРАМЕТР]... ФАЙЛ\n"
           "Перевіряє запис або збережену гру та показує її перебіг.\n\n"
           "  --mistakes    \tпотім указати найгірші ходи\n"
           "  --seat N      \tпомилки лише цього гравця\n"
           "  --lang en|uk  \tанглійська або українська (типово за локаллю)\n"
           "  --help        \tпоказати цю довідку\n"));
}

//! [text]
static bool print_rules_text(const sto_rules *rules)
{
    int32_t capacity = sto_rules_format(rules, NULL, 0) + 1;
    char *text = malloc((size_t)capacity);
    if (text == NULL) {
        return succeeded(STO_ERROR_NO_MEMORY);
    }
    sto_rules_format(rules, text, capacity);
    fputs(text, stdout);
    free(text);
    return true;
}
//! [text]

static void print_steps(const cast *seats, sto_record *record)
{
    const sto_game *game = sto_record_game(record);
    int32_t last = sto_record_current(record);
    int32_t undone = sto_record_length(record) - last;

    //! [steps]
    sto_record_seek(record, 0);
    while (sto_record_current(record) < last && sto_record_redo(record) == STO_OK) {
        narrate_step(seats, game);
    }
    //! [steps]
    if (sto_game_phase(game) != STO_PHASE_OVER) {
        say(TR("\nThe game is not finished.\n", "\nГру не закінчено.\n"));
    }
    if (undone > 0) {
        say(TR("Steps that were undone, and are not shown: %d.\n",
               "Скасованих кроків, яких не показано: %d.\n"),
            undone);
    }
}

/* Returns an exit status. */
static int replay(const replay_flags *flags, sto_record *record)
{
    const sto_game *game = sto_record_game(record);
    int32_t judged = STO_ALL_SEATS;
    if (!number_option("--seat", flags->seat, 0, sto_game_players(game) - 1, &judged)) {
        return EXIT_USAGE;
    }
    cast seats = {.you = STO_NO_SEAT};
    for (int32_t seat = 0; seat < sto_game_players(game); seat++) {
        seats.names[seat] = label_of(TR("Seat %d", "Гравець %d"), seat);
    }
    if (!print_rules_text(sto_game_rules(game))) {
        return EXIT_FAILURE;
    }
    print_steps(&seats, record);
    return exit_status((flags->mistakes == NULL && flags->seat == NULL) ||
                       succeeded(print_mistakes(&seats, record, judged)));
}

int main(int argc, char **argv)
{
    replay_flags flags = {0};
    const option options[] = {
        {"--mistakes", &flags.mistakes, SWITCH},
        {"--seat", &flags.seat, WITH_VALUE},
        {"--lang", &flags.language, WITH_VALUE},
        {"--help", &flags.help, SWITCH},
        {0},
    };
    set_language(NULL);
    if (argc < 1 || !parse_options(argv, options, &flags.path) || !set_language(flags.language)) {
        return EXIT_USAGE;
    }
    if (flags.help != NULL) {
        print_usage();
        return exit_status(true);
    }
    if (flags.path == NULL) {
        complain(TR("Usage: replay [FLAG]... FILE; see --help",
                    "Використання: replay [ПАРАМЕТР]... ФАЙЛ; див. --help"));
        return EXIT_USAGE;
    }
    sto_record *record = load_record(flags.path);
    int status = record != NULL ? replay(&flags, record) : EXIT_FAILURE;
    sto_record_free(record);
    return status;
}

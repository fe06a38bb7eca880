/* replay: checks a record, and prints its game with every hand face up. */
#include "common/input.h"
#include "common/narrate.h"
#include "common/options.h"

#include <stdlib.h>

static void print_usage(FILE *stream)
{
    fprintf(stream, TR("Usage: replay [--lang en|uk] FILE\n"
                       "Checks a record or a saved game, and prints the game.\n",
                       "Використання: replay [--lang en|uk] ФАЙЛ\n"
                       "Перевіряє запис або збережену гру та показує її перебіг.\n"));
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

static void print_game(sto_record *record)
{
    const sto_game *game = sto_record_game(record);
    int32_t last = sto_record_current(record);
    int32_t undone = sto_record_length(record) - last;
    cast seats = {.you = STO_NO_SEAT};
    for (int32_t seat = 0; seat < sto_game_players(game); seat++) {
        seats.names[seat] = label_of(TR("Seat %d", "Гравець %d"), seat);
    }

    //! [steps]
    sto_record_seek(record, 0);
    while (sto_record_current(record) < last && sto_record_redo(record) == STO_OK) {
        narrate_step(&seats, game);
    }
    //! [steps]
    if (sto_game_phase(game) != STO_PHASE_OVER) {
        printf(TR("\nThe game is not finished.\n", "\nГру не закінчено.\n"));
    }
    if (undone > 0) {
        printf(TR("Steps that were undone, and are not shown: %d.\n",
                  "Скасованих кроків, яких не показано: %d.\n"),
               undone);
    }
}

int main(int argc, char **argv)
{
    const char *path = NULL;
    const char *language = NULL;
    const char *help = NULL;
    const option options[] = {{"--lang", &language, WITH_VALUE}, {"--help", &help, SWITCH}, {0}};
    set_language(NULL);
    if (argc < 1 || !parse_options(argv, options, &path) || !set_language(language)) {
        return EXIT_USAGE;
    }
    if (help != NULL || path == NULL) {
        print_usage(help != NULL ? stdout : stderr);
        return help != NULL ? exit_status(true) : EXIT_USAGE;
    }

    sto_record *record = load_record(path);
    bool success = record != NULL && print_rules_text(sto_game_rules(sto_record_game(record)));
    if (success) {
        print_game(record);
    }
    sto_record_free(record);
    return exit_status(success);
}

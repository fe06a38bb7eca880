/* play: the terminal game. This file turns the flags into a session. */
#include "../common/options.h"
#include "help.h"
#include "saves.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct play_flags {
    setup_flags setup;
    const char *humans, *seed, *resume, *pause, *language, *help;
} play_flags;

static bool read_flags(char **argv, play_flags *flags)
{
    setup_flags *setup = &flags->setup;
    const option options[] = {
        {"--variant", &setup->variant, WITH_VALUE}, {"--rules", &setup->rules, WITH_VALUE},
        {"--players", &setup->players, WITH_VALUE}, {"--humans", &flags->humans, WITH_VALUE},
        {"--level", &setup->level, WITH_VALUE},     {"--seats", &setup->seats, WITH_VALUE},
        {"--seed", &flags->seed, WITH_VALUE},       {"--resume", &flags->resume, WITH_VALUE},
        {"--pause", &flags->pause, WITH_VALUE},     {"--lang", &flags->language, WITH_VALUE},
        {"--help", &flags->help, SWITCH},           {0},
    };
    set_language(NULL);
    return parse_options(argv, options, NULL) && set_language(flags->language) &&
           check_setup(setup) && not_both("--seats", setup->seats, "--humans", flags->humans) &&
           not_both("--resume", flags->resume, "--variant", setup->variant) &&
           not_both("--resume", flags->resume, "--rules", setup->rules) &&
           not_both("--resume", flags->resume, "--players", setup->players) &&
           not_both("--resume", flags->resume, "--seed", flags->seed);
}

static seating usual_seating(const sto_rules *rules)
{
    seating seats = default_seating(rules);
    if (has_keyboard() && isatty(STDOUT_FILENO)) {
        seats.players[0] = human();
    }
    return seats;
}

/* --humans gives people the first seats, and the computer the others. */
static bool seat_players(const play_flags *flags, const sto_rules *rules, seating *seats)
{
    for (int32_t seat = 0; flags->humans != NULL && seat < seats->count; seat++) {
        seats->players[seat] = is_human(seats->players[seat]) ? medium_bot() : seats->players[seat];
    }
    int32_t humans = 0;
    if (!choose_seats(&flags->setup, rules, seats) ||
        !number_option("--humans", flags->humans, 0, seats->count, &humans)) {
        return false;
    }
    for (int32_t seat = 0; seat < humans; seat++) {
        seats->players[seat] = human();
    }
    return true;
}

static sto_status new_record(const sto_rules *rules, int32_t players, const uint64_t *seed,
                             sto_record **out)
{
    sto_game *game = NULL;
    uint8_t key[STO_KEY_SIZE];
    sto_status status =
        seed != NULL ? sto_game_new(rules, players, *seed, &game) : sto_key_generate(key);
    if (seed == NULL && status == STO_OK) {
        status = sto_game_new_keyed(rules, players, key, &game);
    }
    if (status == STO_OK) {
        status = sto_record_new(game, out);
    }
    sto_game_free(game);
    return status;
}

/* This and resume_game() return an exit status. */
static int start_game(const play_flags *flags, session *play)
{
    sto_rules *rules = choose_rules(&flags->setup);
    if (rules == NULL) {
        return EXIT_FAILURE;
    }
    int status = EXIT_USAGE;
    uint64_t seed = 0;
    play->seats = usual_seating(rules);
    if (seed_option(flags->seed, &seed) && seat_players(flags, rules, &play->seats)) {
        status = exit_status(succeeded(new_record(
            rules, play->seats.count, flags->seed != NULL ? &seed : NULL, &play->record)));
    }
    sto_rules_free(rules);
    return status;
}

static int resume_game(const play_flags *flags, session *play)
{
    play->record = load_record(flags->resume);
    if (play->record == NULL) {
        return EXIT_FAILURE;
    }
    const sto_game *game = sto_record_game(play->record);
    int32_t players = sto_game_players(game);
    if (!read_saved_seats(flags->resume, &play->seats)) {
        play->seats = usual_seating(sto_game_rules(game));
        play->seats.count = players;
    } else if (strlen(flags->resume) < sizeof play->save_path) {
        snprintf(play->save_path, sizeof play->save_path, "%s", flags->resume);
    }
    if (!seat_players(flags, sto_game_rules(game), &play->seats)) {
        return EXIT_USAGE;
    }
    if (play->seats.count != players) {
        complain(TR("%s: the game has %d seats, but --seats lists %d",
                    "%s: гравців у грі %d, а в --seats указано %d"),
                 flags->resume, players, play->seats.count);
        return EXIT_USAGE;
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    play_flags flags = {0};
    session play = {.pause = isatty(STDOUT_FILENO) ? 600 : 0};
    if (argc < 1 || !read_flags(argv, &flags) ||
        !number_option("--pause", flags.pause, 0, 10000, &play.pause)) {
        return EXIT_USAGE;
    }
    if (flags.help != NULL) {
        print_usage();
        return exit_status(true);
    }
    int status = flags.resume != NULL ? resume_game(&flags, &play) : start_game(&flags, &play);
    if (status == EXIT_SUCCESS) {
        status = exit_status(run_session(&play));
    }
    sto_record_free(play.record);
    return status;
}

/* Prints the conformance games: one line for each step, with the game's save after it. Every
 * binding has a program that must print the same. Its argument is the path of house.rules. */
#include <stdio.h>
#include <stdlib.h>
#include <sto/sto.h>

enum { SEATS = 4, LEVELS = 3, EFFORT = 20 };

static int32_t check(int32_t result)
{
    if (result < 0) {
        fprintf(stderr, "play: %s\n", sto_status_message(result));
        exit(EXIT_FAILURE);
    }
    return result;
}

static void print_step(const char *step, const sto_game *game)
{
    uint8_t save[STO_MAX_SAVE];
    int32_t size = check(sto_game_save(game, save, STO_MAX_SAVE));
    printf("%s ", step);
    for (int32_t i = 0; i < size; i++) {
        printf("%02x", save[i]);
    }
    printf("\n");
}

static void play_game(const sto_rules *rules, uint64_t seed)
{
    sto_game *game = NULL;
    check(sto_game_new(rules, SEATS, seed, &game));
    while (sto_game_phase(game) != STO_PHASE_OVER) {
        char step[STO_MAX_MOVE_TEXT] = "deal";
        if (sto_game_phase(game) == STO_PHASE_DEAL) {
            check(sto_game_deal(game));
        } else {
            sto_move move = 0;
            check(sto_bot_choose(game, sto_game_step(game) % LEVELS, EFFORT, seed, &move));
            check(sto_game_apply(game, sto_game_turn(game), move));
            check(sto_move_format(move, step, STO_MAX_MOVE_TEXT));
        }
        print_step(step, game);
    }
    sto_game_free(game);
}

static void play_each_seed(const sto_rules *rules)
{
    static const uint64_t seeds[] = {0, 1, 2, UINT64_C(1) << 32, UINT64_MAX};
    for (size_t i = 0; i < sizeof seeds / sizeof seeds[0]; i++) {
        play_game(rules, seeds[i]);
    }
}

static sto_rules *read_rules(const char *path)
{
    static char text[STO_MAX_RULES_TEXT + 1]; /* one byte more, so that a longer file is refused */
    FILE *file = fopen(path, "rb");
    size_t length = file != NULL ? fread(text, 1, sizeof text, file) : 0;
    if (file == NULL || ferror(file)) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fclose(file);
    sto_rules *rules = NULL;
    check(sto_rules_parse(text, (int32_t)length, &rules, NULL, NULL, 0));
    return rules;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: play RULES-FILE\n");
        return EXIT_FAILURE;
    }
    sto_rules *house = read_rules(argv[1]);
    for (int32_t i = 0; sto_rules_preset_name(i) != NULL; i++) {
        play_each_seed(sto_rules_preset(sto_rules_preset_name(i)));
    }
    play_each_seed(house);
    sto_rules_free(house);
    return EXIT_SUCCESS;
}

/* Random play through the shared library, against a bare loop that does the same job. */
#include "bench.h"

enum { GAMES = 20000, RUNS = 51, COPIES = 1000000 };

static int64_t play_with_library(const sto_rules *rules, int games, uint64_t *random)
{
    int64_t made = 0;
    for (int i = 0; i < games; i++) {
        sto_game *game = NULL;
        must(sto_game_new(rules, SEATS, *random, &game));
        while (sto_game_phase(game) == STO_PHASE_DEAL) {
            must(sto_game_deal(game));
            for (int32_t seat = 0; (seat = sto_game_turn(game)) != STO_NO_SEAT; made++) {
                sto_move moves[MOST_MOVES];
                int32_t count = sto_game_legal_moves(game, moves, MOST_MOVES);
                must(sto_game_apply(game, seat, moves[pick(random, count)]));
            }
        }
        sto_game_free(game);
    }
    return made;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *runs)
{
    qsort(runs, RUNS, sizeof *runs, ascending);
    return runs[RUNS / 2];
}

/* The two take turns, so that a change in the machine's pace falls on both. */
static void compare(const char *variant, int64_t (*bare_loop)(int, uint64_t *))
{
    double library[RUNS];
    double bare[RUNS];
    double ratio[RUNS];
    double library_moves = 0;
    double bare_moves = 0;
    uint64_t random = 0x9E3779B97F4A7C15U;
    for (int run = 0; run < RUNS; run++) {
        double start = cpu_seconds();
        double moves = (double)play_with_library(sto_rules_preset(variant), GAMES, &random);
        library[run] = moves / (cpu_seconds() - start);
        library_moves += moves;

        start = cpu_seconds();
        moves = (double)bare_loop(GAMES, &random);
        bare[run] = moves / (cpu_seconds() - start);
        bare_moves += moves;
        ratio[run] = library[run] / bare[run];
    }
    /* Games of equal length show that the two do play the same game. */
    printf("%s: library %.1f, baseline %.1f million moves a second; ratio %.2f"
           " (%.2f and %.2f moves a game)\n",
           variant, median(library) / 1e6, median(bare) / 1e6, median(ratio),
           library_moves / RUNS / GAMES, bare_moves / RUNS / GAMES);
}

static void measure_copy(void)
{
    sto_game *games[2] = {NULL, NULL};
    must(sto_game_new(sto_rules_preset("sto52"), SEATS, 1, &games[0]));
    must(sto_game_deal(games[0]));
    must(sto_game_clone(games[0], &games[1]));
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        double start = cpu_seconds();
        for (int i = 0; i < COPIES; i++) {
            must(sto_game_copy(games[1], games[0]));
        }
        times[run] = (cpu_seconds() - start) / COPIES;
    }
    printf("a game takes %d bytes, and sto_game_copy %.0f ns\n", (int)sto_game_size(),
           median(times) * 1e9);
    sto_game_free(games[0]);
    sto_game_free(games[1]);
}

/* The benchmarks of other languages take turns with this, to give their share of C's speed. */
static void print_one_rate(const sto_rules *rules)
{
    uint64_t random = 0x9E3779B97F4A7C15U;
    double start = cpu_seconds();
    double moves = (double)play_with_library(rules, GAMES, &random);
    printf("%.0f\n", moves / (cpu_seconds() - start));
}

int main(int argc, char **argv)
{
    if (argc == 2 && sto_rules_preset(argv[1]) != NULL) {
        print_one_rate(sto_rules_preset(argv[1]));
        return EXIT_SUCCESS;
    }
    if (argc > 1) {
        fprintf(stderr, "usage: speed [PRESET]\n");
        return EXIT_FAILURE;
    }
    compare("sto32", bare_sto32);
    compare("sto52", bare_sto52);
    measure_copy();
    return EXIT_SUCCESS;
}

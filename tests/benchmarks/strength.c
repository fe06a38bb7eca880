/* One hard bot against three copies of a fixed opponent, its seat rotating from game to game.
 * Usage: strength [GAMES [FIRST_SEED [EFFORT [VARIANT [OPPONENT]]]]] */
#include "bench.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum { TIME_BINS = 1000, BINS_PER_MS = 10 };

typedef enum opponent { CAUTIOUS, SAFE, LOWEST, MEDIUM, OPPONENTS } opponent;

static const char *const opponent_names[OPPONENTS] = {"cautious", "safe", "lowest", "medium"};

typedef struct match {
    const sto_rules *rules;
    opponent against;
    int32_t effort;
    long decisions;
    double seconds;
    long times[TIME_BINS];
} match;

static int is_safe_at_limit(const sto_rules *rules, sto_card card)
{
    int32_t limit = sto_rules_get(rules, STO_SETTING_LIMIT);
    int32_t lowest = 0;
    must(sto_rules_outcomes(rules, card, limit, &lowest, 1));
    return lowest <= limit;
}

/* Higher is better. Every opponent takes the smallest bust when it must. */
static int preference(const match *m, sto_move move, uint64_t *random)
{
    int total = sto_move_total(move);
    if (total > sto_rules_get(m->rules, STO_SETTING_LIMIT)) {
        return -total;
    }
    switch (m->against) {
    case CAUTIOUS:
        return 10000 + total + (is_safe_at_limit(m->rules, sto_move_card(move)) ? 0 : 10000);
    case LOWEST:
        return 10000 - total;
    default:
        return pick(random, INT32_MAX);
    }
}

static sto_move opponent_move(const match *m, const sto_game *game, uint64_t *random)
{
    sto_move best = 0;
    if (m->against == MEDIUM) {
        must(sto_bot_choose(game, STO_BOT_MEDIUM, 0, *random, &best));
        return best;
    }
    sto_move moves[MOST_MOVES];
    int32_t count = must(sto_game_legal_moves(game, moves, MOST_MOVES));
    int best_score = INT32_MIN;
    for (int32_t i = 0; i < count; i++) {
        /* A black ace counts once, and sets 100. */
        if (i + 1 < count && sto_move_card(moves[i + 1]) == sto_move_card(moves[i])) {
            continue;
        }
        int score = preference(m, moves[i], random);
        if (score > best_score) {
            best_score = score;
            best = moves[i];
        }
    }
    return best;
}

static sto_move timed_bot_move(match *m, const sto_game *game, uint64_t seed)
{
    sto_move move = 0;
    double start = cpu_seconds();
    must(sto_bot_choose(game, STO_BOT_HARD, m->effort, seed, &move));
    double seconds = cpu_seconds() - start;
    m->decisions++;
    m->seconds += seconds;
    m->times[(int)fmin(seconds * 1000 * BINS_PER_MS, TIME_BINS - 1)]++;
    return move;
}

/* Whether the bot won, under lives scoring, or lost, under penalty scoring. */
static int play_game(match *m, uint64_t seed)
{
    int32_t bot = (int32_t)(seed % SEATS);
    uint64_t random = (seed + 1) * 0x9E3779B97F4A7C15U | 1;
    sto_game *game = NULL;
    must(sto_game_new(m->rules, SEATS, seed, &game));
    while (sto_game_phase(game) != STO_PHASE_OVER && sto_game_lives(game, bot) > 0) {
        int32_t seat = sto_game_turn(game);
        if (seat == STO_NO_SEAT) {
            must(sto_game_deal(game));
        } else if (seat == bot) {
            must(sto_game_apply(game, seat, timed_bot_move(m, game, ~seed)));
        } else {
            must(sto_game_apply(game, seat, opponent_move(m, game, &random)));
        }
    }
    int lost = sto_game_is_loser(game, bot);
    sto_game_free(game);
    return sto_rules_get(m->rules, STO_SETTING_SCORING) == STO_SCORING_LIVES ? !lost : lost;
}

static double percentile_ms(const match *m, double share)
{
    int bin = 0;
    for (long seen = m->times[0]; (double)seen < share * (double)m->decisions;) {
        seen += m->times[++bin];
    }
    return (double)(bin + 1) / BINS_PER_MS;
}

static void play_match(const char *variant, opponent against, long games, long seed, long effort)
{
    match m = {sto_rules_preset(variant), against, (int32_t)effort, 0, 0, {0}};
    double count = 0;
    for (long i = 0; i < games; i++) {
        count += play_game(&m, (uint64_t)seed + (uint64_t)i);
    }
    /* Wilson's interval, at 95%. */
    const double z = 1.96;
    double n = (double)games;
    double middle = (count + z * z / 2) / (n + z * z);
    double spread = z * sqrt(count * (n - count) / n + z * z / 4) / (n + z * z);
    printf("%s against %-8s %s %.1f%% (%.1f to %.1f) of %ld games;"
           " a decision takes %.1f ms on average, and 99%% at most %.1f ms\n",
           variant, opponent_names[against],
           sto_rules_get(m.rules, STO_SETTING_SCORING) == STO_SCORING_LIVES ? "won " : "lost",
           100 * count / n, 100 * (middle - spread), 100 * (middle + spread), games,
           1000 * m.seconds / (double)m.decisions, percentile_ms(&m, 0.99));
    fflush(stdout);
}

static void refuse_arguments(void)
{
    fputs("usage: strength [GAMES [FIRST_SEED [EFFORT [sto52|sto32"
          " [cautious|safe|lowest|medium]]]]]\n",
          stderr);
    exit(EXIT_FAILURE);
}

static long number(const char *text, long least, long most)
{
    char *end = NULL;
    errno = 0;
    long value = strtol(text, &end, 10);
    if (errno != 0 || end == text || *end != '\0' || value < least || value > most) {
        refuse_arguments();
    }
    return value;
}

int main(int argc, char **argv)
{
    static const char *const variants[] = {"sto52", "sto32"};
    /* The bots were not tuned on the default seeds. */
    long games = argc > 1 ? number(argv[1], 1, INT32_MAX) : 400;
    long seed = argc > 2 ? number(argv[2], 0, INT32_MAX) : 1000000000;
    long effort = argc > 3 ? number(argv[3], 0, STO_MAX_EFFORT) : 0;
    int matches = 0;
    for (int variant = 0; variant < 2 && argc <= 6; variant++) {
        for (opponent against = CAUTIOUS; against < OPPONENTS; against++) {
            if ((argc <= 4 || strcmp(argv[4], variants[variant]) == 0) &&
                (argc <= 5 || strcmp(argv[5], opponent_names[against]) == 0)) {
                play_match(variants[variant], against, games, seed, effort);
                matches++;
            }
        }
    }
    if (matches == 0) {
        refuse_arguments();
    }
    return EXIT_SUCCESS;
}

#include "hint.h"

#include "../common/advice.h"
#include "hand.h"

enum { HINTS_SHOWN = 6 };

/* Drops each move for which a better one already stands, as 7♣ does for 7♦. Returns the count. */
static int32_t drop_repeats(const sto_rules *rules, sto_rating *ratings, int32_t count)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        sto_move move = ratings[i].move;
        bool repeats = false;
        for (int32_t j = 0; j < kept && !repeats; j++) {
            repeats = sto_move_total(ratings[j].move) == sto_move_total(move) &&
                      same_effect(rules, sto_move_card(ratings[j].move), sto_move_card(move));
        }
        if (!repeats) {
            ratings[kept++] = ratings[i];
        }
    }
    return kept;
}

void print_hints(const sto_game *game)
{
    sto_rating ratings[STO_MAX_HINTS];
    int32_t count = sto_bot_advise(game, 0, (uint64_t)sto_game_step(game), ratings, STO_MAX_HINTS);
    count = drop_repeats(sto_game_rules(game), ratings, count);

    /* What holds for every move tells none apart, so it is said once. */
    int32_t shared = ~STO_REASON_BUSTS;
    for (int32_t i = 0; i < count; i++) {
        shared &= ratings[i].reasons;
    }

    int32_t equals = 0;
    int32_t reasons = 0;
    for (int32_t i = 0; i < count && i < HINTS_SHOWN; i++) {
        bool best = ratings[i].grade == STO_GRADE_BEST;
        equals += best;
        ratings[i].reasons &= i > 0 ? ~shared : ~0;
        reasons |=
            print_rating(game, &ratings[i],
                         best && i > 0 ? TR("as good", "так само") : grade_name(ratings[i].grade));
    }
    if (equals > 1) {
        say(TR("The first %d %s are as good as equal.\n", "Перші %d %s практично рівноцінні.\n"),
            equals, plural(equals, "хід", "ходи", TR("moves", "ходів")));
    }
    explain_risk(game);
    explain_escapes(reasons);
}

/* A game as the engine holds it: one block with no pointers. */
#ifndef STO_LIB_GAME_H
#define STO_LIB_GAME_H

#include "base_random.h"
#include "rules.h"

#include <sto/view.h>

enum { STO_NO_CARD = -2 }; /* beside STO_CARD_HIDDEN */

typedef struct sto_pile_card {
    int16_t total; /* STO_NO_TOTAL if it was buried, not laid */
    uint8_t card;
    uint8_t seat;
} sto_pile_card;

/* Saves store these numbers. */
enum sto_step_kind {
    STO_STEP_NONE,
    STO_STEP_DEAL,
    STO_STEP_MOVE,
    STO_STEP_RESIGN_IN_PLAY,
    STO_STEP_RESIGN_BETWEEN_ROUNDS
};

/* What the table no longer shows of the last step. Events are worked out from it on request, so a
 * move pays almost nothing for them. */
typedef struct sto_last_step {
    uint8_t kind;
    uint8_t seat;
    int16_t drawn; /* a card, STO_CARD_HIDDEN or STO_NO_CARD */
    bool changed_total;
    bool reshuffled;
} sto_last_step;

struct sto_game {
    sto_rules rules;
    sto_random random; /* all zero in a view */

    uint64_t hands[STO_MAX_PLAYERS];
    int32_t penalty[STO_MAX_PLAYERS];
    uint8_t lives[STO_MAX_PLAYERS];
    uint8_t final_place[STO_MAX_PLAYERS]; /* 0 for a seat that is still in */
    uint8_t hidden[STO_MAX_PLAYERS];      /* in a view, the size of each hand that it cannot see */

    sto_pile_card pile[STO_MAX_CARDS]; /* from the bottom up */
    uint8_t stock[STO_MAX_CARDS];      /* all zero in a view */

    uint32_t seats_in; /* the seats whose final_place is 0 */
    int32_t count_in;  /* and their number */
    int64_t step;      /* too wide to overflow, so a move need not check */
    int32_t players, viewer, phase, round;
    int32_t dealer, turn, direction, total, busted;
    int32_t pile_size, stock_size;
    sto_last_step last;
    bool stacked; /* the stock is drawn from its end, not at random */
    bool on_heap;
};

static inline bool sto_is_seat(const sto_game *game, int32_t seat)
{
    return seat >= 0 && seat < game->players;
}

static inline bool sto_is_in(const sto_game *game, int seat)
{
    return game->final_place[seat] == 0;
}

static inline bool sto_is_view(const sto_game *game)
{
    return game->viewer != STO_ALL_SEATS;
}

static inline bool sto_sees_hand(const sto_game *game, int seat)
{
    return !sto_is_view(game) || game->viewer == seat;
}

static inline int sto_hand_size(const sto_game *game, int seat)
{
    return sto_count_bits(game->hands[seat]) + game->hidden[seat];
}

static inline bool sto_is_bust(const sto_game *game, int total)
{
    return total > game->rules.limit;
}

/* The hand of the seat to move, if there is one and it can be seen. */
static inline uint64_t sto_playable_cards(const sto_game *game)
{
    return game->phase == STO_PHASE_PLAY ? game->hands[game->turn] : 0;
}

/* The nearest seat in a direction that is still in the game. */
static inline int sto_next_seat(const sto_game *game, int seat, int direction)
{
    uint32_t seats = game->seats_in;
    if (direction > 0) {
        uint32_t above = seats & (UINT32_MAX - 1) << seat;
        return sto_lowest_bit(above != 0 ? above : seats);
    }
    uint32_t below = seats & ~(UINT32_MAX << seat);
    return sto_highest_bit(below != 0 ? below : seats);
}

static inline void sto_begin_step(sto_game *game, enum sto_step_kind kind, int seat)
{
    game->step++;
    game->last = (sto_last_step){(uint8_t)kind, (uint8_t)seat, STO_NO_CARD, false, false};
}

/* The opening check of a call that changes a game. */
static inline sto_status sto_check_changeable(const sto_game *game)
{
    if (game == NULL) {
        return STO_ERROR_NULL;
    }
    return sto_is_view(game) ? STO_ERROR_VIEW : STO_OK;
}

/* Clears an output handle and then checks the input, so that every failure leaves NULL. */
static inline sto_status sto_check_making(const void *input, sto_game **out)
{
    if (out == NULL) {
        return STO_ERROR_NULL;
    }
    *out = NULL;
    return input == NULL ? STO_ERROR_NULL : STO_OK;
}

/* game.c */
int sto_draw_lot(sto_random *random, const uint8_t key[STO_KEY_SIZE], int players);
void sto_game_start(sto_game *game, const sto_rules *rules, int players,
                    const uint8_t key[STO_KEY_SIZE]);

/* turn.c: makes a move that is known to be legal. */
void sto_play(sto_game *game, sto_card card, int total);

/* score.c */
void sto_charge_bust(sto_game *game, int seat, int total);
void sto_put_out(sto_game *game, int seat);
int sto_fewest_seats_in(const sto_game *game);
bool sto_is_decided(const sto_game *game);
int sto_phase_after_round(const sto_game *game);
void sto_end_round(sto_game *game);

/* view.c */
void sto_hide_secrets(sto_game *game, int viewer);
uint64_t sto_unseen_cards(const sto_game *view);

/* save_check.c */
bool sto_is_possible(const sto_game *game);

#endif

/* Taking the secrets out of a game, and making up new ones for a view. */
#include "game_stock.h"

#include "base_libc.h"

void sto_hide_secrets(sto_game *game, int viewer)
{
    game->viewer = viewer;
    for (int seat = 0; seat < game->players; seat++) {
        if (seat != viewer) {
            game->hidden[seat] = (uint8_t)sto_hand_size(game, seat);
            game->hands[seat] = 0;
        }
    }
    if (game->last.seat != viewer && game->last.drawn != STO_NO_CARD) {
        game->last.drawn = STO_CARD_HIDDEN;
    }
    memset(&game->random, 0, sizeof game->random);
    memset(game->stock, 0, sizeof game->stock);
    game->stacked = false;
    /* What lies past the pile's top would tell which cards a reshuffle took. */
    memset(game->pile + game->pile_size, 0,
           (size_t)(STO_MAX_CARDS - game->pile_size) * sizeof game->pile[0]);
}

sto_status sto_game_view(const sto_game *game, int32_t seat, sto_game **out)
{
    sto_status status = sto_check_making(game, out);
    if (status != STO_OK) {
        return status;
    }
    if (seat != STO_NO_SEAT && !sto_is_seat(game, seat)) {
        return STO_ERROR_BAD_SEAT;
    }
    if (seat != STO_NO_SEAT && !sto_sees_hand(game, seat)) {
        return STO_ERROR_VIEW;
    }
    status = sto_game_clone(game, out);
    if (status == STO_OK) {
        sto_hide_secrets(*out, seat);
    }
    return status;
}

uint64_t sto_unseen_cards(const sto_game *view)
{
    uint64_t unseen = view->round > 0 ? sto_deck_cards(&view->rules) : 0;
    for (int i = 0; i < view->pile_size; i++) {
        unseen &= ~sto_bit(view->pile[i].card);
    }
    return view->viewer >= 0 ? unseen & ~view->hands[view->viewer] : unseen;
}

static void invent_secrets(sto_game *game, uint64_t seed)
{
    /* Drawing the lot leaves a sample at step 0 just as a new game is, so it can be recorded. */
    uint8_t key[STO_KEY_SIZE];
    sto_key_from_seed(seed, key);
    sto_draw_lot(&game->random, key, game->players);

    sto_fill_stock(game, sto_unseen_cards(game));
    for (int seat = 0; seat < game->players; seat++) {
        for (; game->hidden[seat] > 0; game->hidden[seat]--) {
            sto_card card = sto_take_card(game);
            game->hands[seat] |= sto_bit(card);
            if (seat == game->last.seat && game->last.drawn == STO_CARD_HIDDEN) {
                game->last.drawn = (int16_t)card;
            }
        }
    }
    game->viewer = STO_ALL_SEATS;
}

sto_status sto_game_sample(const sto_game *view, uint64_t seed, sto_game **out)
{
    sto_status status = sto_check_making(view, out);
    if (status == STO_OK) {
        status = sto_is_view(view) ? sto_game_clone(view, out) : STO_ERROR_NOT_VIEW;
    }
    if (status == STO_OK) {
        invent_secrets(*out, seed);
    }
    return status;
}

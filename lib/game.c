/* Making, copying and freeing games. */
#include "game.h"

#include "base_libc.h"

_Static_assert(sizeof(sto_game) <= 2048, "sto_game_size() promises this");

/* Rule 1. */
int sto_first_dealer(sto_random *random, const uint8_t key[STO_KEY_SIZE], int players)
{
    sto_random_start(random, key);
    return (int)sto_random_below(random, &random->used, (size_t)players);
}

void sto_game_start(sto_game *game, const sto_rules *rules, int players,
                    const uint8_t key[STO_KEY_SIZE])
{
    /* A host may start afresh in the memory of the game whose rules it passes. */
    memmove(&game->rules, rules, sizeof *rules);
    memset((char *)game + sizeof *rules, 0, sizeof *game - sizeof *rules);
    game->rules.on_heap = false;
    memset(game->lives, game->rules.lives, sizeof game->lives);
    game->seats_in = (uint32_t)(sto_bit(players) - 1);
    game->count_in = players;
    game->players = players;
    game->viewer = STO_ALL_SEATS;
    game->phase = STO_PHASE_DEAL;
    game->dealer = sto_first_dealer(&game->random, key, players);
    game->turn = STO_NO_SEAT;
    game->direction = 1;
    game->busted = STO_NO_SEAT;
    game->last.other = STO_NO_SEAT;
}

static sto_status check_start(const sto_rules *rules, int32_t players, const uint8_t *key,
                              sto_game **out)
{
    if (sto_check_making(rules, out) != STO_OK || key == NULL) {
        return STO_ERROR_NULL;
    }
    return sto_allows_players(rules, players) ? STO_OK : STO_ERROR_BAD_PLAYERS;
}

sto_status sto_game_new_keyed(const sto_rules *rules, int32_t players, const uint8_t key[32],
                              sto_game **out)
{
    sto_status status = check_start(rules, players, key, out);
    if (status != STO_OK) {
        return status;
    }
    *out = sto_allocate(sizeof **out);
    if (*out == NULL) {
        return STO_ERROR_NO_MEMORY;
    }
    sto_game_start(*out, rules, players, key);
    (*out)->on_heap = true;
    return STO_OK;
}

sto_status sto_game_new(const sto_rules *rules, int32_t players, uint64_t seed, sto_game **out)
{
    uint8_t key[STO_KEY_SIZE];
    sto_key_from_seed(seed, key);
    return sto_game_new_keyed(rules, players, key, out);
}

int32_t sto_game_size(void)
{
    return (int32_t)sizeof(sto_game);
}

sto_status sto_check_memory(const void *memory, int32_t size)
{
    if (memory == NULL) {
        return STO_ERROR_NULL;
    }
    return size < sto_game_size() || (uintptr_t)memory % 8 != 0 ? STO_ERROR_BAD_MEMORY : STO_OK;
}

sto_game *sto_put_game(void *memory, const sto_game *game)
{
    sto_game *placed = memmove(memory, game, sizeof *game);
    placed->on_heap = false;
    return placed;
}

sto_status sto_game_init_keyed(void *memory, int32_t size, const sto_rules *rules, int32_t players,
                               const uint8_t key[32], sto_game **out)
{
    sto_status status = check_start(rules, players, key, out);
    if (status == STO_OK) {
        status = sto_check_memory(memory, size);
    }
    if (status == STO_OK) {
        sto_game_start(memory, rules, players, key);
        *out = memory;
    }
    return status;
}

sto_status sto_game_init(void *memory, int32_t size, const sto_rules *rules, int32_t players,
                         uint64_t seed, sto_game **out)
{
    uint8_t key[STO_KEY_SIZE];
    sto_key_from_seed(seed, key);
    return sto_game_init_keyed(memory, size, rules, players, key, out);
}

sto_status sto_game_clone(const sto_game *game, sto_game **out)
{
    sto_status status = sto_check_making(game, out);
    if (status != STO_OK) {
        return status;
    }
    *out = sto_allocate(sizeof **out);
    if (*out == NULL) {
        return STO_ERROR_NO_MEMORY;
    }
    **out = *game;
    (*out)->on_heap = true;
    return STO_OK;
}

sto_status sto_game_copy(sto_game *to, const sto_game *from)
{
    if (to == NULL || from == NULL) {
        return STO_ERROR_NULL;
    }
    bool on_heap = to->on_heap;
    memmove(to, from, sizeof *to);
    to->on_heap = on_heap;
    return STO_OK;
}

void sto_game_free(sto_game *game)
{
    if (game != NULL && game->on_heap) {
        sto_release(game);
    }
}

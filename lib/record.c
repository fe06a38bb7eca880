/* Playing through a record, and moving about in it. */
#include "record.h"

#include "base_bytes.h"
#include "base_libc.h"

enum { CHECKPOINT_INTERVAL = 64, MOVE_SIZE = 3, MAX_LOG_ENTRY = 2 + STO_MAX_CARDS };

/* An entry is the kind and the seat, and then three bytes of a move or a byte for each card. */
static size_t write_action(uint8_t *entry, const sto_action *action)
{
    size_t size = 0;
    entry[size++] = (uint8_t)action->kind;
    entry[size++] = (uint8_t)action->seat;
    if (action->kind == STO_ACTION_MOVE) {
        sto_store_number(entry + size, MOVE_SIZE, (uint64_t)action->move);
        size += MOVE_SIZE;
    }
    for (int32_t i = 0; i < action->deck_size; i++) {
        entry[size++] = (uint8_t)action->deck[i];
    }
    return size;
}

sto_action sto_read_action(const sto_record *record, size_t *at, sto_card deck[STO_MAX_CARDS])
{
    sto_action action = {.deck = deck};
    action.kind = (enum sto_action_kind)record->log[(*at)++];
    action.seat = record->log[(*at)++];
    if (action.kind == STO_ACTION_MOVE) {
        action.move = (sto_move)sto_fetch_number(record->log + *at, MOVE_SIZE);
        *at += MOVE_SIZE;
    }
    while (action.kind == STO_ACTION_DEAL_FROM &&
           action.deck_size < record->now.game.rules.deck_size) {
        deck[action.deck_size++] = record->log[(*at)++];
    }
    return action;
}

static sto_status perform(sto_game *game, const sto_action *action)
{
    switch (action->kind) {
    case STO_ACTION_MOVE:
        return sto_game_apply(game, action->seat, action->move);
    case STO_ACTION_DEAL:
        return sto_game_deal(game);
    case STO_ACTION_DEAL_FROM:
        return sto_game_deal_from(game, action->deck, action->deck_size);
    default:
        return sto_game_resign(game, action->seat);
    }
}

/* Room for the next step comes first, so that running out of memory changes nothing. */
static bool make_room(sto_record *record)
{
    size_t bytes = record->now.log_at + MAX_LOG_ENTRY;
    if (bytes > record->log_capacity) {
        uint8_t *log = sto_reallocate(record->log, 2 * bytes);
        if (log == NULL) {
            return false;
        }
        record->log = log;
        record->log_capacity = 2 * bytes;
    }
    size_t index = (size_t)(record->now.game.step + 1) / CHECKPOINT_INTERVAL;
    if (index >= record->checkpoint_capacity) {
        size_t count = 2 * (index + 1);
        sto_checkpoint *checkpoints =
            sto_reallocate(record->checkpoints, count * sizeof *checkpoints);
        if (checkpoints == NULL) {
            return false;
        }
        record->checkpoints = checkpoints;
        record->checkpoint_capacity = count;
    }
    return true;
}

static sto_status record_action(sto_record *record, sto_action action)
{
    if (record == NULL) {
        return STO_ERROR_NULL;
    }
    sto_game *game = &record->now.game;
    if (game->step == STO_MAX_RECORD_STEPS) {
        return STO_ERROR_TOO_LARGE;
    }
    sto_status status = make_room(record) ? perform(game, &action) : STO_ERROR_NO_MEMORY;
    if (status != STO_OK) {
        return status;
    }
    if (action.kind == STO_ACTION_MOVE) {
        /* The text shows every total, even one that the player left out. */
        action.move = sto_pack(sto_packed_card(action.move), game->pile[game->pile_size - 1].total);
    }
    record->now.log_at += write_action(record->log + record->now.log_at, &action);
    record->length = sto_game_step(game);
    if (game->step % CHECKPOINT_INTERVAL == 0) {
        record->checkpoints[game->step / CHECKPOINT_INTERVAL] = record->now;
    }
    return STO_OK;
}

sto_status sto_record_deal(sto_record *record)
{
    return record_action(record, (sto_action){.kind = STO_ACTION_DEAL});
}

sto_status sto_record_deal_from(sto_record *record, const sto_card *deck, int32_t count)
{
    return record_action(
        record, (sto_action){.kind = STO_ACTION_DEAL_FROM, .deck = deck, .deck_size = count});
}

sto_status sto_record_apply(sto_record *record, int32_t seat, sto_move move)
{
    return record_action(record, (sto_action){.kind = STO_ACTION_MOVE, .seat = seat, .move = move});
}

sto_status sto_record_resign(sto_record *record, int32_t seat)
{
    return record_action(record, (sto_action){.kind = STO_ACTION_RESIGN, .seat = seat});
}

sto_status sto_record_new(const sto_game *game, sto_record **out)
{
    if (out == NULL) {
        return STO_ERROR_NULL;
    }
    *out = NULL;
    sto_status status = sto_check_changeable(game);
    if (status != STO_OK) {
        return status;
    }
    if (game->step != 0) {
        return STO_ERROR_STARTED;
    }
    sto_record *record = sto_allocate(sizeof *record);
    if (record == NULL) {
        return STO_ERROR_NO_MEMORY;
    }
    *record = (sto_record){.now.game = *game};
    record->now.game.on_heap = false;
    if (!make_room(record)) {
        sto_record_free(record);
        return STO_ERROR_NO_MEMORY;
    }
    record->checkpoints[0] = record->now;
    *out = record;
    return STO_OK;
}

void sto_record_free(sto_record *record)
{
    if (record != NULL) {
        sto_release(record->log);
        sto_release(record->checkpoints);
        sto_release(record);
    }
}

const sto_game *sto_record_game(const sto_record *record)
{
    return record != NULL ? &record->now.game : NULL;
}

int32_t sto_record_length(const sto_record *record)
{
    return record != NULL ? record->length : STO_INVALID;
}

sto_status sto_record_seek(sto_record *record, int32_t step)
{
    if (record == NULL) {
        return STO_ERROR_NULL;
    }
    if (step < 0 || step > record->length) {
        return STO_ERROR_BAD_STEP;
    }
    sto_checkpoint *now = &record->now;
    if (step < now->game.step || step - now->game.step > step % CHECKPOINT_INTERVAL) {
        *now = record->checkpoints[step / CHECKPOINT_INTERVAL];
    }
    while (now->game.step < step) {
        sto_card deck[STO_MAX_CARDS];
        sto_action action = sto_read_action(record, &now->log_at, deck);
        perform(&now->game, &action); /* it succeeded when it was logged */
    }
    return STO_OK;
}

static sto_status seek_by(sto_record *record, int32_t steps)
{
    if (record == NULL) {
        return STO_ERROR_NULL;
    }
    return sto_record_seek(record, sto_game_step(&record->now.game) + steps);
}

sto_status sto_record_undo(sto_record *record)
{
    return seek_by(record, -1);
}

sto_status sto_record_redo(sto_record *record)
{
    return seek_by(record, 1);
}

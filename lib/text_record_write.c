/* Writing a record as text. */
#include "base_bytes.h"
#include "record.h"
#include "text_rules.h"

#include "base_libc.h"

enum { MOVES_PER_LINE = 10 };

/* A key that a seed stands for is written as that seed. */
static void write_key(sto_writer *out, const uint8_t key[STO_KEY_SIZE])
{
    uint64_t seed = sto_fetch_number(key, sizeof(uint64_t));
    uint8_t from_seed[STO_KEY_SIZE];
    sto_key_from_seed(seed, from_seed);
    if (memcmp(key, from_seed, STO_KEY_SIZE) == 0) {
        sto_write(out, "seed = ");
        sto_write_unsigned(out, seed);
        return;
    }
    sto_write(out, "key = ");
    for (int i = 0; i < STO_KEY_SIZE; i++) {
        sto_write_hex(out, key[i], 2);
    }
}

static void write_header(sto_writer *out, const sto_record *record)
{
    const sto_game *start = &record->checkpoints[0].game;
    sto_write(out, "sto record %d\nseats = %d\n", STO_RECORD_FORMAT, start->players);
    write_key(out, start->random.key);
    sto_write(out, "\ndealer = %d\n", start->dealer);
    if (record->now.game.step < record->length) {
        sto_write(out, "at = %d\n", sto_game_step(&record->now.game));
    }
    sto_write(out, "\n");
    sto_write_rules(out, &start->rules, "\n");
}

static void write_deal(sto_writer *out, int32_t round, const sto_action *deal)
{
    sto_write(out, "\nround %d%s", round, deal->deck_size > 0 ? " deck" : "");
    for (int32_t i = 0; i < deal->deck_size; i++) {
        sto_write(out, " ");
        sto_write_card(out, deal->deck[i]);
    }
    sto_write(out, "\n");
}

static void write_steps(sto_writer *out, const sto_record *record)
{
    size_t at = 0;
    int32_t round = 0;
    int on_line = 0;
    for (int32_t step = 0; step < record->length; step++) {
        sto_card deck[STO_MAX_CARDS];
        sto_action action = sto_read_action(record, &at, deck);
        if (on_line > 0 && (action.kind != STO_ACTION_MOVE || on_line == MOVES_PER_LINE)) {
            sto_write(out, "\n");
            on_line = 0;
        }
        if (action.kind == STO_ACTION_MOVE) {
            sto_write(out, on_line++ > 0 ? " " : "");
            sto_write_move(out, action.move);
        } else if (action.kind == STO_ACTION_RESIGN) {
            sto_write(out, "resign %d\n", action.seat);
        } else {
            write_deal(out, ++round, &action);
        }
    }
    sto_write(out, on_line > 0 ? "\n" : "");
}

int32_t sto_record_format(const sto_record *record, char *text, int32_t capacity)
{
    sto_status status = sto_check_listing(record, text, capacity);
    if (status != STO_OK) {
        return status;
    }
    sto_writer out = sto_writer_start(text, capacity);
    write_header(&out, record);
    write_steps(&out, record);
    return sto_writer_finish(&out);
}

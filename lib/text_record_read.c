/* Reading a record's text by playing it. */
#include "record.h"
#include "text_rules.h"

#include "base_libc.h"

enum header_field {
    FIELD_SEATS,
    FIELD_SEED,
    FIELD_KEY,
    FIELD_DEALER,
    FIELD_AT,
    FIELD_BASE,
    FIELD_COUNT
};

/* "base" ends the header, and is listed so that a message offers it. */
static const char *const header_fields[] = {"seats", "seed", "key", "dealer", "at", "base", NULL};

typedef struct record_header {
    int32_t lines[FIELD_COUNT]; /* where each field was set, or 0 */
    int32_t seats, dealer, at;
    uint8_t key[STO_KEY_SIZE];
} record_header;

static sto_status scan_format_line(sto_scanner *in)
{
    int32_t format = 0;
    sto_scan_skip_blank_lines(in);
    if (!sto_scan_take_word(in, "sto") || !sto_scan_take_word(in, "record") ||
        !sto_word_number(in->word, 1, INT32_MAX, &format)) {
        sto_scan_expected(in, "'sto record 1' on the first line");
        return STO_ERROR_BAD_RECORD;
    }
    if (format > STO_RECORD_FORMAT) {
        sto_write(&in->message, "record format %d needs a newer version of the library", format);
        return STO_ERROR_NEWER_FORMAT;
    }
    sto_scan_next(in);
    return sto_scan_line_end(in) ? STO_OK : STO_ERROR_BAD_RECORD;
}

static bool scan_seed(sto_scanner *in, uint8_t key[STO_KEY_SIZE])
{
    uint64_t seed = 0;
    if (!sto_word_unsigned(in->word + (in->word[0] == '+'), &seed)) {
        return sto_scan_expected(in, "a number from 0 to 18446744073709551615");
    }
    sto_key_from_seed(seed, key);
    sto_scan_next(in);
    return true;
}

static bool scan_hex_key(sto_scanner *in, uint8_t key[STO_KEY_SIZE])
{
    static const char digits[] = "0123456789abcdef";
    if (strspn(in->word, digits) != (size_t)2 * STO_KEY_SIZE) {
        return sto_scan_expected(in, "64 hexadecimal digits");
    }
    for (int i = 0; i < 2 * STO_KEY_SIZE; i++) {
        key[i / 2] = (uint8_t)(key[i / 2] << 4 | (strchr(digits, in->word[i]) - digits));
    }
    sto_scan_next(in);
    return true;
}

static bool scan_field_value(sto_scanner *in, record_header *header, int32_t field)
{
    switch (field) {
    case FIELD_SEATS:
        return sto_scan_number(in, STO_MIN_PLAYERS, STO_MAX_PLAYERS, &header->seats);
    case FIELD_SEED:
        return scan_seed(in, header->key);
    case FIELD_KEY:
        return scan_hex_key(in, header->key);
    case FIELD_DEALER:
        return sto_scan_number(in, 0, STO_MAX_PLAYERS - 1, &header->dealer);
    default:
        return sto_scan_number(in, 0, STO_MAX_RECORD_STEPS, &header->at);
    }
}

static bool scan_header_line(sto_scanner *in, record_header *header)
{
    int32_t field = 0;
    if (!sto_scan_choice(in, "a key", header_fields, &field)) {
        return false;
    }
    in->subject = header_fields[field];
    int32_t *line = &header->lines[field == FIELD_KEY ? FIELD_SEED : field];
    if (*line != 0) {
        in->subject = line == &header->lines[FIELD_SEED] ? "seed or key" : in->subject;
        return sto_scan_repeated(in, *line);
    }
    *line = in->line;
    return sto_scan_equals(in) && scan_field_value(in, header, field) && sto_scan_line_end(in);
}

static bool scan_header(sto_scanner *in, record_header *header)
{
    for (sto_scan_skip_blank_lines(in); !sto_scan_at(in, "base"); sto_scan_skip_blank_lines(in)) {
        if (!scan_header_line(in, header)) {
            return false;
        }
        in->subject = NULL;
    }
    if (header->lines[FIELD_SEATS] == 0) {
        return sto_scan_expected(in, "'seats' before the rules");
    }
    return header->lines[FIELD_SEED] != 0 ||
           sto_scan_expected(in, "'seed' or 'key' before the rules");
}

static sto_status start_record(sto_scanner *in, const record_header *header, const sto_rules *rules,
                               sto_record **out)
{
    if (!sto_allows_players(rules, header->seats)) {
        in->line = header->lines[FIELD_SEATS];
        sto_write(&in->message, "seats: these rules are for %d to %d players", rules->min_players,
                  sto_max_seats(rules));
        return STO_ERROR_BAD_PLAYERS;
    }
    sto_game game;
    sto_game_start(&game, rules, header->seats, header->key);
    if (header->lines[FIELD_DEALER] != 0 && sto_game_set_dealer(&game, header->dealer) != STO_OK) {
        in->line = header->lines[FIELD_DEALER];
        sto_write(&in->message, "dealer: the seats are 0 to %d", header->seats - 1);
        return STO_ERROR_BAD_SEAT;
    }
    return sto_record_new(&game, out);
}

/* Ends a message about a step that the game refused. */
static sto_status explain_refusal(sto_scanner *in, const sto_game *game, sto_status status)
{
    static const char *const phases[] = {"no round is in play", "the round is not over",
                                         "the game is over"};
    sto_write(&in->message, ": %s",
              status == STO_ERROR_WRONG_PHASE ? phases[game->phase] : sto_status_message(status));
    return status;
}

static sto_status scan_stacked_deal(sto_scanner *in, sto_record *record)
{
    sto_card deck[STO_MAX_CARDS + 1] = {0}; /* one more, for the game to refuse */
    int32_t count = 0;
    while (!sto_scan_at_line_end(in) && count <= STO_MAX_CARDS) {
        if (!sto_scan_card(in, &deck[count++])) {
            return STO_ERROR_BAD_RECORD;
        }
    }
    return sto_record_deal_from(record, deck, count);
}

static sto_status scan_round(sto_scanner *in, sto_record *record)
{
    int32_t round = record->now.game.round + 1;
    int32_t written = 0;
    if (!sto_word_number(in->word, round, round, &written)) {
        sto_write(&in->message, "round: expected %d", round);
        sto_scan_found(in);
        return STO_ERROR_BAD_RECORD;
    }
    sto_scan_next(in);
    sto_status status =
        sto_scan_take_word(in, "deck") ? scan_stacked_deal(in, record) : sto_record_deal(record);
    if (status == STO_OK || status == STO_ERROR_BAD_RECORD) {
        return status;
    }
    sto_write(&in->message, "round %d", round);
    return explain_refusal(in, &record->now.game, status);
}

static sto_status scan_resignation(sto_scanner *in, sto_record *record)
{
    int32_t seat = 0;
    in->subject = "resign";
    if (!sto_scan_number(in, 0, record->now.game.players - 1, &seat)) {
        return STO_ERROR_BAD_RECORD;
    }
    in->subject = NULL;
    sto_status status = sto_record_resign(record, seat);
    if (status == STO_OK) {
        return status;
    }
    sto_write(&in->message, "resign %d", seat);
    return explain_refusal(in, &record->now.game, status);
}

static sto_status scan_played_move(sto_scanner *in, sto_record *record)
{
    const sto_game *game = &record->now.game;
    sto_move move = 0;
    if (sto_word_cards(in->word) == 0) {
        sto_scan_expected(in, "a move such as QC=13, 'round' or 'resign'");
        return STO_ERROR_BAD_RECORD;
    }
    if (!sto_scan_move(in, &move)) {
        return STO_ERROR_BAD_RECORD;
    }
    sto_status status = sto_record_apply(record, game->turn, move);
    if (status == STO_OK) {
        return status;
    }
    sto_write_move(&in->message, move);
    if (game->phase == STO_PHASE_PLAY) {
        sto_write(&in->message, " by seat %d on a total of %d", game->turn, game->total);
    }
    return explain_refusal(in, game, status);
}

static sto_status scan_steps(sto_scanner *in, sto_record *record)
{
    sto_status status = STO_OK;
    while (status == STO_OK && in->token != STO_TOKEN_END) {
        if (sto_scan_take_word(in, "round")) {
            status = scan_round(in, record);
        } else if (sto_scan_take_word(in, "resign")) {
            status = scan_resignation(in, record);
        } else if (!sto_scan_take(in, STO_TOKEN_NEWLINE)) {
            status = scan_played_move(in, record);
        }
    }
    return status;
}

static sto_status scan_record(sto_scanner *in, sto_record **out)
{
    record_header header = {0};
    sto_rules rules;
    sto_status status = scan_format_line(in);
    if (status != STO_OK) {
        return status;
    }
    if (!scan_header(in, &header)) {
        return STO_ERROR_BAD_RECORD;
    }
    if (!sto_scan_rules(in, true, &rules)) {
        return STO_ERROR_BAD_RULES;
    }
    status = start_record(in, &header, &rules, out);
    if (status == STO_OK) {
        status = scan_steps(in, *out);
    }
    if (status == STO_OK && header.lines[FIELD_AT] != 0 &&
        sto_record_seek(*out, header.at) != STO_OK) {
        in->line = header.lines[FIELD_AT];
        sto_write(&in->message, "at: the record ends at step %d", (*out)->length);
        return STO_ERROR_BAD_STEP;
    }
    return status;
}

sto_status sto_record_parse(const char *text, int32_t length, sto_record **out, int32_t *line,
                            char *message, int32_t capacity)
{
    sto_scanner in;
    sto_status status = sto_scan_open(&in, text, length, STO_MAX_RECORD_TEXT, message, capacity);
    if (out == NULL) {
        return sto_scan_close(&in, STO_ERROR_NULL, line);
    }
    *out = NULL;
    if (status == STO_OK) {
        status = scan_record(&in, out);
    }
    if (status != STO_OK) {
        sto_record_free(*out);
        *out = NULL;
    }
    return sto_scan_close(&in, status, line);
}

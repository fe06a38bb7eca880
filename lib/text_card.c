#include "text_card.h"

#include "base_libc.h"

/* The place of a letter of either case in a list of small letters, or -1. */
static int find_letter(const char *letters, char letter)
{
    const char *found = strchr(letters, letter >= 'A' && letter <= 'Z' ? letter + 32 : letter);
    return found != NULL && letter != '\0' ? (int)(found - letters) : -1;
}

uint64_t sto_word_cards(const char *word)
{
    bool ten = word[0] == '1' && word[1] == '0';
    int rank = ten ? 9 : find_letter("a23456789tjqk", word[0]);
    if (rank < 0) {
        return 0;
    }
    word += ten ? 2 : 1;
    if (word[0] == '\0') {
        return sto_rank_cards(rank);
    }
    int suit = find_letter("cdhs", word[0]);
    return suit >= 0 && word[1] == '\0' ? sto_bit(suit * STO_RANKS + rank) : 0;
}

bool sto_scan_card(sto_scanner *in, sto_card *out)
{
    uint64_t cards = sto_word_cards(in->word);
    if (sto_count_bits(cards) != 1) {
        return sto_scan_expected(in, "a card such as QH or 10S");
    }
    *out = sto_lowest_bit(cards);
    sto_scan_next(in);
    return true;
}

bool sto_scan_move(sto_scanner *in, sto_move *out)
{
    sto_card card = 0;
    int32_t total = STO_NO_TOTAL;
    if (!sto_scan_card(in, &card)) {
        return false;
    }
    if (sto_scan_take(in, STO_TOKEN_EQUALS)) {
        if (!sto_word_number(in->word, -INT16_MAX, INT16_MAX, &total)) {
            sto_write(sto_scan_fault(in), "expected a total after ");
            sto_write_card(&in->message, card);
            return sto_scan_found(in);
        }
        sto_scan_next(in);
    }
    *out = sto_pack(card, total);
    return true;
}

static sto_status parse_whole(const char *text, bool (*scan)(sto_scanner *, int32_t *),
                              sto_status refusal, int32_t *out)
{
    if (text == NULL || out == NULL) {
        return STO_ERROR_NULL;
    }
    sto_scanner in = {0};
    int32_t value = 0;
    if (!sto_scan_string(&in, text) || !scan(&in, &value) || in.token != STO_TOKEN_END) {
        return refusal;
    }
    *out = value;
    return STO_OK;
}

sto_status sto_card_parse(const char *text, sto_card *out)
{
    return parse_whole(text, sto_scan_card, STO_ERROR_BAD_CARD, out);
}

sto_status sto_move_parse(const char *text, sto_move *out)
{
    return parse_whole(text, sto_scan_move, STO_ERROR_BAD_MOVE, out);
}

const char *sto_rank_name(sto_card card)
{
    static const char names[STO_RANKS][3] = {"A", "2", "3",  "4", "5", "6", "7",
                                             "8", "9", "10", "J", "Q", "K"};
    return names[card % STO_RANKS];
}

void sto_write_card(sto_writer *out, sto_card card)
{
    sto_write(out, "%s", sto_rank_name(card));
    sto_write_byte(out, "CDHS"[card / STO_RANKS]);
}

void sto_write_move(sto_writer *out, sto_move move)
{
    sto_write_card(out, sto_packed_card(move));
    if (sto_packed_total(move) != STO_NO_TOTAL) {
        sto_write(out, "=%d", sto_packed_total(move));
    }
}

int32_t sto_move_format(sto_move move, char *text, int32_t capacity)
{
    sto_status status = sto_check_buffer(text, capacity);
    if (status != STO_OK) {
        return status;
    }
    if (!sto_is_move(move)) {
        return STO_ERROR_BAD_MOVE;
    }
    sto_writer out = sto_writer_start(text, capacity);
    sto_write_move(&out, move);
    return sto_writer_finish(&out);
}

int32_t sto_card_format(sto_card card, char *text, int32_t capacity)
{
    int32_t result = sto_move_format(sto_move_from_card(card), text, capacity);
    return result == STO_ERROR_BAD_MOVE ? STO_ERROR_BAD_CARD : result;
}

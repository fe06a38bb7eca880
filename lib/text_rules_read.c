/* Reading house rules, as a whole text or a key at a time. */
#include "text_rules.h"

#include "rules_presets.h"
#include "rules_settings.h"

const char *const sto_effect_names[] = {"add", "multiply", "set", NULL};

/* A key is the index of a setting's row, or one of these. */
enum { KEY_BASE = STO_SETTING_FIELDS, KEY_CARD, KEY_COUNT };

/* Lines may come in any order, so they are checked against each other only at the end. */
typedef struct rules_draft {
    sto_rules rules;
    int32_t key_lines[KEY_COUNT];      /* where each key was last set, or 0 */
    int32_t card_lines[STO_MAX_CARDS]; /* where each card was first named, or 0 */
} rules_draft;

static bool scan_base(sto_scanner *in, sto_rules *rules)
{
    int32_t index = 0;
    if (!sto_scan_choice(in, "a preset", sto_preset_names, &index)) {
        return false;
    }
    *rules = sto_presets[index];
    return true;
}

static bool scan_setting_value(sto_scanner *in, const sto_rules *rules, const sto_setting_row *row,
                               int32_t *value)
{
    switch (row->form) {
    case STO_VALUE_WORD:
        return sto_scan_choice(in, "a mode", row->words, value);
    case STO_VALUE_DECK_SIZE:
        if (!sto_word_number(in->word, row->low, row->high, value) || !sto_is_deck_size(*value)) {
            return sto_scan_expected(in, "32, 36 or 52");
        }
        break;
    case STO_VALUE_HAND_SIZE:
        *value = STO_HAND_ALL;
        if (!sto_scan_at(in, "all") && !sto_word_number(in->word, 1, row->high, value)) {
            sto_write(sto_scan_fault(in), "expected 'all' or a number from 1 to %d", row->high);
            return sto_scan_found(in);
        }
        break;
    default:
        return sto_scan_number(in, sto_setting_low(rules, row), row->high, value);
    }
    sto_scan_next(in);
    return true;
}

static bool scan_one_setting(sto_scanner *in, sto_rules *rules, const sto_setting_row *row)
{
    int32_t value = 0;
    bool valid = scan_setting_value(in, rules, row, &value);
    sto_set_setting(rules, row, value);
    return valid;
}

static bool scan_setting(sto_scanner *in, sto_rules *rules, const sto_setting_row *row)
{
    return scan_one_setting(in, rules, row) &&
           (row->form != STO_VALUE_RANGE_START ||
            ((sto_scan_take_word(in, "to") || sto_scan_expected(in, "'to', as in '3 to 5'")) &&
             scan_one_setting(in, rules, row + 1)));
}

static bool scan_effect_numbers(sto_scanner *in, sto_effect *effect)
{
    int32_t most = effect->kind == STO_EFFECT_MULTIPLY ? STO_MAX_FACTOR : STO_MAX_NUMBER;
    int32_t first = 0;
    if (!sto_scan_number(in, -most, most, &first)) {
        return false;
    }
    int32_t second = first;
    bool valid = true;
    if (effect->kind == STO_EFFECT_ADD && sto_scan_take_word(in, "or")) {
        valid = sto_scan_number(in, -most, most, &second);
    } else if (effect->kind == STO_EFFECT_SET && sto_scan_take_word(in, "to")) {
        valid = sto_scan_number(in, first, most, &second);
    }
    effect->low = sto_min(first, second);
    effect->high = sto_max(first, second);
    return valid;
}

static bool scan_effect_flags(sto_scanner *in, sto_effect *effect)
{
    static const char *const names[] = {"reverse", "skip", NULL};
    while (sto_scan_take(in, STO_TOKEN_COMMA)) {
        int32_t index = 0;
        if (!sto_scan_choice(in, "a change of turn", names, &index)) {
            return false;
        }
        int32_t *flag = index == 0 ? &effect->reverse : &effect->skip;
        if (*flag != 0) {
            sto_write(sto_scan_fault(in), "'%s' is given twice", names[index]);
            return false;
        }
        *flag = 1;
    }
    return sto_scan_at_line_end(in) ||
           sto_scan_expected(in, "', reverse', ', skip' or nothing more");
}

static bool scan_effect(sto_scanner *in, rules_draft *draft, uint64_t cards)
{
    sto_effect effect = {0};
    if (!sto_scan_choice(in, "an effect", sto_effect_names, &effect.kind) ||
        !scan_effect_numbers(in, &effect) || !scan_effect_flags(in, &effect)) {
        return false;
    }
    while (cards != 0) {
        sto_card card = sto_take_lowest(&cards);
        draft->rules.effects[card] = sto_effect_pack(&effect);
        if (draft->card_lines[card] == 0) {
            draft->card_lines[card] = in->line;
        }
    }
    return true;
}

/* Reads what stands before the '='. */
static bool scan_key(sto_scanner *in, int32_t *key, uint64_t *cards)
{
    in->subject = NULL;
    const char *names[KEY_COUNT + 1] = {"base"};
    int32_t keys[KEY_COUNT] = {KEY_BASE};
    int32_t count = 1;
    for (int32_t i = 0; i < STO_SETTING_FIELDS; i++) {
        if (sto_settings[i].form != STO_VALUE_RANGE_END) {
            names[count] = sto_settings[i].key;
            keys[count++] = i;
        }
    }
    names[count] = "card";
    keys[count] = KEY_CARD;
    int32_t index = 0;
    if (!sto_scan_choice(in, "a key", names, &index)) {
        return false;
    }
    *key = keys[index];
    in->subject = names[index];
    while (*key == KEY_CARD && (*cards == 0 || in->token == STO_TOKEN_WORD)) {
        uint64_t named = sto_word_cards(in->word);
        if (named == 0) {
            return sto_scan_expected(in, "a card such as QH, or a rank such as Q");
        }
        *cards |= named;
        sto_scan_next(in);
    }
    return true;
}

static bool scan_value(sto_scanner *in, rules_draft *draft, int32_t key, uint64_t cards)
{
    sto_rules *rules = &draft->rules;
    draft->key_lines[key] = in->line;
    switch (key) {
    case KEY_BASE:
        return scan_base(in, rules);
    case KEY_CARD:
        return scan_effect(in, draft, cards);
    default:
        return scan_setting(in, rules, &sto_settings[key]);
    }
}

static bool scan_rules_line(sto_scanner *in, rules_draft *draft)
{
    int32_t key = 0;
    uint64_t cards = 0;
    if (!scan_key(in, &key, &cards)) {
        return false;
    }
    if (key != KEY_BASE && draft->key_lines[KEY_BASE] == 0) {
        sto_write(sto_scan_fault(in), "a line such as 'base = sto52' must come first");
        return false;
    }
    if (key != KEY_CARD && draft->key_lines[key] != 0) {
        return sto_scan_repeated(in, draft->key_lines[key]);
    }
    return sto_scan_equals(in) && scan_value(in, draft, key, cards) && sto_scan_line_end(in);
}

static bool check_keys_are_used(sto_scanner *in, const rules_draft *draft)
{
    for (int key = 0; key < STO_SETTING_FIELDS; key++) {
        const sto_setting_row *row = &sto_settings[key];
        if (draft->key_lines[key] != 0 && !sto_uses_setting(&draft->rules, row)) {
            in->line = draft->key_lines[key];
            sto_write(&in->message, "%s: this is used only with 'scoring = %s'", row->key,
                      sto_scoring_names[row->scoring]);
            return false;
        }
    }
    return true;
}

static bool check_cards_are_in_deck(sto_scanner *in, const rules_draft *draft)
{
    const int32_t *lines = draft->card_lines;
    sto_card first = -1;
    for (sto_card card = 0; card < STO_MAX_CARDS; card++) {
        if (lines[card] != 0 && !sto_deck_has(&draft->rules, card) &&
            (first < 0 || lines[card] < lines[first])) {
            first = card;
        }
    }
    if (first < 0) {
        return true;
    }
    in->line = lines[first];
    sto_write(&in->message, "card: the %d-card deck has no %s", draft->rules.deck_size,
              sto_rank_name(first));
    return false;
}

static int32_t line_of(const rules_draft *draft, enum sto_setting setting)
{
    int key = 0;
    while (sto_settings[key].setting != (int)setting) {
        key++;
    }
    return draft->key_lines[key];
}

/* A fault that several keys make together is blamed on the last of them. */
static bool check_playable(sto_scanner *in, const rules_draft *draft)
{
    const sto_rules *rules = &draft->rules;
    int32_t deck_line = line_of(draft, STO_SETTING_DECK);
    int32_t hand_line = line_of(draft, STO_SETTING_HAND);
    switch (sto_find_conflict(rules)) {
    case STO_CONFLICT_NO_STOCK:
        in->line = sto_max(deck_line, sto_max(line_of(draft, STO_SETTING_MIN_PLAYERS), hand_line));
        sto_write(&in->message, "%d hands of %d leave no stock from a deck of %d",
                  rules->min_players, rules->hand, rules->deck_size);
        return false;
    case STO_CONFLICT_NO_BUST:
        in->line = sto_max(deck_line,
                           sto_max(line_of(draft, STO_SETTING_LIMIT), draft->key_lines[KEY_CARD]));
        sto_write(&in->message, "no card can bust, even at the limit of %d", rules->limit);
        return false;
    case STO_CONFLICT_OPENING:
        in->line = sto_max(hand_line, line_of(draft, STO_SETTING_OPENING));
        sto_write(&in->message, sto_has_stock(rules) ? "'opening = spare' needs 'hand = all'"
                                                     : "'opening = card' needs a stock");
        return false;
    default:
        return true;
    }
}

static bool finish_draft(sto_scanner *in, rules_draft *draft)
{
    sto_finish_rules(&draft->rules);
    in->subject = NULL;
    return check_keys_are_used(in, draft) && check_cards_are_in_deck(in, draft) &&
           check_playable(in, draft);
}

static bool at_end_of_rules(const sto_scanner *in, bool in_record)
{
    return in->token == STO_TOKEN_END ||
           (in_record && (sto_scan_at(in, "round") || sto_scan_at(in, "resign")));
}

bool sto_scan_rules(sto_scanner *in, bool in_record, sto_rules *out)
{
    rules_draft draft = {0};
    sto_scan_skip_blank_lines(in);
    if (at_end_of_rules(in, in_record)) {
        return sto_scan_expected(in, "a line such as 'base = sto52'");
    }
    do {
        if (!scan_rules_line(in, &draft)) {
            return false;
        }
        sto_scan_skip_blank_lines(in);
    } while (!at_end_of_rules(in, in_record));

    bool valid = finish_draft(in, &draft);
    *out = draft.rules;
    return valid;
}

sto_status sto_rules_parse(const char *text, int32_t length, sto_rules **out, int32_t *line,
                           char *message, int32_t capacity)
{
    sto_scanner in;
    sto_status status = sto_scan_open(&in, text, length, STO_MAX_RULES_TEXT, message, capacity);
    if (out == NULL) {
        return sto_scan_close(&in, STO_ERROR_NULL, line);
    }
    *out = NULL;
    if (status == STO_OK) {
        sto_rules rules;
        status =
            sto_scan_rules(&in, false, &rules) ? sto_rules_clone(&rules, out) : STO_ERROR_BAD_RULES;
    }
    return sto_scan_close(&in, status, line);
}

/* A key changes the rules as it would change their canonical text. So the cards that a larger deck
 * brings in come from that text's base, and not from anything that equal rules might differ in. */
static rules_draft draft_from(const sto_rules *rules)
{
    rules_draft draft = {.rules = *rules};
    const sto_rules *base = &sto_presets[sto_nearest_preset(rules)];
    for (sto_card card = 0; card < STO_MAX_CARDS; card++) {
        if (!sto_deck_has(rules, card)) {
            draft.rules.effects[card] = base->effects[card];
        }
    }
    return draft;
}

static sto_status set_one_key(sto_scanner *in, sto_rules *rules, const char *key_text,
                              const char *value_text)
{
    rules_draft draft = draft_from(rules);
    int32_t key = 0;
    uint64_t cards = 0;
    if (!sto_scan_string(in, key_text)) {
        return STO_ERROR_TOO_LARGE;
    }
    if (!scan_key(in, &key, &cards) || !sto_scan_line_end(in)) {
        return STO_ERROR_BAD_RULES;
    }
    if (!sto_scan_string(in, value_text)) {
        return STO_ERROR_TOO_LARGE;
    }
    if (!scan_value(in, &draft, key, cards) || !sto_scan_line_end(in) ||
        !finish_draft(in, &draft)) {
        return STO_ERROR_BAD_RULES;
    }
    *rules = draft.rules;
    rules->on_heap = true;
    return STO_OK;
}

sto_status sto_rules_set(sto_rules *rules, const char *key, const char *value, char *message,
                         int32_t capacity)
{
    sto_scanner in = {.message = sto_writer_start(message, capacity)};
    sto_status status = STO_ERROR_READ_ONLY;
    if (rules == NULL || key == NULL || value == NULL) {
        status = STO_ERROR_NULL;
    } else if (capacity < 0) {
        status = STO_ERROR_RANGE;
    } else if (rules->on_heap) {
        status = set_one_key(&in, rules, key, value);
    }
    return sto_scan_close(&in, status, NULL);
}

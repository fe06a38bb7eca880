/* Writing rules as canonical text. */
#include "text_rules.h"

#include "rules_presets.h"
#include "rules_settings.h"

static void write_effect(sto_writer *out, const sto_card_effect *packed)
{
    sto_effect effect = sto_effect_unpack(packed);
    sto_write(out, "%s %d", sto_effect_names[effect.kind], effect.low);
    if (effect.high != effect.low) {
        sto_write(out, effect.kind == STO_EFFECT_ADD ? " or %d" : " to %d", effect.high);
    }
    sto_write(out, "%s%s", effect.reverse ? ", reverse" : "", effect.skip ? ", skip" : "");
}

static void write_setting(sto_writer *out, const sto_rules *rules, const sto_setting_row *row)
{
    int value = sto_setting_value(rules, row);
    if (row->form == STO_VALUE_WORD) {
        sto_write(out, "%s = %s", row->key, row->words[value]);
    } else if (row->form == STO_VALUE_HAND_SIZE && value == STO_HAND_ALL) {
        sto_write(out, "%s = all", row->key);
    } else if (row->form == STO_VALUE_RANGE_START) {
        sto_write(out, "%s = %d to %d", row->key, value, sto_setting_value(rules, row + 1));
    } else {
        sto_write(out, "%s = %d", row->key, value);
    }
}

static void write_changed_settings(sto_writer *out, const sto_rules *rules, const sto_rules *base,
                                   const char *end)
{
    for (const sto_setting_row *row = sto_settings; row->key != NULL; row++) {
        const sto_setting_row *first = row;
        row += row->form == STO_VALUE_RANGE_START;
        if (sto_uses_setting(rules, first) &&
            (sto_setting_value(rules, first) != sto_setting_value(base, first) ||
             sto_setting_value(rules, row) != sto_setting_value(base, row))) {
            write_setting(out, rules, first);
            sto_write(out, "%s", end);
        }
    }
}

/* Those of `cards` that have the effect in `rules`. */
static uint64_t cards_with_effect(const sto_rules *rules, uint64_t cards,
                                  const sto_card_effect *effect)
{
    uint64_t found = 0;
    while (cards != 0) {
        sto_card card = sto_take_lowest(&cards);
        found |= sto_same_effect(&rules->effects[card], effect) ? sto_bit(card) : 0;
    }
    return found;
}

static void write_card_names(sto_writer *out, uint64_t cards)
{
    for (int rank = 0; rank < STO_RANKS; rank++) {
        uint64_t named = cards & sto_rank_cards(rank);
        if (named == sto_rank_cards(rank)) {
            sto_write(out, " %s", sto_rank_name(rank));
            continue;
        }
        while (named != 0) {
            sto_write(out, " ");
            sto_write_card(out, sto_take_lowest(&named));
        }
    }
}

/* One line for each effect that some card has gained. */
static void write_changed_cards(sto_writer *out, const sto_rules *rules, const sto_rules *base,
                                const char *end)
{
    for (uint64_t left = sto_deck_cards(rules); left != 0;) {
        const sto_card_effect *effect = &rules->effects[sto_lowest_bit(left)];
        uint64_t alike = cards_with_effect(rules, left, effect);
        uint64_t changed = alike & ~cards_with_effect(base, alike, effect);
        left &= ~alike;
        if (changed != 0) {
            sto_write(out, "card");
            write_card_names(out, changed);
            sto_write(out, " = ");
            write_effect(out, effect);
            sto_write(out, "%s", end);
        }
    }
}

static void write_changes(sto_writer *out, const sto_rules *rules, int preset, const char *end)
{
    write_changed_settings(out, rules, &sto_presets[preset], end);
    write_changed_cards(out, rules, &sto_presets[preset], end);
}

int sto_nearest_preset(const sto_rules *rules)
{
    /* Most games play a preset as it is, and their JSON asks this at every step. */
    int exact = sto_find_preset(rules);
    if (exact >= 0) {
        return exact;
    }
    int nearest = 0;
    int32_t shortest = INT32_MAX;
    for (int preset = 0; preset < STO_PRESETS; preset++) {
        /* Rules that an older release can play keep the text that it wrote. */
        if (sto_oldest_format(&sto_presets[preset]) > sto_oldest_format(rules)) {
            continue;
        }
        sto_writer counter = sto_writer_start(NULL, 0);
        write_changes(&counter, rules, preset, "\n");
        if (counter.length < shortest) {
            shortest = counter.length;
            nearest = preset;
        }
    }
    return nearest;
}

void sto_write_rules(sto_writer *out, const sto_rules *rules, const char *line_end)
{
    int preset = sto_nearest_preset(rules);
    sto_write(out, "base = %s%s", sto_preset_names[preset], line_end);
    write_changes(out, rules, preset, line_end);
}

int32_t sto_rules_format(const sto_rules *rules, char *text, int32_t capacity)
{
    sto_status status = sto_check_listing(rules, text, capacity);
    if (status != STO_OK) {
        return status;
    }
    sto_writer out = sto_writer_start(text, capacity);
    sto_write_rules(&out, rules, "\n");
    return sto_writer_finish(&out);
}

int32_t sto_rules_effect_text(const sto_rules *rules, sto_card card, char *text, int32_t capacity)
{
    sto_status status = sto_check_listing(rules, text, capacity);
    if (status != STO_OK) {
        return status;
    }
    if (!sto_deck_has(rules, card)) {
        return STO_ERROR_BAD_CARD;
    }
    sto_writer out = sto_writer_start(text, capacity);
    write_effect(&out, &rules->effects[card]);
    return sto_writer_finish(&out);
}

/* Rules as text. */
#ifndef STO_LIB_TEXT_RULES_H
#define STO_LIB_TEXT_RULES_H

#include "rules.h"
#include "text_card.h"

extern const char *const sto_effect_names[]; /* in the order of the constants, and then NULL */

/* Reads rules to the end of the text or, in a record, up to its first step. */
bool sto_scan_rules(sto_scanner *in, bool in_record, sto_rules *out);

/* The first of the presets from which the changes are shortest to write. */
int sto_nearest_preset(const sto_rules *rules);

void sto_write_rules(sto_writer *out, const sto_rules *rules, const char *line_end);

#endif

/* The built-in games. Saves and records name them, so none may ever change or move. */
#ifndef STO_LIB_RULES_PRESETS_H
#define STO_LIB_RULES_PRESETS_H

#include "rules.h"

enum { STO_PRESETS = 6 };

extern const sto_rules sto_presets[STO_PRESETS];
extern const char *const sto_preset_names[STO_PRESETS + 1]; /* it ends with NULL */

/* The preset that equals the rules, or -1. */
int sto_find_preset(const sto_rules *rules);

#endif

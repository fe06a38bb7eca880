#include "setup.h"

#include "input.h"
#include "layout.h"
#include "options.h"

#include <string.h>

const char *level_name(int32_t level)
{
    static const char *const names[] = {[STO_BOT_EASY] = "easy",
                                        [STO_BOT_MEDIUM] = "medium",
                                        [STO_BOT_HARD] = "hard",
                                        [HUMAN] = "human"};
    return names[level];
}

void print_variants(void)
{
    label names = {""};
    for (int32_t i = 0; sto_rules_preset_name(i) != NULL; i++) {
        names = label_of("%s%s%s", names.text, i > 0 ? ", " : "", sto_rules_preset_name(i));
    }
    say(TR("\nVariants: \t%s\n", "\nВаріанти: \t%s\n"), names.text);
}

static int32_t find_level(const char *word, size_t length)
{
    for (int32_t level = 0; level <= HUMAN; level++) {
        if (strlen(level_name(level)) == length && strncmp(level_name(level), word, length) == 0) {
            return level;
        }
    }
    return -1;
}

bool parse_seats(const char *list, seating *out)
{
    seating seats = {0};
    do {
        size_t length = strcspn(list, ",");
        int32_t level = find_level(list, length);
        if (level < 0 || seats.count == STO_MAX_PLAYERS) {
            return false;
        }
        seats.levels[seats.count++] = level;
        list += length;
    } while (*list++ == ',');
    *out = seats;
    return true;
}

bool check_setup(const setup_flags *flags)
{
    if (flags->variant != NULL && sto_rules_preset(flags->variant) == NULL) {
        complain(TR("--variant: there is no '%s'; --help lists the variants",
                    "--variant: немає варіанта «%s»; їх перелік є в --help"),
                 flags->variant);
        return false;
    }
    return not_both("--variant", flags->variant, "--rules", flags->rules) &&
           not_both("--seats", flags->seats, "--players", flags->players) &&
           not_both("--seats", flags->seats, "--level", flags->level);
}

sto_rules *choose_rules(const setup_flags *flags)
{
    if (flags->rules != NULL) {
        return load_rules(flags->rules);
    }
    sto_rules *rules = NULL;
    const char *variant = flags->variant != NULL ? flags->variant : "sto32";
    return succeeded(sto_rules_clone(sto_rules_preset(variant), &rules)) ? rules : NULL;
}

seating default_seating(const sto_rules *rules)
{
    int32_t fewest = sto_rules_get(rules, STO_SETTING_MIN_PLAYERS);
    int32_t most = sto_rules_get(rules, STO_SETTING_MAX_SEATS);
    seating seats = {.count = fewest > 4 ? fewest : 4};
    seats.count = seats.count < most ? seats.count : most;
    for (int32_t seat = 0; seat < STO_MAX_PLAYERS; seat++) {
        seats.levels[seat] = STO_BOT_MEDIUM;
    }
    return seats;
}

static bool choose_level(const char *name, seating *seats)
{
    int32_t level = find_level(name, strlen(name));
    if (level < 0 || level == HUMAN) {
        complain(TR("--level: expected easy, medium or hard, but found '%s'",
                    "--level: має бути easy, medium або hard, а не «%s»"),
                 name);
        return false;
    }
    for (int32_t seat = 0; seat < seats->count; seat++) {
        seats->levels[seat] = seats->levels[seat] == HUMAN ? HUMAN : level;
    }
    return true;
}

bool choose_seats(const setup_flags *flags, const sto_rules *rules, seating *seats)
{
    int32_t fewest = sto_rules_get(rules, STO_SETTING_MIN_PLAYERS);
    int32_t most = sto_rules_get(rules, STO_SETTING_MAX_SEATS);
    if (flags->seats == NULL) {
        return number_option("--players", flags->players, fewest, most, &seats->count) &&
               (flags->level == NULL || choose_level(flags->level, seats));
    }
    if (!parse_seats(flags->seats, seats) || seats->count < fewest || seats->count > most) {
        complain(TR("--seats: expected a list such as easy,medium,hard for %d to %d seats, "
                    "but found '%s'",
                    "--seats: має бути список на зразок easy,medium,hard "
                    "(місць: від %d до %d), а не «%s»"),
                 fewest, most, flags->seats);
        return false;
    }
    return true;
}

#include "setup.h"

#include "files.h"
#include "layout.h"
#include "options.h"

void print_variants(void)
{
    label names = {""};
    for (int32_t i = 0; sto_rules_preset_name(i) != NULL; i++) {
        names = label_of("%s%s%s", names.text, i > 0 ? ", " : "", sto_rules_preset_name(i));
    }
    say(TR("\nVariants: \t%s\n", "\nВаріанти: \t%s\n"), names.text);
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

sto_rules *choose_rules(const setup_flags *flags, bool *nobody_busts)
{
    if (flags->rules != NULL) {
        return load_rules(flags->rules, nobody_busts);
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
        seats.players[seat] = medium_bot();
    }
    return seats;
}

static bool choose_level(const char *name, seating *seats)
{
    player bot;
    if (!parse_player(name, &bot) || is_human(bot)) {
        complain(TR("--level: expected easy, medium, hard, a skill from 0 to 100 or a character "
                    "from --help, but found '%s'",
                    "--level: має бути easy, medium, hard, сила від 0 до 100 або характер "
                    "із --help, а не «%s»"),
                 name);
        return false;
    }
    for (int32_t seat = 0; seat < seats->count; seat++) {
        seats->players[seat] = is_human(seats->players[seat]) ? human() : bot;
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
        complain(TR("--seats: expected a list such as easy,75,bully for %d to %d seats, "
                    "but found '%s'",
                    "--seats: має бути список на зразок easy,75,bully "
                    "(місць: від %d до %d), а не «%s»"),
                 fewest, most, flags->seats);
        return false;
    }
    return true;
}

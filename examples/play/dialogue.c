#include "dialogue.h"

#include "hand.h"
#include "help.h"
#include "rules_card.h"
#include "saves.h"
#include "terminal.h"
#include "typed_move.h"

#include <string.h>

enum command { HELP, HINT, UNDO, SCORE, RULES, SAVE, RESIGN, QUIT, NO_COMMAND };

static enum command find_command(const char *word)
{
    static const char *const names[NO_COMMAND][4] = {
        [HELP] = {"help", "довідка", "?"}, [HINT] = {"hint", "підказка"},
        [UNDO] = {"undo", "назад"},        [SCORE] = {"score", "рахунок"},
        [RULES] = {"rules", "правила"},    [SAVE] = {"save", "зберегти"},
        [RESIGN] = {"resign", "здатися"},  [QUIT] = {"quit", "вийти", "exit"},
    };
    enum command command = HELP;
    while (command < NO_COMMAND && !is_one_of(word, names[command])) {
        command++;
    }
    return command;
}

/* Goes back to the previous turn of the person on turn or, between rounds, of any person. */
static bool undo(session *play)
{
    const sto_game *game = sto_record_game(play->record);
    int32_t step = sto_game_step(game);
    int32_t asker = sto_game_turn(game);
    while (sto_record_undo(play->record) == STO_OK) {
        int32_t seat = sto_game_turn(game);
        if (seat != STO_NO_SEAT &&
            (asker == STO_NO_SEAT ? play->seats.levels[seat] == HUMAN : seat == asker)) {
            return true;
        }
    }
    sto_record_seek(play->record, step);
    printf(TR("You have no move to take back.\n", "Ви ще не ходили, тож скасовувати нічого.\n"));
    return false;
}

static decision obey(session *play, enum command command, const char *argument)
{
    const sto_game *game = sto_record_game(play->record);
    decision chosen = {.kind = DECIDED_NOTHING};
    if (command != SAVE && argument[0] != '\0') {
        printf(TR("Type that command alone.\n", "Після цієї команди нічого не треба.\n"));
    } else if (command == HELP) {
        print_commands();
    } else if (command == SCORE) {
        print_scores(&play->cast, game);
    } else if (command == RULES) {
        print_rules(sto_game_rules(game));
    } else if (command == SAVE) {
        save_session(play, argument);
    } else if (command == UNDO) {
        chosen.kind = undo(play) ? DECIDED_UNDO : DECIDED_NOTHING;
    } else if (command == QUIT) {
        chosen.kind = DECIDED_QUIT;
    } else if (sto_game_phase(game) != STO_PHASE_PLAY) {
        printf(TR("That works only on your turn.\n", "Це можна лише під час вашого ходу.\n"));
    } else if (command == HINT) {
        print_hints(game);
    } else if (confirm(TR("Give up this game?", "Справді здатися?"))) {
        chosen.kind = DECIDED_RESIGN;
    }
    return chosen;
}

static decision answer(session *play, char *line)
{
    const sto_game *game = sto_record_game(play->record);
    char words[LINE_SIZE];
    snprintf(words, sizeof words, "%s", line);
    const char *argument = split_word(words); /* a file's name keeps its case */
    lower_case(words);
    enum command command = find_command(words);
    if (command != NO_COMMAND) {
        return obey(play, command, argument);
    }

    decision chosen = {.kind = DECIDED_NOTHING};
    lower_case(line);
    if (sto_game_phase(game) != STO_PHASE_PLAY) {
        printf(TR("That is not a command. Type help for the list.\n",
                  "Такої команди немає. Їх перелічує «довідка».\n"));
    } else if (read_typed_move(game, line, &chosen.move)) {
        chosen.kind = DECIDED_MOVE;
    }
    return chosen;
}

static decision take_turn(session *play)
{
    const sto_game *game = sto_record_game(play->record);
    int32_t seat = sto_game_turn(game);
    label prompt = seat == play->cast.you ? label_of(TR("Your card?", "Ваш хід:"))
                                          : label_of(TR("%s, your card?", "%s, ваш хід:"),
                                                     play->cast.names[seat].text);
    char line[LINE_SIZE];
    print_hand(game);
    while (ask(paint(CYAN, prompt.text).text, line)) {
        if (line[0] == '\0') {
            print_hand(game);
            continue;
        }
        decision chosen = answer(play, line);
        if (chosen.kind != DECIDED_NOTHING) {
            return chosen;
        }
    }
    return (decision){.kind = DECIDED_QUIT};
}

/* Asks for the player's number, since a stray Enter must not show their cards. False to quit. */
static bool wait_for_player(const session *play)
{
    int32_t seat = sto_game_turn(sto_record_game(play->record));
    label number = label_of("%d", seat + 1);
    char line[LINE_SIZE];
    do {
        printf(TR("%s, type %s when the others are not looking:",
                  "%s, введіть %s, коли інші не дивляться:"),
               paint(CYAN, play->cast.names[seat].text).text, number.text);
        if (!ask("", line)) {
            return false;
        }
        erase_last_line();
        lower_case(line);
    } while (strcmp(line, number.text) != 0 && find_command(line) != QUIT);
    return strcmp(line, number.text) == 0;
}

decision ask_for_move(session *play)
{
    const sto_game *game = sto_record_game(play->record);
    if (count_humans(&play->seats) == 1 || !has_keyboard()) {
        return take_turn(play);
    }

    if (!wait_for_player(play)) {
        return (decision){.kind = DECIDED_QUIT};
    }
    open_private_screen();
    narrate_recent_moves(&play->cast, game);
    decision chosen = take_turn(play);
    close_private_screen();
    return chosen;
}

decision ask_to_go_on(session *play)
{
    bool over = sto_game_phase(sto_record_game(play->record)) == STO_PHASE_OVER;
    const char *prompt =
        over ? TR("Press Enter to leave (or undo, save):", "Enter — вийти (або: назад, зберегти):")
             : TR("Press Enter for the next round:", "Enter — наступний тур:");
    char line[LINE_SIZE];
    printf("\n");
    while (ask(paint(CYAN, prompt).text, line)) {
        if (line[0] == '\0') {
            erase_last_line();
            return (decision){.kind = DECIDED_NOTHING};
        }
        decision chosen = answer(play, line);
        if (chosen.kind != DECIDED_NOTHING) {
            return chosen;
        }
    }
    return (decision){.kind = DECIDED_QUIT};
}

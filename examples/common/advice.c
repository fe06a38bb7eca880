#include "advice.h"

enum { REASONS_SHOWN = 2, MOVE_WIDTH = 11, VERDICT_WIDTH = 9 };

static const struct {
    int32_t reason;
    const char *english, *ukrainian;
} wordings[] = {
    {STO_REASON_BUSTS, "busts", "перебір"},
    {STO_REASON_NO_SAFE_MOVE, "no move is safe", "безпечного ходу немає"},
    {STO_REASON_ONLY_SAFE_CARD, "the only safe card", "єдина безпечна карта"},
    {STO_REASON_LAST_ESCAPE, "spends the last escape", "витрачає останню рятівну карту"},
    {STO_REASON_EARLY_ESCAPE, "spends an escape early", "рано витрачає рятівну карту"},
    {STO_REASON_NO_ROOM, "leaves the next player no room", "не лишає запасу наступному гравцеві"},
    {STO_REASON_CORNERS_SELF, "keeps no card that is safe there",
     "решта карт за такої суми дає перебір"},
    {STO_REASON_SHEDS_LARGEST, "sheds the largest card", "скидає найбільшу карту"},
    {STO_REASON_KEEPS_ESCAPES, "keeps every escape", "береже рятівні карти"},
    {STO_REASON_LEAVES_ROOM, "leaves the next player safe", "наступному гравцеві ніщо не загрожує"},
    {STO_REASON_REVERSES, "reverses play", "змінює напрямок гри"},
    {STO_REASON_SKIPS, "skips a player", "змушує пропустити хід"},
};

void explain_risk(const sto_game *game)
{
    say(sto_rules_get(sto_game_rules(game), STO_SETTING_SCORING) == STO_SCORING_LIVES
            ? TR("The percentage is the risk of being the next to bust.\n",
                 "Відсоток — це ризик перебрати раніше за інших.\n")
            : TR("The percentage is the risk of losing the game.\n",
                 "Відсоток — це ризик програти гру.\n"));
}

void explain_escapes(int32_t reasons)
{
    if (reasons & (STO_REASON_LAST_ESCAPE | STO_REASON_EARLY_ESCAPE | STO_REASON_KEEPS_ESCAPES)) {
        say(TR("An escape is a card that is safe even at the limit.\n",
               "Рятівна карта безпечна навіть тоді, коли сума на межі.\n"));
    }
}

const char *grade_name(int32_t grade)
{
    switch (grade) {
    case STO_GRADE_BEST:
        return TR("best", "найкраще");
    case STO_GRADE_SLIP:
        return TR("weaker", "слабше");
    case STO_GRADE_MISTAKE:
        return TR("mistake", "помилка");
    default:
        return TR("blunder", "провал");
    }
}

int32_t print_rating(const sto_game *game, const sto_rating *rating, const char *verdict)
{
    const char *words[REASONS_SHOWN] = {"", ""};
    int32_t given = 0;
    int32_t reasons = rating->reasons;
    if (reasons & STO_REASON_LAST_ESCAPE) {
        reasons &= ~STO_REASON_EARLY_ESCAPE; /* one remark on escapes is enough */
    }
    for (size_t i = 0, shown = 0; i < sizeof wordings / sizeof wordings[0]; i++) {
        if (shown < REASONS_SHOWN && (reasons & wordings[i].reason)) {
            words[shown++] = TR(wordings[i].english, wordings[i].ukrainian);
            given |= wordings[i].reason;
        }
    }
    label card = card_name(sto_move_card(rating->move));
    label move = label_of("%*s%s → %s", 3 - text_width(card.text), "", card.text,
                          total_label(game, sto_move_total(rating->move)).text);
    say("  %s%*s%3d%%  \t%s%*s%s%s%s\n", move.text, MOVE_WIDTH - text_width(move.text), "",
        (rating->risk * 100 + STO_RISK_CERTAIN / 2) / STO_RISK_CERTAIN, verdict,
        given != 0 ? VERDICT_WIDTH - text_width(verdict) : 0, "", words[0],
        words[1][0] != '\0' ? "; " : "", words[1]);
    return given;
}

#include "help.h"

#include "../common/display.h"
#include "../common/setup.h"

void print_usage(void)
{
    printf(TR("Usage: play [FLAG]...\n"
              "Plays the card game Сто in the terminal.\n\n"
              "  --variant NAME  a built-in game (default: sto32)\n"
              "  --rules FILE    house rules\n"
              "  --players N     seats at the table (default: 4)\n"
              "  --humans N      how many are people (default: 1, or 0 with no terminal)\n"
              "  --level LEVEL   the computer's skill: easy, medium (default) or hard\n"
              "  --seats LIST    each seat in turn, such as human,hard,human,easy\n"
              "  --seed N        deal the same cards every time\n"
              "  --resume FILE   go on with a saved game\n"
              "  --pause MS      the wait before a computer's move (default: 600)\n"
              "  --lang en|uk    English or Ukrainian (default: from the locale)\n"
              "  --help          show this text\n",
              "Використання: play [ПАРАМЕТР]...\n"
              "Карткова гра «Сто» в терміналі.\n\n"
              "  --variant НАЗВА  вбудований варіант гри (типово sto32)\n"
              "  --rules ФАЙЛ     домашні правила\n"
              "  --players N      кількість гравців (типово 4)\n"
              "  --humans N       скільки з них людей (типово 1, а без термінала 0)\n"
              "  --level РІВЕНЬ   сила комп’ютера: easy, medium (типово) або hard\n"
              "  --seats СПИСОК   усі гравці по черзі, наприклад human,hard,human,easy\n"
              "  --seed N         щоразу здавати ті самі карти\n"
              "  --resume ФАЙЛ    продовжити збережену гру\n"
              "  --pause МС       пауза перед ходом комп’ютера (типово 600)\n"
              "  --lang en|uk     англійська або українська (типово за локаллю)\n"
              "  --help           показати цю довідку\n"));
    print_variants();
}

void print_how_to_play(void)
{
    printf(
        TR("\nUnder each of your cards stands the total that it would make. To lay one, type\n"
           "its rank, such as 9 or Q. Type help for hints, undo, saving and more.\n",
           "\nПід кожною вашою картою показано суму, яку вона дасть. Щоб походити, введіть\n"
           "карту, наприклад 9 або Д. Про підказки, збереження та інше розповість «довідка».\n"));
}

void print_commands(void)
{
    printf(TR("  9, 10, q        lay a card of that rank\n"
              "  qh, 10s         lay that card: c ♣, d ♦, h ♥, s ♠\n"
              "  as 37           lay a card that offers a choice, and name the total\n"
              "  hint            suggest a move\n"
              "  undo            go back to your previous move\n"
              "  score           show the score\n"
              "  rules           show what each card does\n"
              "  save [FILE]     save the game\n"
              "  resign          give up\n"
              "  quit            leave without saving\n"
              "  Enter           show your cards again\n",
              "  9, 10, д         покласти таку карту: в валет, д дама, к король, т туз\n"
              "  дч, 10п          уточнити масть: т трефи, б бубни, ч черви, п піки\n"
              "  тп 37            покласти карту, що дає вибір, і назвати суму\n"
              "  підказка         порадити хід\n"
              "  назад            повернутися до свого попереднього ходу\n"
              "  рахунок          показати рахунок\n"
              "  правила          показати, що робить кожна карта\n"
              "  зберегти [ФАЙЛ]  зберегти гру\n"
              "  здатися          визнати поразку\n"
              "  вийти            вийти без збереження\n"
              "  Enter            ще раз показати ваші карти\n"
              "Латинські назви карт (qh, 10s) і англійські команди теж працюють.\n"));
}

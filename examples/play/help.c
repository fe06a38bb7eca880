#include "help.h"

#include "../common/layout.h"
#include "../common/setup.h"

void print_usage(void)
{
    say(TR("Usage: play [FLAG]...\n"
           "Plays the card game Сто in the terminal.\n\n"
           "  --variant NAME   \ta built-in game (default: sto32)\n"
           "  --rules FILE     \thouse rules\n"
           "  --position FILE  \tstart from a position, such as a puzzle\n"
           "  --players N      \tseats at the table (default: 4)\n"
           "  --humans N       \thow many are people (default: 1, or 0 with no terminal)\n"
           "  --level BOT      \tevery bot, as listed below (default: medium)\n"
           "  --seats LIST     \teach seat in turn, such as human,hard,75,bully\n"
           "  --seed N         \tdeal the same cards every time\n"
           "  --resume FILE    \tgo on with a saved game\n"
           "  --game N         \twhich one, if the file holds several\n"
           "  --recover        \topen a damaged save as far as it is whole\n"
           "  --pause MS       \tthe wait before a computer's move (default: 600)\n"
           "  --lang en|uk     \tEnglish or Ukrainian (default: from the locale)\n"
           "  --help           \tshow this text\n",
           "Використання: play [ПАРАМЕТР]...\n"
           "Карткова гра «Сто» в терміналі.\n\n"
           "  --variant НАЗВА  \tвбудований варіант гри (типово sto32)\n"
           "  --rules ФАЙЛ     \tдомашні правила\n"
           "  --position ФАЙЛ  \tпочати з позиції, наприклад із задачі\n"
           "  --players N      \tкількість гравців (типово 4)\n"
           "  --humans N       \tскільки з них людей (типово 1, а без термінала 0)\n"
           "  --level БОТ      \tусі боти, як описано нижче (типово medium)\n"
           "  --seats СПИСОК   \tусі гравці по черзі, наприклад human,hard,75,bully\n"
           "  --seed N         \tщоразу здавати ті самі карти\n"
           "  --resume ФАЙЛ    \tпродовжити збережену гру\n"
           "  --game N         \tяку саме, якщо у файлі їх кілька\n"
           "  --recover        \tвідкрити вцілілу частину пошкодженого збереження\n"
           "  --pause МС       \tпауза перед ходом комп’ютера (типово 600)\n"
           "  --lang en|uk     \tанглійська або українська (типово за локаллю)\n"
           "  --help           \tпоказати цю довідку\n"));
    print_variants();
    print_characters();
}

void print_how_to_play(void)
{
    say(TR("\nUnder each of your cards stands the total that it would make.\n"
           "To lay one, type its rank, such as 9 or Q.\n"
           "Type help for hints, undo, saving and more.\n",
           "\nПід кожною вашою картою показано суму, яку вона дасть.\n"
           "Щоб зіграти карту, введіть її, наприклад 9 або Д.\n"
           "Про підказки, збереження та інше розповість «довідка».\n"));
}

void print_commands(void)
{
    say(TR("  9, 10, q        \tlay a card of that rank\n"
           "  qh, 10s         \tlay that card: c ♣, d ♦, h ♥, s ♠\n"
           "  queen of hearts \tthe same in words\n"
           "  as 37           \tlay a card that offers a choice, and name the total\n"
           "  hint            \trate your moves, and say why\n"
           "  undo            \tgo back to your previous move\n"
           "  score           \tshow the score\n"
           "  rules           \tshow what each card does\n"
           "  save [FILE]     \tsave the game\n"
           "  resign          \tgive up\n"
           "  quit            \tleave without saving\n"
           "  Enter           \tshow your cards again\n",
           "  9, 10, д         \tпокласти таку карту: в валет, д дама, к король, т туз\n"
           "  дч, 10п          \tуточнити масть: т трефи, б бубни, ч черви, п піки\n"
           "  чирвова дама     \tте саме словами\n"
           "  тп 37            \tпокласти карту, що дає вибір, і назвати суму\n"
           "  підказка         \tпорадити хід і пояснити чому\n"
           "  назад            \tповернутися до свого попереднього ходу\n"
           "  рахунок          \tпоказати рахунок\n"
           "  правила          \tпоказати, що робить кожна карта\n"
           "  зберегти [ФАЙЛ]  \tзберегти гру\n"
           "  здатися          \tвизнати поразку\n"
           "  вийти            \tвийти без збереження\n"
           "  Enter            \tще раз показати ваші карти\n"
           "Латинські назви карт (qh, 10s) і англійські команди теж працюють.\n"));
}

/* Starts a Cortex-M, calls play(), and prints its hash and the bytes of stack and heap that it
 * used. The linker says which of the functions in games.h that is. QEMU carries out the semihosting
 * calls.
 */
#include "heap.h"

#include <stdint.h>

enum { WRITE_TEXT = 0x04, EXIT = 0x18, FINISHED = 0x20026, CRASHED = 0x20023, PAINT = 0x5AC33CA5 };

extern uint32_t stack_bottom[];
extern uint32_t stack_top[];
uint32_t play(void);
void reset(void);

/* Written as assembly alone, so the arguments are still in r0 and r1, where the debugger looks. */
__attribute__((naked)) static void semihost(__attribute__((unused)) int call,
                                            __attribute__((unused)) uintptr_t argument)
{
    __asm__("bkpt 0xAB\n bx lr");
}

static void print(uint32_t number)
{
    char text[12] = {0};
    char *start = text + 10;
    *start = ' ';
    do {
        *--start = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    semihost(WRITE_TEXT, (uintptr_t)start);
}

void reset(void)
{
    volatile uint32_t *word = stack_bottom;
    /* This function's own frame lies in the top 16 words. */
    while (stack_top - word > 16) {
        *word++ = PAINT;
    }
    uint32_t hash = play();
    word = stack_bottom;
    while (*word == PAINT) {
        word++;
    }
    print(hash);
    print((uint32_t)(stack_top - word) * sizeof *word);
    print((uint32_t)heap_peak());
    semihost(EXIT, word == stack_bottom ? CRASHED : FINISHED);
}

static void crash(void)
{
    semihost(EXIT, CRASHED);
}

__attribute__((used, section(".vectors"))) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void); /* reset, the non-maskable interrupt, and any fault */
} vectors = {stack_top, {reset, crash, crash}};

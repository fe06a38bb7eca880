/* The library's one request to the operating system. */
#define _CRT_RAND_S
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif

#include <stdbool.h>
#include <stdlib.h>
#include <sto/game.h>
#include <string.h>

#if defined(_WIN32)

static bool fill_from_system(uint8_t *key)
{
    for (size_t at = 0; at < STO_KEY_SIZE; at += sizeof(unsigned)) {
        unsigned word = 0;
        if (rand_s(&word) != 0) {
            return false;
        }
        memcpy(key + at, &word, sizeof word);
    }
    return true;
}

#elif defined(__APPLE__) || defined(__ANDROID__) || defined(__FreeBSD__) || \
    defined(__OpenBSD__) || defined(__NetBSD__) || defined(__DragonFly__)

static bool fill_from_system(uint8_t *key)
{
    arc4random_buf(key, STO_KEY_SIZE);
    return true;
}

#elif defined(__linux__) || defined(__CYGWIN__) || defined(__wasi__) || defined(__EMSCRIPTEN__)
#include <unistd.h>

static bool fill_from_system(uint8_t *key)
{
    return getentropy(key, STO_KEY_SIZE) == 0;
}

#else

/* No source is known here: the host passes its own key to sto_game_new_keyed(). */
static bool fill_from_system(uint8_t *key)
{
    (void)key;
    return false;
}

#endif

sto_status sto_key_generate(uint8_t key[32])
{
    uint8_t fresh[STO_KEY_SIZE];
    if (key == NULL) {
        return STO_ERROR_NULL;
    }
    if (!fill_from_system(fresh)) {
        return STO_ERROR_NO_ENTROPY;
    }
    memcpy(key, fresh, sizeof fresh);
    return STO_OK;
}

/** @file
 */
#ifndef STO_RECORD_TEXT_H
#define STO_RECORD_TEXT_H

#include "game.h"

#endif

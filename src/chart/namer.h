/* Numbers the distinct texts of a channel, in the order in which they come. */
#pragma once

#include "expr/value.h"

/* More than any use of names allows, so that a column of distinct numbers is not read to its end.
 */
enum { MOST_NAMES = 100000 };

/* A category, a group or a point's name. */
typedef struct {
    SourceText label;
    double number; /* NAN if it spells none */
} Name;

typedef struct {
    Arena *arena;
    Location at;
    GHashTable *indices;
    GPtrArray *names; /* of Name */
} Namer;

Namer namer_new(Arena *arena, Location at);
/* The index of the name that the value spells; NAN if the value is missing. */
double namer_index(Namer *namer, Value value);

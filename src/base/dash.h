/* Dash patterns. */
#pragma once

#include <stdbool.h>

enum { MOST_DASHES = 8 };

/* Lengths on and off in turn; none for a solid line. */
typedef struct {
    double lengths[MOST_DASHES];
    int count;
} Dash;

#define DASH_SOLID ((Dash){.count = 0})
#define DASH_NAMES "solid dashed dotted dash-dot"

/* One of DASH_NAMES, in proportion to the line's width; false for any other name. */
bool dash_named(const char *name, double stroke_width, Dash *dash);
/* The sum of its lengths; 0 for a solid line. */
double dash_period(const Dash *dash);

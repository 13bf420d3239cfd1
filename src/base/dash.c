#include "base/dash.h"

#include <glib.h>

/* Below this width a pattern stops shrinking, or it would print as a grey line. */
static const double THINNEST_SCALE = 0.7;

bool dash_named(const char *name, double stroke_width, Dash *dash) {
    static const struct {
        const char *name;
        Dash dash;
    } PATTERNS[] = {
        {"solid", {{0}, 0}},
        {"dashed", {{3.7, 2.2}, 2}},
        {"dotted", {{1, 1.65}, 2}},
        {"dash-dot", {{5.5, 1.7, 1, 1.7}, 4}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(PATTERNS); i++) {
        if (!g_str_equal(name, PATTERNS[i].name))
            continue;
        *dash = PATTERNS[i].dash;
        for (int k = 0; k < dash->count; k++)
            dash->lengths[k] *= MAX(stroke_width, THINNEST_SCALE);
        return true;
    }
    return false;
}

double dash_period(const Dash *dash) {
    double period = 0;
    for (int i = 0; i < dash->count; i++)
        period += dash->lengths[i];
    return period;
}

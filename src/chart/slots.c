#include "chart/slots.h"

#include "chart/layer.h"
#include "chart/series_kinds.h"

/* Months, and numbers that were rounded, are this close to even; in pitches. */
static const double EVENNESS = 0.15;
enum { FEW_SLOTS = 12, SPARSEST_LATTICE = 3 };

bool use_has_slots(const Use *use) {
    return use->layer->kind->in_slots &&
           (use->field == FIELD_PLACE ||
            (use->field == FIELD_MEASURE && layer_is(use->layer, "heatmap")));
}

static void refuse_places(const Use *use) {
    const char *attribute = use->layer->fields[use->field].attribute;
    layer_refuse(use->layer, attribute ? attribute : "kind",
                 arena_printf(use->layer->plot->context->arena,
                              "the bars, boxes or cells stand at more than the limit of %d places",
                              MOST_NAMES),
                 "a line, a scatter or a histogram can be of any length");
}

static GArray *distinct_places(const Domain *domain) {
    GArray *slots = NULL;
    g_autoptr(GHashTable) seen = number_table_new();
    FOR_EACH_ITEM (const Use, use, domain->uses) {
        const double *places = use->layer->fields[use->field].numbers;
        for (size_t i = 0; use_has_slots(use) && i < use->layer->rows.count; i++) {
            if (!scale_admits(domain->scale.kind, places[i]) ||
                !g_hash_table_add(seen, (void *)&places[i]))
                continue;
            if (!slots)
                slots = arena_array(use->layer->plot->context->arena, sizeof(double));
            g_array_append_val(slots, places[i]);
            if (slots->len > MOST_NAMES) {
                refuse_places(use);
                return NULL;
            }
        }
    }
    return slots;
}

static bool lie_on_lattice(const double *warped, size_t count, double pitch) {
    double last = -1;
    for (size_t i = 0; i < count; i++) {
        double steps = (warped[i] - warped[0]) / pitch;
        if (!(fabs(steps - round(steps)) <= EVENNESS) || round(steps) == last)
            return false;
        last = round(steps);
    }
    return true;
}

void slots_find(Domain *domain) {
    domain->slots = distinct_places(domain);
    if (!domain->slots)
        return;
    size_t count = domain->slots->len;
    double *places = &g_array_index(domain->slots, double, 0);
    sort_numbers(places, count);
    if (count == 1)
        return;
    double *warped = g_new0(double, count);
    double least_gap = INFINITY;
    for (size_t i = 0; i < count; i++) {
        warped[i] = scale_warp(domain->scale.kind, places[i]);
        if (i > 0)
            least_gap = fmin(least_gap, warped[i] - warped[i - 1]);
    }
    double span = warped[count - 1] - warped[0], gaps = (double)(count - 1);
    bool is_full = lie_on_lattice(warped, count, span / gaps);
    domain->is_even =
        is_full || (count > FEW_SLOTS && span / least_gap <= SPARSEST_LATTICE * gaps &&
                    lie_on_lattice(warped, count, least_gap));
    domain->pitch = is_full ? span / gaps : least_gap;
    g_free(warped);
}

void series_stand_on_zero(Series *series) {
    points_add_field(series->layer->plot->context->arena, &series->points, FIELD_BASE);
    series->points.of[FIELD_TOP] = series->points.of[FIELD_MEASURE];
}

static void lift(Arena *arena, Points *points, Field field, const double *by) {
    const double *old = points->of[field];
    double *lifted = old ? points_add_field(arena, points, field) : NULL;
    for (size_t i = 0; old && i < points->count; i++)
        lifted[i] = old[i] + by[i];
}

/* Each table leads from a place to the top so far: one for what rises, one for what falls. */
static void stack_series(Series *series, GHashTable *const tops[2]) {
    Arena *arena = series->layer->plot->context->arena;
    Points *points = &series->points;
    const double *places = points->of[FIELD_PLACE], *measures = points->of[FIELD_MEASURE];
    double *bases = points_add_field(arena, points, FIELD_BASE);
    double *ends = points_add_field(arena, points, FIELD_TOP);
    for (size_t i = 0; i < points->count; i++) {
        ends[i] = NAN;
        if (!isfinite(places[i]) || !isfinite(measures[i]))
            continue;
        GHashTable *table = tops[measures[i] < 0];
        const double *below = g_hash_table_lookup(table, &places[i]);
        bases[i] = below ? *below : 0;
        ends[i] = bases[i] + measures[i];
        g_hash_table_insert(table, (void *)&places[i], &ends[i]);
    }
    lift(arena, points, FIELD_LOW, bases);
    lift(arena, points, FIELD_HIGH, bases);
}

static bool stack_together(const Layer *a, const Layer *b) {
    return a->is_stacked && b->is_stacked && a->kind == b->kind && a->x_axis == b->x_axis &&
           a->y_axis == b->y_axis && a->is_flipped == b->is_flipped;
}

/* The first layer of the stack that `layer` is in; itself if it is in none. */
static const Layer *stack_bottom(const Layer *layer) {
    FOR_EACH (const Layer, other, layer->plot->layers)
        if (!layer->is_stacked || stack_together(layer, other))
            return layer->is_stacked ? other : layer;
    return layer;
}

void slots_stack(Plot *plot) {
    FOR_EACH (const Layer, bottom, plot->layers) {
        if (!bottom->is_stacked || stack_bottom(bottom) != bottom)
            continue;
        g_autoptr(GHashTable) rising = number_table_new();
        g_autoptr(GHashTable) falling = number_table_new();
        FOR_EACH (const Layer, layer, plot->layers)
            if (stack_together(bottom, layer))
                FOR_EACH (Series, series, layer->series)
                    stack_series(series, (GHashTable *[]){rising, falling});
    }
}

static bool has_lanes(const Layer *layer) {
    return layer->kind->in_slots && !layer_is(layer, "heatmap");
}

/* Enters the series' lane at each of its places; true if another lane is there already. */
static bool claim_slots(GHashTable *lanes, const Series *series) {
    bool is_shared = false;
    const double *places = series->points.of[FIELD_PLACE];
    for (size_t i = 0; i < series->points.count; i++) {
        const Series *other = g_hash_table_lookup(lanes, &places[i]);
        is_shared |= other && other->lane != series->lane;
        g_hash_table_insert(lanes, (void *)&places[i], (void *)series);
    }
    return is_shared;
}

void slots_assign_lanes(Plot *plot) {
    g_autoptr(GHashTable) lanes = number_table_new();
    int count = 0;
    bool is_shared = false;
    FOR_EACH (const Layer, layer, plot->layers) {
        if (!has_lanes(layer))
            continue;
        const Series *lowest = stack_bottom(layer)->series->pdata[0];
        FOR_EACH (Series, series, layer->series) {
            series->lane = layer->is_stacked && series != lowest ? lowest->lane : count++;
            is_shared |= claim_slots(lanes, series);
        }
    }
    FOR_EACH (const Layer, layer, plot->layers) {
        FOR_EACH (Series, series, layer->series) {
            series->lane_count = is_shared && has_lanes(layer) ? count : 1;
            series->lane = is_shared ? series->lane : 0;
        }
    }
}

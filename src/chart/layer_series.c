#include "chart/layer.h"

#include "chart/palette.h"
#include "chart/series_kinds.h"

static const char NO_GROUP[] = "NA";

static void add_series(Layer *layer, Points points, const SourceText *group) {
    Arena *arena = layer->plot->context->arena;
    const SourceText *key = element_label(layer->element, "key");
    if (group && key) {
        SourceText both = {.text = arena_printf(arena, "%s, %s", group->text, key->text),
                           .shown = arena_printf(arena, "%s, %s", source_text_shown(group),
                                                 source_text_shown(key)),
                           .at = key->at};
        key = arena_copy(arena, &both, sizeof both);
    }
    Series series = {layer, group, key ? key : group, points, points, .lane_count = 1};
    g_ptr_array_add(layer->series, arena_copy(arena, &series, sizeof series));
}

/* The rows that have no value of `by` make a last group of their own. */
static void split_groups(Layer *layer, Points points) {
    Arena *arena = layer->plot->context->arena;
    const GPtrArray *names = layer->by.names;
    const double *groups = layer->by.numbers;
    size_t *starts = g_new0(size_t, names->len + 3);
    size_t *indices = g_new(size_t, points.count);
    for (size_t i = 0; i < points.count; i++)
        starts[(isnan(groups[i]) ? names->len : (size_t)groups[i]) + 2]++;
    for (size_t group = 2; group < names->len + 3; group++)
        starts[group] += starts[group - 1];
    for (size_t i = 0; i < points.count; i++)
        indices[starts[(isnan(groups[i]) ? names->len : (size_t)groups[i]) + 1]++] = i;
    SourceText unnamed = {.text = NO_GROUP, .at = element_locate(layer->element, "by")};
    for (size_t group = 0; group <= names->len; group++) {
        size_t count = starts[group + 1] - starts[group];
        if (count > 0)
            add_series(layer, points_select(arena, points, indices + starts[group], count),
                       group < names->len ? &((const Name *)names->pdata[group])->label
                                          : arena_copy(arena, &unnamed, sizeof unnamed));
    }
    g_free(starts);
    g_free(indices);
}

static void record_facts(Series *series) {
    const Layer *layer = series->layer;
    Points points = series->points;
    const double *places = points.of[FIELD_PLACE];
    const double *measures = points.of[FIELD_MEASURE] ? points.of[FIELD_MEASURE] : places;
    const double *values = points.of[FIELD_VALUE];
    Extent along = EXTENT_EMPTY, across = EXTENT_EMPTY;
    size_t count = 0;
    for (size_t i = 0; i < points.count; i++) {
        if (!isfinite(places[i]) || !isfinite(measures[i]) || (values && !isfinite(values[i])))
            continue;
        extent_include(&along, places[i]);
        extent_include(&across, measures[i]);
        count++;
    }
    Extent x = layer->is_flipped ? across : along, y = layer->is_flipped ? along : across;
    series->facts = (SeriesFacts){.key = series->key ? source_text_shown(series->key) : NULL,
                                  .count = count,
                                  .x_range = {x.min, x.max},
                                  .y_range = {y.min, y.max}};
}

/* Whether the rows are no curve: shuffled, or out of order with many sharing their x. */
static bool is_cloud(Points points) {
    enum { ENOUGH_TO_TELL = 20000 };
    points.count = MIN(points.count, ENOUGH_TO_TELL);
    if (points_are_ordered(points))
        return false;
    g_autoptr(GHashTable) seen = number_table_new();
    size_t count = 0, repeats = 0, falls = 0;
    double last = NAN;
    for (size_t i = 0; i < points.count; i++) {
        const double *place = &points.of[FIELD_PLACE][i];
        if (!isfinite(*place) || !isfinite(points.of[FIELD_MEASURE][i]))
            continue;
        count++;
        repeats += !g_hash_table_add(seen, (void *)place);
        falls += *place < last;
        last = *place;
    }
    return repeats * 4 > count || (count > FEW_POINTS && MIN(falls, count - falls) * 4 > count);
}

static void choose_unsaid_kind(Layer *layer) {
    const SeriesKind *scatter = series_kind("scatter");
    if (!layer->rows.table || element_has(layer->element, "kind") ||
        element_has(layer->element, "reduce") || !layer_could_be(layer, scatter))
        return;
    FOR_EACH (const Series, series, layer->series)
        if (is_cloud(series->points))
            layer->kind = scatter;
}

/* A group without a single whole point has nothing to show or to list. */
static bool drop_empty_series(Layer *layer) {
    for (guint i = layer->series->len; i-- > 0;)
        if (((const Series *)layer->series->pdata[i])->facts.count == 0)
            g_ptr_array_remove_index(layer->series, i);
    return layer->series->len > 0 ||
           layer_refuse(layer, "y", "the series has no point to draw",
                        "in every row, one of its numbers is missing or not finite");
}

/* About what the copies take that grouping, summing up and smoothing make. */
static size_t memory_needed(const Layer *layer) {
    static const char *const COPYING[] = {"by", "reduce", "smooth", "error", "stack"};
    size_t arrays = layer->kind->in_slots ? 4 : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(COPYING); i++)
        arrays += element_has(layer->element, COPYING[i]) ? 3 : 0;
    return arrays * layer->rows.count * sizeof(double);
}

void layer_make_series(Layer *layer) {
    if (!context_has_room(layer->plot->context, memory_needed(layer), layer->element->at))
        return;
    Points points = {.count = layer->rows.count};
    for (Field field = 0; field < FIELD_COUNT; field++)
        points.of[field] = layer->fields[field].numbers;
    if (layer->by.names && layer->by.names->len > MOST_SERIES) {
        layer_refuse(layer, "by",
                     arena_printf(layer->plot->context->arena,
                                  "by has %u different values; the limit is %d",
                                  layer->by.names->len, MOST_SERIES),
                     "to colour points by a number, use kind=\"scatter\" and value=\"COLUMN\"");
        return;
    }
    if (layer->by.names)
        split_groups(layer, points);
    else
        add_series(layer, points, NULL);
    FOR_EACH (Series, series, layer->series)
        record_facts(series);
    if (!drop_empty_series(layer))
        return;
    choose_unsaid_kind(layer);
    FOR_EACH (Series, series, layer->series)
        series->facts.kind = layer->kind->name;
    if (layer->kind->shape)
        layer->kind->shape(layer);
}

void series_summarize(Series *series) {
    const Layer *layer = series->layer;
    Arena *arena = layer->plot->context->arena;
    Points *points = &series->points;
    if (element_has(layer->element, "reduce")) {
        Reduction reduction = (Reduction)element_choice(layer->element, "reduce", 0);
        Spread usual = layer->is_stacked || layer_is(layer, "area") ? SPREAD_NONE
                       : reduction == REDUCE_MEAN                   ? SPREAD_SD
                       : reduction == REDUCE_MEDIAN                 ? SPREAD_IQR
                       : layer_is(layer, "band")                    ? SPREAD_RANGE
                                                                    : SPREAD_NONE;
        *points = points_reduce(arena, *points, FIELD_MEASURE, reduction,
                                (Spread)element_choice(layer->element, "spread", (int)usual));
    }
    const double *errors = points->of[FIELD_ERROR], *measures = points->of[FIELD_MEASURE];
    if (!errors)
        return;
    double *lows = points_add_field(arena, points, FIELD_LOW);
    double *highs = points_add_field(arena, points, FIELD_HIGH);
    for (size_t i = 0; i < points->count; i++) {
        lows[i] = measures[i] - fabs(errors[i]);
        highs[i] = measures[i] + fabs(errors[i]);
    }
}

bool layer_limit_bars(const Layer *layer) {
    size_t count = 0;
    FOR_EACH (const Series, series, layer->series)
        count += series->points.count;
    return count <= MOST_BARS ||
           layer_refuse(
               layer, "kind",
               arena_printf(layer->plot->context->arena,
                            "the series has %zu bars, boxes or error bars; the limit is %d", count,
                            MOST_BARS),
               "a step, an area or a line with a band can be of any length");
}

#include "chart/demand.h"

#include "chart/series_kinds.h"
#include "chart/slots.h"

#include <string.h>

/* The second is for points with sizes or labels. */
static const double MARGIN = 0.04, SIZED_MARGIN = 0.08;
/* Beyond this span, ticks are whole numbers anyway. */
static const double WIDEST_FRACTIONAL_SPAN = 100;

static void include_numbers(Extent *extent, ScaleKind kind, const double *numbers,
                            const double *others, Extent window, size_t count) {
    Extent found = *extent;
    for (size_t i = 0; i < count; i++)
        if (scale_admits(kind, numbers[i]) && others[i] >= window.min && others[i] <= window.max)
            extent_include(&found, numbers[i]);
    *extent = found;
}

/* Only the points that the other axis shows count, if that has its ends already. */
static Extent visible_window(const Use *use) {
    const Domain *other =
        layer_axis(use->layer, use->field == FIELD_PLACE ? FIELD_MEASURE : FIELD_PLACE)->domain;
    bool is_cut = use->field == FIELD_MEASURE && other->has_range;
    return is_cut ? scale_window(other->scale) : (Extent){-DBL_MAX, DBL_MAX};
}

/* The facts have the extents already, if the points are as they were read and all of them count. */
static bool recall_extent(const Use *use, const Series *series, ScaleKind kind, Extent window,
                          Extent *extent) {
    const Points *now = &series->points, *read = &series->as_read;
    if (memcmp(now->of, read->of, sizeof now->of) != 0 || series->facts.count != now->count ||
        use->field == FIELD_VALUE || !now->of[FIELD_MEASURE])
        return false;
    bool is_x = (use->field == FIELD_PLACE) != use->layer->is_flipped;
    const double *own = is_x ? series->facts.x_range : series->facts.y_range;
    const double *other = is_x ? series->facts.y_range : series->facts.x_range;
    if (!scale_admits(kind, own[0]) || other[0] < window.min || other[1] > window.max)
        return false;
    *extent = (Extent){own[0], own[1]};
    return true;
}

static Extent extent_of(const Use *use, const Series *series, ScaleKind kind, Extent window) {
    Points points = series->points;
    const double *own = points.of[use->field];
    const double *others = points.of[use->field == FIELD_PLACE ? FIELD_MEASURE : FIELD_PLACE];
    Extent extent = EXTENT_EMPTY;
    bool shows_own =
        use->field != FIELD_MEASURE || !points.of[FIELD_TOP] || layer_is(use->layer, "box");
    if (shows_own && !recall_extent(use, series, kind, window, &extent))
        include_numbers(&extent, kind, own, others ? others : own, window, points.count);
    for (Field field = FIELD_LOW; use->field == FIELD_MEASURE && field <= FIELD_RAW; field++)
        if (points.of[field])
            include_numbers(&extent, kind, points.of[field], others, window, points.count);
    if (use->field == FIELD_MEASURE)
        include_numbers(&extent, kind, series->outliers.of[FIELD_MEASURE],
                        series->outliers.of[FIELD_PLACE], window, series->outliers.count);
    const double *errors = use->field == FIELD_PLACE ? points.of[FIELD_PLACE_ERROR] : NULL;
    for (size_t i = 0; errors && i < 2 * points.count; i++) {
        double end = own[i / 2] + (i % 2 ? errors[i / 2] : -errors[i / 2]);
        if (scale_admits(kind, end))
            extent_include(&extent, end);
    }
    return extent;
}

static bool are_whole(const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (numbers[i] != floor(numbers[i]) && isfinite(numbers[i]))
            return false;
    return true;
}

static void add_demand(Demand *demand, const Domain *domain, const Use *use, const Series *series) {
    const Layer *layer = use->layer;
    Extent extent = extent_of(use, series, demand->kind, visible_window(use));
    if (extent_is_empty(extent))
        extent = extent_of(use, series, demand->kind, (Extent){-DBL_MAX, DBL_MAX});
    bool is_place = use->field == FIELD_PLACE;
    bool is_tight = use->field == FIELD_VALUE || layer_is(layer, "heatmap") ||
                    (is_place && (layer->is_function || layer_is(layer, "area")));
    if (use_has_slots(use)) {
        is_tight = true;
        extent = extent_widen(demand->kind, extent,
                              domain->pitch * (layer_is(layer, "heatmap") ? 0.5 : 0.6));
    } else if (is_place && layer_is(layer, "histogram")) {
        extent = extent_widen(demand->kind, extent, layer->bin_width / 2);
    } else if (demand->kind == SCALE_CATEGORY && !layer->kind->is_guide && !layer->is_function) {
        is_tight = true;
        extent = extent_widen(demand->kind, extent, 0.4);
    }
    Extent *target = is_tight ? &demand->tight : &demand->loose;
    *target = extent_join(*target, extent);
    demand->has_data = true;
    demand->from_zero |= use->field == FIELD_MEASURE && layer->kind->from_zero;
    if (series->points.of[FIELD_SIZE] || series->points.of[FIELD_LABEL])
        demand->margin = SIZED_MARGIN;
    if (extent.max - extent.min < WIDEST_FRACTIONAL_SPAN && !layer->kind->is_guide)
        demand->is_whole &= are_whole(series->points.of[use->field], series->points.count);
}

Demand demand_find(const Domain *domain) {
    Demand demand = {domain->scale.kind, EXTENT_EMPTY, EXTENT_EMPTY, MARGIN, .is_whole = true};
    FOR_EACH_ITEM (const Use, use, domain->uses)
        FOR_EACH (const Series, series, use->layer->series)
            add_demand(&demand, domain, use, series);
    if (domain->categories->len > 0)
        demand.tight = extent_join(demand.tight, (Extent){-0.4, domain->categories->len - 0.6});
    return demand;
}

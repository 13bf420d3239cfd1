#include "chart/range.h"

#include "base/colormap.h"
#include "chart/dates.h"
#include "chart/domain.h"
#include "chart/series_kinds.h"
#include "chart/slots.h"
#include "chart/ticks.h"

#include <string.h>

/* Shares of the data's span: room beyond it, and how far an end may move to reach a round value. */
static const double MARGIN = 0.04, SIZED_MARGIN = 0.08, ROUNDING_REACH = 0.05;
/* Beyond this span, ticks are whole numbers anyway. */
static const double WIDEST_FRACTIONAL_SPAN = 100;

/* What the data ask of an axis. */
typedef struct {
    ScaleKind kind;
    Extent loose; /* they need a margin beyond this */
    Extent tight; /* and none beyond this */
    double margin;
    bool from_zero, is_whole, has_data;
} Demand;

static void include_numbers(Extent *extent, ScaleKind kind, const double *numbers,
                            const double *others, Extent window, size_t count) {
    Extent found = *extent;
    for (size_t i = 0; i < count; i++)
        if (scale_admits(kind, numbers[i]) && others[i] >= window.min && others[i] <= window.max)
            extent_include(&found, numbers[i]);
    *extent = found;
}

static Extent widened(ScaleKind kind, Extent extent, double by) {
    if (extent_is_empty(extent))
        return extent;
    return (Extent){scale_unwarp(kind, scale_warp(kind, extent.min) - by),
                    scale_unwarp(kind, scale_warp(kind, extent.max) + by)};
}

static Extent joined(Extent a, Extent b) {
    return (Extent){fmin(a.min, b.min), fmax(a.max, b.max)};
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
        extent =
            widened(demand->kind, extent, domain->pitch * (layer_is(layer, "heatmap") ? 0.5 : 0.6));
    } else if (is_place && layer_is(layer, "histogram")) {
        extent = widened(demand->kind, extent, layer->bin_width / 2);
    } else if (demand->kind == SCALE_CATEGORY && !layer->kind->is_guide && !layer->is_function) {
        is_tight = true;
        extent = widened(demand->kind, extent, 0.4);
    }
    Extent *target = is_tight ? &demand->tight : &demand->loose;
    *target = joined(*target, extent);
    demand->has_data = true;
    demand->from_zero |= use->field == FIELD_MEASURE && layer->kind->from_zero;
    if (series->points.of[FIELD_SIZE] || series->points.of[FIELD_LABEL])
        demand->margin = SIZED_MARGIN;
    if (extent.max - extent.min < WIDEST_FRACTIONAL_SPAN && !layer->kind->is_guide)
        demand->is_whole &= are_whole(series->points.of[use->field], series->points.count);
}

static Demand find_demand(const Domain *domain) {
    Demand demand = {domain->scale.kind, EXTENT_EMPTY, EXTENT_EMPTY, MARGIN, .is_whole = true};
    FOR_EACH_ITEM (const Use, use, domain->uses)
        FOR_EACH (const Series, series, use->layer->series)
            add_demand(&demand, domain, use, series);
    if (domain->categories->len > 0)
        demand.tight = joined(demand.tight, (Extent){-0.4, domain->categories->len - 0.6});
    return demand;
}

/* A span for data that have none. */
static Extent around(ScaleKind kind, double value) {
    if (kind == SCALE_LOG)
        return widened(kind, (Extent){value, value}, 1);
    double reach = kind == SCALE_DATE     ? SECONDS_IN_DAY
                   : fabs(value) > 1e-280 ? fabs(value) / 10
                                          : 1;
    return (Extent){value - reach, value + reach};
}

/* Moves an end outward to a round value, if one is near. */
static double rounded_end(ScaleKind kind, double end, double span, double direction) {
    if (kind == SCALE_DATE || kind == SCALE_CATEGORY)
        return end;
    double step = kind == SCALE_LOG ? log2(10) : round_step(span / 7);
    double steps = end / step, round_end = step * (direction > 0 ? ceil(steps) : floor(steps));
    return fabs(round_end - end) <= span * ROUNDING_REACH ? round_end + direction * span * 1e-12
                                                          : end;
}

static Extent with_margins(const Demand *demand, Extent all) {
    ScaleKind kind = demand->kind;
    if (extent_is_empty(demand->loose))
        return all;
    double span = scale_warp(kind, all.max) - scale_warp(kind, all.min);
    double low = scale_warp(kind, demand->loose.min) - span * demand->margin;
    double high = scale_warp(kind, demand->loose.max) + span * demand->margin;
    Extent ends = {scale_unwarp(kind, rounded_end(kind, low, span, -1)),
                   scale_unwarp(kind, rounded_end(kind, high, span, 1))};
    if (demand->from_zero && kind == SCALE_LOG)
        ends.min = pow(10, floor(log10(ends.min) - 0.1));
    if (demand->from_zero && all.min == 0)
        ends.min = 0;
    if (demand->from_zero && all.max == 0)
        ends.max = 0;
    if (demand->tight.min <= demand->loose.min)
        ends.min = demand->tight.min;
    if (demand->tight.max >= demand->loose.max)
        ends.max = demand->tight.max;
    return joined(ends, demand->tight);
}

static Extent natural_ends(const Domain *domain, const Demand *demand, Extent given) {
    ScaleKind kind = demand->kind;
    Extent all = joined(demand->loose, demand->tight);
    if (extent_is_empty(all))
        all = kind == SCALE_LOG ? (Extent){1, 10}
                                : (Extent){0, kind == SCALE_DATE ? SECONDS_IN_DAY : 1};
    if (domain->min_is_given)
        all = (Extent){given.min, fmax(all.max, given.min)};
    if (domain->max_is_given)
        all = (Extent){fmin(all.min, given.max), given.max};
    if (scale_is_degenerate((Scale){kind, all.min, all.max, false}))
        return demand->from_zero && all.min == 0 ? (Extent){0, 1} : around(kind, all.min);
    if (kind == SCALE_LINEAR && colormap_diverges(domain_colormap(domain)) &&
        !domain->min_is_given && !domain->max_is_given)
        return (Extent){-fmax(-all.min, all.max), fmax(-all.min, all.max)};
    return joined(all, with_margins(demand, all));
}

static bool read_end(const Domain *domain, const char *attribute, double *end) {
    const Element *setting = domain_setting(domain, attribute);
    return setting && domain_number(domain, channel_constant(setting, attribute),
                                    element_locate(setting, attribute), end);
}

static bool read_both_ends(const Domain *domain, const Element *setting, Extent *ends) {
    Context *context = setting->figure->context;
    Location at = element_locate(setting, "range");
    Value range = channel_constant(setting, "range");
    if (domain_setting(domain, "min") || domain_setting(domain, "max")) {
        report_error(context, at, "an axis with a range cannot also have min or max");
    } else if (range.kind == VALUE_RANGE) {
        return domain_number(domain, value_number(range.range.first), at, &ends->min) &&
               domain_number(domain, value_number(range.range.last), at, &ends->max);
    } else if (range.kind == VALUE_LIST && range.list.count == 2) {
        return domain_number(domain, range.list.items[0], at, &ends->min) &&
               domain_number(domain, range.list.items[1], at, &ends->max);
    } else if (range.kind != VALUE_ERROR) {
        report_hint(context, report_error(context, at, "a range needs two ends"),
                    "write range=\"0..10\", or give min or max alone");
    }
    return false;
}

static Extent read_given_ends(Domain *domain) {
    Extent ends = EXTENT_EMPTY;
    const Element *range = domain_setting(domain, "range");
    if (range) {
        domain->min_is_given = domain->max_is_given = read_both_ends(domain, range, &ends);
        domain->scale.reversed = domain->min_is_given && ends.min > ends.max;
        if (domain->scale.reversed)
            ends = (Extent){ends.max, ends.min};
    } else {
        domain->min_is_given = read_end(domain, "min", &ends.min);
        domain->max_is_given = read_end(domain, "max", &ends.max);
    }
    return domain->scale.kind == SCALE_CATEGORY ? (Extent){ends.min - 0.5, ends.max + 0.5} : ends;
}

static void refuse(const Domain *domain, const char *message, const char *hint) {
    static const char *const CULPRITS[] = {"range", "min", "max", "scale"};
    const Plot *plot = domain_first_axis(domain)->plot;
    Location at = plot->element->at;
    for (size_t i = G_N_ELEMENTS(CULPRITS); i-- > 0;)
        if (domain_setting(domain, CULPRITS[i]))
            at = element_locate(domain_setting(domain, CULPRITS[i]), CULPRITS[i]);
    report_error(plot->context, at, "%s", message)->hint = hint;
}

static void refuse_bad_ends(const Domain *domain, const Demand *demand) {
    Scale scale = domain->scale;
    bool is_given = domain->min_is_given && domain->max_is_given;
    if (scale.kind == SCALE_LOG && scale.min <= 0)
        refuse(domain, "a log axis cannot reach zero or below",
               "start its range above zero, or use a linear scale");
    else if (scale.kind == SCALE_LOG && demand->has_data && !is_given &&
             extent_is_empty(joined(demand->loose, demand->tight)))
        refuse(domain, "a log axis needs numbers above zero, and its data have none",
               "use a linear scale");
    else if (!(fabs(scale.min) <= LARGEST_AXIS_END && fabs(scale.max) <= LARGEST_AXIS_END) ||
             (scale.kind == SCALE_LOG && scale.min < 1 / LARGEST_AXIS_END))
        refuse(domain, "an axis of this plot reaches beyond the numbers from 1e-300 to 1e300",
               "give it a range, or scale the data");
    else if (scale.kind == SCALE_DATE && (scale.min < EARLIEST_DATE || scale.max > LATEST_DATE))
        refuse(domain, "a date axis must lie within the years 1 to 9999",
               "its numbers are seconds since 1970; divide milliseconds by 1000");
    else if (scale_is_degenerate(scale))
        refuse(domain,
               scale.min > scale.max
                   ? "the axis's min is above its max"
                   : "the ends of the axis are the same, or too close to tell apart",
               "give it two different ends, or none");
}

void range_settle(Domain *domain) {
    Extent given = read_given_ends(domain);
    Demand demand = find_demand(domain);
    Extent ends = natural_ends(domain, &demand, given);
    domain->scale.min = domain->min_is_given ? given.min : ends.min;
    domain->scale.max = domain->max_is_given ? given.max : ends.max;
    domain->is_whole = demand.has_data && demand.is_whole;
    domain->has_range = true;

    /* Categories read downward, like the rows of a table. */
    if (domain->scale.kind == SCALE_CATEGORY &&
        !side_is_horizontal(domain_first_axis(domain)->side))
        domain->scale.reversed ^= true;
    const Element *reverse = domain_setting(domain, "reverse");
    if (reverse && element_flag(reverse, "reverse", false))
        domain->scale.reversed ^= true;
    refuse_bad_ends(domain, &demand);
}

void range_make_room(Domain *domain, double value, bool upward, double share) {
    Scale *scale = &domain->scale;
    if ((upward ? domain->max_is_given : domain->min_is_given) || !scale_holds(*scale, value))
        return;
    double far = scale_warp(scale->kind, upward ? scale->min : scale->max);
    double reach = (scale_warp(scale->kind, value) - far) / (1 - fmin(share, 0.5));
    double end = scale_unwarp(scale->kind, far + reach);
    if (!scale_admits(scale->kind, end) || fabs(end) > LARGEST_AXIS_END)
        return;
    if (upward)
        scale->max = fmax(scale->max, end);
    else
        scale->min = fmin(scale->min, end);
}

static bool may_clip(const Domain *domain) {
    return domain->min_is_given || domain->max_is_given || domain->scale.kind == SCALE_LOG;
}

void range_count_clipped(Series *series) {
    const Layer *layer = series->layer;
    const Domain *along = layer_axis(layer, FIELD_PLACE)->domain;
    const Domain *across = layer_axis(layer, FIELD_MEASURE)->domain;
    Points points = series->points;
    const double *places = points.of[FIELD_PLACE];
    const double *tips = points.of[layer->is_stacked ? FIELD_TOP : FIELD_MEASURE];
    if (layer->kind->is_guide) {
        double *range = layer->is_flipped ? series->facts.x_range : series->facts.y_range;
        range[0] = across->scale.min;
        range[1] = across->scale.max;
    }
    if ((!may_clip(along) && !may_clip(across)) || layer_is(layer, "span"))
        return;
    Extent width = scale_window(along->scale), height = scale_window(across->scale);
    size_t drawn = 0, clipped = 0;
    for (size_t i = 0; i < points.count; i++) {
        if (!isfinite(places[i]) || (tips && !isfinite(tips[i])) ||
            (tips && layer->kind->from_zero && points.of[FIELD_MEASURE][i] == 0))
            continue;
        drawn++;
        clipped += places[i] < width.min || places[i] > width.max ||
                   (tips && (tips[i] < height.min || tips[i] > height.max));
    }
    /* A function that leaves the plot loses no data. */
    size_t partly = layer->is_function ? 0 : MIN(clipped, series->facts.count - 1);
    series->facts.clipped = clipped > 0 && clipped == drawn ? series->facts.count : partly;
}

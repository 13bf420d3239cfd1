/* Histograms. Bins are of equal width as they are drawn, so on a log axis of equal ratio. A bin
 * holds its lower edge, and the last one also its upper. */
#include "chart/layer.h"
#include "chart/marks.h"
#include "chart/polyline.h"
#include "chart/series_kinds.h"
#include "chart/slots.h"
#include "chart/ticks.h"

enum { MOST_BINS = 10000, MOST_CHOSEN_BINS = 60 };
static const double ROUNDING = 1e-9;

/* Warped. */
typedef struct {
    double start, width;
    double count;
} Bins;

bool read_histogram(Layer *layer) {
    layer->is_flipped = element_has(layer->element, "y");
    if (layer->is_flipped && element_has(layer->element, "x"))
        return layer_refuse(layer, "y", "a histogram takes x or y, not both",
                            "for counts that are made already, use kind=\"bar\"");
    static const char *const TITLES[] = {"count", "fraction", "density"};
    layer->fields[FIELD_MEASURE].title = TITLES[element_choice(layer->element, "normalize", 0)];
    return layer_read_position(layer, layer->is_flipped ? "y" : "x", FIELD_PLACE, READ_NUMBERS);
}

typedef struct {
    Extent extent;
    double count;
    bool is_whole;
} Sample;

/* Of all the histograms on the layer's axis, so that their bins agree. */
static Sample survey(const Layer *layer, bool with_others) {
    const Domain *domain = layer_axis(layer, FIELD_PLACE)->domain;
    ScaleKind kind = domain->scale.kind;
    Sample sample = {EXTENT_EMPTY, 0, kind == SCALE_LINEAR};
    double series_count = 0;
    FOR_EACH_ITEM (const Use, use, domain->uses) {
        const Layer *other = use->layer;
        if (use->field != FIELD_PLACE || !layer_is(other, "histogram") ||
            (other != layer && !with_others))
            continue;
        const double *values = other->fields[FIELD_PLACE].numbers;
        series_count += other->by.names ? MAX(other->by.names->len, 1) : 1;
        for (size_t i = 0; i < other->rows.count; i++) {
            if (!scale_admits(kind, values[i]))
                continue;
            extent_include(&sample.extent, scale_warp(kind, values[i]));
            sample.is_whole &= values[i] == floor(values[i]);
            sample.count++;
        }
    }
    sample.count /= series_count;
    return sample;
}

static Bins bins_of_width(Extent extent, double width, double origin) {
    double start = origin + floor((extent.min - origin) / width + ROUNDING) * width;
    return (Bins){start, width, fmax(1, ceil((extent.max - start) / width - ROUNDING))};
}

/* One to two times as many as Rice's rule gives, of a round width. Whole numbers get bins that hold
 * equally many of them. */
static Bins choose_bins(Sample sample, ScaleKind kind) {
    double span = sample.extent.max - sample.extent.min;
    if (scale_is_degenerate((Scale){SCALE_LINEAR, sample.extent.min, sample.extent.max, false})) {
        double width = fmax(1, fabs(sample.extent.min) * 1e-6);
        return (Bins){sample.extent.min - width / 2, width, 1};
    }
    double wanted = span / fmin(4 * cbrt(sample.count), MOST_CHOSEN_BINS);
    double unit = kind == SCALE_LOG                                    ? log2(10)
                  : kind == SCALE_DATE && 2 * wanted > SECONDS_PER_DAY ? SECONDS_PER_DAY
                                                                       : 1;
    double width = unit * round_step(wanted / unit);
    if (sample.is_whole && width <= 1)
        return bins_of_width(sample.extent, 1, 0.5);
    sample.extent.max += sample.is_whole ? 0.5 : 0;
    return bins_of_width(sample.extent, width, 0);
}

static bool find_bins(const Layer *layer, Bins *bins) {
    const Element *element = layer->element;
    ScaleKind kind = layer_scale(layer, FIELD_PLACE).kind;
    const char *attribute = element_has(element, "bins") ? "bins" : "bin-width";
    Sample sample = survey(layer, true);
    double span = sample.extent.max - sample.extent.min;
    if (extent_is_empty(survey(layer, false).extent))
        return layer_refuse(layer, "x",
                            "a log axis needs numbers above zero, and these data have none", NULL);
    if (!(span <= LARGEST_AXIS_END))
        return layer_refuse(layer, "x", "these numbers are too far apart to count in bins", NULL);
    *bins = choose_bins(sample, kind);
    if (element_has(element, "bins")) {
        double count = element_number(element, "bins", 1);
        *bins = span > 0 ? (Bins){sample.extent.min, span / count, count}
                         : (Bins){bins->start, bins->width / count, count};
    } else if (element_has(element, "bin-width")) {
        double width = scale_warp(kind, element_number(element, "bin-width", 1));
        *bins = width > 0 ? bins_of_width(sample.extent, width, 0) : (Bins){0};
    }
    return (bins->count >= 1 && bins->count <= MOST_BINS && bins->width > 0) ||
           layer_refuse(layer, attribute,
                        arena_printf(layer->plot->context->arena,
                                     "a histogram needs from 1 to %d bins", MOST_BINS),
                        kind == SCALE_LOG ? "on a log axis, bin-width is a ratio above 1" : NULL);
}

static void count_in_bins(Series *series, Bins bins) {
    const Layer *layer = series->layer;
    Arena *arena = layer->plot->context->arena;
    ScaleKind kind = layer_scale(layer, FIELD_PLACE).kind;
    Points values = series->points, counted = {.count = (size_t)bins.count};
    double *middles = points_add_field(arena, &counted, FIELD_PLACE);
    double *heights = points_add_field(arena, &counted, FIELD_MEASURE);
    for (size_t i = 0; i < values.count; i++) {
        double value = values.of[FIELD_PLACE][i];
        double bin = (scale_warp(kind, value) - bins.start) / bins.width + ROUNDING;
        if (scale_admits(kind, value))
            heights[(size_t)CLAMP(bin, 0, bins.count - 1)]++;
    }
    double total = (double)(layer->is_stacked ? 0 : series->facts.count);
    if (layer->is_stacked)
        FOR_EACH (const Series, other, layer->series)
            total += (double)other->facts.count;
    Extent extent = EXTENT_EMPTY;
    for (size_t i = 0; i < counted.count; i++) {
        double edge = bins.start + (double)i * bins.width;
        middles[i] = scale_unwarp(kind, edge + bins.width / 2);
        if (element_says(layer->element, "normalize", "density"))
            heights[i] /=
                total * (scale_unwarp(kind, edge + bins.width) - scale_unwarp(kind, edge));
        else if (element_says(layer->element, "normalize", "fraction"))
            heights[i] /= total;
        extent_include(&extent, heights[i]);
    }
    double *range = layer->is_flipped ? series->facts.x_range : series->facts.y_range;
    range[0] = extent.min;
    range[1] = extent.max;
    series->points = counted;
    series_stand_on_zero(series);
}

void shape_histogram(Layer *layer) {
    Bins bins = {0};
    if (!find_bins(layer, &bins))
        return;
    layer->bin_width = bins.width;
    FOR_EACH (Series, series, layer->series)
        count_in_bins(series, bins);
}

/* The outline of the bins from `first` to before `end`: along their tops, and back along their
 * bases. */
static void add_outline(Path *path, const View *view, size_t first, size_t end) {
    Points points = view->series->points;
    double half = view->series->layer->bin_width / 2;
    g_autoptr(GArray) corners = g_array_new(false, false, sizeof(Point));
    for (size_t step = 0; step < 2 * (end - first); step++) {
        bool is_top = step < end - first;
        size_t i = is_top ? first + step : 2 * end - first - 1 - step;
        double middle = scale_warp(view->along.kind, points.of[FIELD_PLACE][i]);
        double across = project(&view->across, points.of[is_top ? FIELD_TOP : FIELD_BASE][i]);
        for (int side = -1; side <= 1; side += 2) {
            double along = project_warped(&view->along, middle + (is_top ? side : -side) * half);
            Point corner = view_turn(view, along, across);
            if (!isnan(along + across))
                g_array_append_val(corners, corner);
        }
    }
    path_add_clipped_polygon(path, corners, view->area);
}

void draw_histogram(const View *view) {
    Points points = view->series->points;
    Path *path = path_new(view->drawing->arena);
    for (size_t first = 0, end = 0; first < points.count; first = end + 1) {
        for (end = first; end < points.count && points.of[FIELD_MEASURE][end] > 0;)
            end++;
        add_outline(path, view, first, end);
    }
    drawing_add(view->drawing, view->series, ROLE_DATA, path, body_paint(&view->series->look))
        ->is_hatched = true;
}

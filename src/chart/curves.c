/* From the rows of a line, step, area or band to its points: reduced, joined, sorted and smoothed.
 */
#include "chart/layer.h"
#include "chart/series_kinds.h"
#include "chart/slots.h"

static void smooth_series(Series *series, double amount) {
    static const Field SMOOTHED[] = {FIELD_MEASURE, FIELD_LOW, FIELD_HIGH};
    Points *points = &series->points;
    if (element_flag(series->layer->element, "raw", false))
        points->of[FIELD_RAW] = points->of[FIELD_MEASURE];
    for (size_t i = 0; i < G_N_ELEMENTS(SMOOTHED); i++) {
        const double *rough = points->of[SMOOTHED[i]];
        if (rough)
            smooth_numbers(
                rough, points->count, amount,
                points_add_field(series->layer->plot->context->arena, points, SMOOTHED[i]));
    }
}

/* Whether its gaps are the rows of other metrics in one log: many and close, or around every point.
 */
static bool is_interleaved(const Series *series) {
    enum { FEWEST_GAPS = 20, LONGEST_MEAN_RUN = 3, FEWEST_LONE_POINTS = 4 };
    const double *measures = series->points.of[FIELD_MEASURE];
    size_t present = series->facts.count, gaps = 0, neighbours = 0;
    if (!series->layer->rows.table || present >= series->points.count)
        return false;
    for (size_t i = 1; i < series->points.count; i++) {
        gaps += isnan(measures[i]) && !isnan(measures[i - 1]);
        neighbours += !isnan(measures[i]) && !isnan(measures[i - 1]);
    }
    return (gaps >= FEWEST_GAPS && gaps * LONGEST_MEAN_RUN >= present) ||
           (neighbours == 0 && present >= FEWEST_LONE_POINTS);
}

void shape_curves(Layer *layer) {
    const Element *element = layer->element;
    Arena *arena = layer->plot->context->arena;
    FOR_EACH (Series, series, layer->series) {
        Points *points = &series->points;
        series_summarize(series);
        if (element_has(element, "gaps") ? element_says(element, "gaps", "join")
                                         : is_interleaved(series))
            *points =
                points_present(arena, points_present(arena, *points, FIELD_MEASURE), FIELD_PLACE);
        if (element_flag(element, "sort", true) && !points_are_ordered(*points))
            *points = points_sort(arena, *points);
        if (element_number(element, "smooth", 0) > 0)
            smooth_series(series, element_number(element, "smooth", 0));
        if (layer->kind->from_zero)
            series_stand_on_zero(series);
    }
}

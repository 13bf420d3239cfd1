/* Bars: side by side or stacked, upright or lying. */
#include "chart/bar_values.h"
#include "chart/layer.h"
#include "chart/marks.h"
#include "chart/series_kinds.h"
#include "chart/slots.h"

/* Between neighbours in a group, as a share of their width. */
static const double LANE_GAP = 0.08;
/* Gaps between bars narrower than this, in points, would show only as a pale moire. */
static const double NARROWEST_PARTED = 1.5;

static bool has_two_in_a_slot(Points sorted) {
    for (size_t i = 0; i < sorted.count; i++)
        if (points_run(sorted, i) > 1)
            return true;
    return false;
}

void shape_bars(Layer *layer) {
    Arena *arena = layer->plot->context->arena;
    FOR_EACH (Series, series, layer->series) {
        series_summarize(series);
        series->points = points_sort(arena, points_present(arena, series->points, FIELD_MEASURE));
        series_stand_on_zero(series);
        if (has_two_in_a_slot(series->points)) {
            layer_refuse(
                layer, layer->is_flipped ? "y" : "x", "several rows give a bar at the same place",
                "combine them with reduce=\"mean\", part them with by, or choose with where");
            return;
        }
    }
    layer_limit_bars(layer);
}

Lane bar_lane(const View *view) {
    if (view_lane(view, 1).width < NARROWEST_PARTED)
        return view_lane(view, 1);
    Lane lane = view_lane(view, view->series->lane_count > 1 ? GROUP_SHARE : LONE_BAR_SHARE);
    if (view->series->lane_count > 1)
        lane.width *= 1 - LANE_GAP;
    return lane;
}

Rect bar_rect(const View *view, Lane lane, size_t index) {
    Points points = view->series->points;
    double middle = project(&view->along, points.of[FIELD_PLACE][index]) + lane.shift;
    return rect_between(view_turn(view, middle - lane.width / 2,
                                  project(&view->across, points.of[FIELD_BASE][index])),
                        view_turn(view, middle + lane.width / 2,
                                  project(&view->across, points.of[FIELD_TOP][index])));
}

void draw_bars(const View *view) {
    const Series *series = view->series;
    Lane lane = bar_lane(view);
    Path *path = path_new(view->drawing->arena);
    for (size_t i = 0; i < series->points.count; i++)
        path_add_clipped_rect(path, bar_rect(view, lane, i), view->area);
    drawing_add(view->drawing, series, ROLE_DATA, path, body_paint(&series->look))->is_hatched =
        true;
}

void draw_above_bars(const View *view) {
    const Element *element = view->series->layer->element;
    draw_error_bars(view, bar_lane(view).shift,
                    color_fade(element->parent->font.color, 0.85 * element->opacity), true);
    bar_values_draw(view);
}

void swatch_bar(Drawing *drawing, const Series *series, Rect place) {
    Size size = {fmin(rect_width(place), 1.6 * rect_height(place)), rect_height(place)};
    swatch_band(drawing, series, rect_around(rect_center(place), size));
}

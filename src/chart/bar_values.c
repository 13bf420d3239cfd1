#include "chart/bar_values.h"

#include "chart/range.h"
#include "chart/series_kinds.h"

/* In ems. */
static const double GAP = 0.3, LEAST_SPACE = 0.12;

bool layer_value_numerals(const Layer *layer, Field field, Numerals *numerals) {
    const char *format = element_text(layer->element, "value-labels", "false");
    if (g_str_equal(format, "false"))
        return false;
    g_autoptr(GArray) values = g_array_new(false, false, sizeof(double));
    FOR_EACH (const Series, series, layer->series)
        g_array_append_vals(values, series->points.of[field], (guint)series->points.count);
    *numerals = numerals_for_values(g_str_equal(format, "true") ? NULL : format,
                                    (const double *)(void *)values->data, values->len);
    return true;
}

static PlacedLabel value_label(const View *view, Numerals numerals, size_t index, Color color) {
    const Element *element = view->series->layer->element;
    LabelStyle style = element->font;
    style.color = color;
    SourceText text = {.text = numeral(view->drawing->arena, numerals,
                                       view->series->points.of[FIELD_MEASURE][index]),
                       .at = element_locate(element, "value-labels")};
    return drawing_typeset(view->drawing, element, &text, &style);
}

static Color plain_color(const View *view) {
    return view->series->layer->element->parent->font.color;
}

/* From one bar's middle to the next one's. */
static double bar_spacing(const View *view) {
    return view->series->lane_count > 1
               ? view_lane(view, GROUP_SHARE).width
               : fabs(layer_axis(view->series->layer, FIELD_PLACE)->domain->pitch *
                      view->along.factor);
}

/* The numbers of a layer's upright bars turn together, if one is wider than its bar's place. */
static double turn_of(const View *view, Numerals numerals) {
    const Layer *layer = view->series->layer;
    if (layer->is_flipped || layer->is_stacked)
        return 0;
    double room = bar_spacing(view) - LEAST_SPACE * layer->element->font.size;
    FOR_EACH (const Series, series, layer->series) {
        View other = view_new(view->drawing, series, view->area);
        for (size_t i = 0; i < series->points.count; i++)
            if (value_label(&other, numerals, i, plain_color(view)).label->width > room)
                return 90;
    }
    return 0;
}

/* Where the bar and its error bar end. */
static double tip_of(Points points, size_t index) {
    double top = points.of[FIELD_TOP][index];
    if (!points.of[FIELD_LOW])
        return top;
    return top < 0 ? fmin(top, points.of[FIELD_LOW][index])
                   : fmax(top, points.of[FIELD_HIGH][index]);
}

void bar_values_make_room(Drawing *drawing, const Plot *plot, Rect area) {
    FOR_EACH (const Layer, layer, plot->layers) {
        Numerals numerals;
        if (!layer_is(layer, "bar") || layer->is_stacked ||
            !layer_value_numerals(layer, FIELD_MEASURE, &numerals))
            continue;
        View first = view_new(drawing, layer->series->pdata[0], area);
        bool lies_along = layer->is_flipped || turn_of(&first, numerals) != 0;
        double em = layer->element->font.size;
        double length = layer->is_flipped ? rect_width(area) : rect_height(area);
        FOR_EACH (const Series, series, layer->series) {
            View view = view_new(drawing, series, area);
            for (size_t i = 0; i < series->points.count; i++) {
                double size = lies_along
                                  ? value_label(&view, numerals, i, plain_color(&view)).label->width
                                  : em;
                double tip = tip_of(series->points, i);
                range_make_room(layer_axis(layer, FIELD_MEASURE)->domain, tip, tip >= 0,
                                (size + 2 * GAP * em) / length);
            }
        }
    }
}

/* Returns false, and draws nothing, if the bar is too small to hold it. */
static bool draw_within(const View *view, Numerals numerals, size_t index, Rect bar, double turn) {
    PlacedLabel placed =
        value_label(view, numerals, index, color_readable_on(view->series->look.fill));
    placed_stand(&placed, rect_center(bar), (Point){0, 0}, turn);
    if (!rect_encloses(bar, rect_grow(placed_bounds(&placed), LEAST_SPACE * placed.font_size / 2)))
        return false;
    drawing_add_caption(view->drawing, view->series, placed);
    return true;
}

static void draw_beyond(const View *view, Numerals numerals, size_t index, Rect bar, double turn) {
    double tip = tip_of(view->series->points, index);
    double sign = (view->across.factor > 0) == (tip >= 0) ? 1 : -1;
    Point outward = view_turn(view, 0, sign), middle = rect_center(bar);
    double along = view->series->layer->is_flipped ? middle.y : middle.x;
    Point end = view_turn(view, along, project(&view->across, tip));
    end = (Point){CLAMP(end.x, view->area.left, view->area.right),
                  CLAMP(end.y, view->area.top, view->area.bottom)};
    PlacedLabel placed = value_label(view, numerals, index, plain_color(view));
    placed_stand(&placed, point_step(end, outward, GAP * placed.font_size), outward, turn);
    if (rect_encloses(rect_grow(view->area, GAP * placed.font_size), placed_bounds(&placed)) ||
        !draw_within(view, numerals, index, bar, turn))
        drawing_add_caption(view->drawing, view->series, placed);
}

void bar_values_draw(const View *view) {
    const Series *series = view->series;
    Numerals numerals;
    if (!layer_value_numerals(series->layer, FIELD_MEASURE, &numerals))
        return;
    double turn = turn_of(view, numerals);
    Lane lane = bar_lane(view);
    for (size_t i = 0; i < series->points.count; i++) {
        Rect bar = rect_intersection(bar_rect(view, lane, i), view->area);
        bool is_lost = (series->layer->is_flipped ? rect_width(bar) : rect_height(bar)) == 0 &&
                       series->points.of[FIELD_MEASURE][i] != 0;
        if (rect_is_empty(bar) || is_lost)
            continue;
        if (series->layer->is_stacked)
            draw_within(view, numerals, i, bar, turn);
        else
            draw_beyond(view, numerals, i, bar, turn);
    }
}

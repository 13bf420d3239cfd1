/* Reference lines and spans, which cross the whole plot at places on one axis. */
#include "chart/layer.h"
#include "chart/marks.h"
#include "chart/polyline.h"
#include "chart/series_kinds.h"

bool read_guide(Layer *layer) {
    layer->is_flipped = element_has(layer->element, "y");
    const char *attribute = layer->is_flipped ? "y" : "x";
    if (layer->is_flipped == element_has(layer->element, "x"))
        return layer_refuse(layer, "kind", "a rule or a span takes either x or y",
                            "for a slanted line, give a function: <series y=\"2 * x\"/>");
    Value value = layer->rows.table ? VALUE_FAILED : channel_peek(layer->element, attribute);
    if (layer_is(layer, "span")) {
        layer->rows.count = 2;
        if (value.kind != VALUE_ERROR && value.kind != VALUE_RANGE && value.kind != VALUE_LIST)
            return layer_refuse(layer, attribute, "a span needs two ends",
                                "write a range, as in 2..4");
    } else if (value.kind == VALUE_RANGE) {
        value_count(value, &layer->rows.count);
    }
    if (layer->rows.count > MOST_BARS)
        return layer_refuse(layer, attribute, "the series has too many rules to draw", NULL);
    return layer_read_position(layer, attribute, FIELD_PLACE, READ_USUAL);
}

/* Across the area at a place: from the top down, or from the right leftward. */
static void crossing(const View *view, double along, Point *start, Point *end) {
    bool is_flipped = view->series->layer->is_flipped;
    *start = view_turn(view, along, is_flipped ? view->area.right : view->area.top);
    *end = view_turn(view, along, is_flipped ? view->area.left : view->area.bottom);
}

static void label_guide(const View *view, double along, CalloutKind kind) {
    Point start, end;
    crossing(view, along, &start, &end);
    GArray *anchors = arena_array(view->drawing->arena, sizeof(Point));
    for (int i = 0; i <= LABEL_ANCHORS && view_shows(view, start); i++) {
        Point anchor = point_lerp(start, end, (double)i / LABEL_ANCHORS);
        g_array_append_val(anchors, anchor);
    }
    draw_series_label(view, kind, anchors);
}

void draw_rules(const View *view) {
    Points points = view->series->points;
    Path *path = path_new(view->drawing->arena);
    for (size_t i = 0; i < points.count; i++) {
        if (!scale_admits(view->along.kind, points.of[FIELD_PLACE][i]))
            continue;
        double along = project(&view->along, points.of[FIELD_PLACE][i]);
        Point start, end;
        crossing(view, along, &start, &end);
        if (path->steps->len == 0)
            label_guide(view, along, BESIDE_LINE);
        path_add_clipped_segment(path, end, start, view->area);
    }
    drawing_add(view->drawing, view->series, ROLE_DATA, path, line_paint(&view->series->look));
}

void draw_span(const View *view) {
    const double *ends = view->series->points.of[FIELD_PLACE];
    double reach = view->along.kind == SCALE_CATEGORY && ends[0] == round(ends[0]) ? 0.5 : 0;
    Point corner, unused, opposite;
    crossing(view, project(&view->along, fmin(ends[0], ends[1]) - reach), &corner, &unused);
    crossing(view, project(&view->along, fmax(ends[0], ends[1]) + reach), &unused, &opposite);
    Path *path = path_new(view->drawing->arena);
    Rect shown = path_add_clipped_rect(path, rect_between(corner, opposite), view->area);
    drawing_add(view->drawing, view->series, ROLE_DECORATION, path, body_paint(&view->series->look))
        ->is_hatched = true;
    if (!rect_is_empty(shown))
        label_guide(view,
                    view->series->layer->is_flipped ? rect_center(shown).y : rect_center(shown).x,
                    ON_LINE);
}

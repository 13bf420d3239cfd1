#include "chart/trace.h"

#include "chart/series_kinds.h"

typedef enum { STEP_AFTER, STEP_BEFORE, STEP_MIDDLE, STEP_NONE } StepPlace;

static StepPlace step_place(const View *view) {
    const Layer *layer = view->series->layer;
    return layer_is(layer, "step") ? (StepPlace)element_choice(layer->element, "step-at", 0)
                                   : STEP_NONE;
}

/* Adds the corners of the step from the line's last point to `point`. */
static void add_step(Polyline *line, Point point, StepPlace step) {
    if (!line->is_gathering)
        return;
    Point last = line->last;
    double x = step == STEP_AFTER ? point.x : step == STEP_BEFORE ? last.x : (last.x + point.x) / 2;
    polyline_add(line, (Point){x, last.y});
    polyline_add(line, (Point){x, point.y});
}

/* A function that leaves the area at one edge and comes back at the other has a pole between. */
static bool leaps_across(Rect area, Point from, Point to) {
    return (from.y < area.top && to.y > area.bottom) || (from.y > area.bottom && to.y < area.top);
}

static void add_vertex(Polyline *line, const View *view, StepPlace step, double place,
                       double measure) {
    Point point = {project(&view->along, place), project(&view->across, measure)};
    if (view->series->layer->is_function && line->is_gathering &&
        leaps_across(view->area, line->last, point))
        polyline_break(line);
    if (step != STEP_NONE)
        add_step(line, point, step);
    polyline_add(line, point);
}

/* Of the points from `first` on that stay in the line's column, the only ones that can show. */
typedef struct {
    size_t kept[3], count; /* the two extremes in their order, and the last */
    size_t end;
} Skim;

/* It compares the numbers as they are, which spares a long series most of its projections. */
static Skim skim_column(const View *view, const Polyline *line, const double *measures,
                        size_t first) {
    const double *places = view->series->points.of[FIELD_PLACE];
    double left = unproject(&view->along, line->left), right = unproject(&view->along, line->right);
    Extent column = {fmin(left, right), fmax(left, right)}, reach = EXTENT_EMPTY;
    double bottomless = view->across.kind == SCALE_LOG ? 0 : -INFINITY;
    size_t end = first, least = first, most = first;
    for (size_t count = view->series->points.count;
         end < count && places[end] > column.min && places[end] < column.max; end++) {
        double measure = measures[end];
        if (measure >= reach.min && measure <= reach.max)
            continue;
        if (!(measure > bottomless && measure < INFINITY))
            break;
        least = measure < reach.min ? end : least;
        most = measure > reach.max ? end : most;
        extent_include(&reach, measure);
    }
    return (Skim){{MIN(least, most), MAX(least, most), end - 1}, end > first ? 3 : 0, end};
}

Polyline trace_line(const View *view, Field field) {
    Points points = view->series->points;
    const double *places = points.of[FIELD_PLACE], *measures = points.of[field];
    StepPlace step = step_place(view);
    Polyline line = polyline_new(view->drawing->arena, view->area);
    for (size_t i = 0; i < points.count; i++) {
        if (!scale_admits(view->along.kind, places[i]) ||
            !scale_admits(view->across.kind, measures[i])) {
            polyline_break(&line);
            continue;
        }
        add_vertex(&line, view, step, places[i], measures[i]);
        if (view->series->layer->is_function)
            continue;
        Skim skim = skim_column(view, &line, measures, i + 1);
        for (size_t k = 0; k < skim.count; k++)
            add_vertex(&line, view, step, places[skim.kept[k]], measures[skim.kept[k]]);
        i = skim.end - 1;
    }
    polyline_break(&line);
    return line;
}

static void add_ribbon(Path *path, Polyline *upper, Polyline *lower) {
    polyline_break(upper);
    polyline_break(lower);
    if (upper->points->len > 0) {
        g_array_set_size(upper->points, upper->points->len - 1);
        for (guint i = lower->points->len - 1; i-- > 0;)
            g_array_append_val(upper->points, g_array_index(lower->points, Point, i));
        path_add_clipped_polygon(path, upper->points, upper->area);
    }
    g_array_set_size(upper->points, 0);
    g_array_set_size(lower->points, 0);
}

/* A gap too narrow to see is bridged, which bounds the pieces. */
Path *trace_ribbon(const View *view, Field low, Field high) {
    Points points = view->series->points;
    Arena *arena = view->drawing->arena;
    Polyline upper = polyline_new(arena, view->area), lower = polyline_new(arena, view->area);
    StepPlace step = step_place(view);
    Path *path = path_new(arena);
    bool after_gap = false;
    for (size_t i = 0; i < points.count; i++) {
        double place = points.of[FIELD_PLACE][i], from = points.of[low][i], to = points.of[high][i];
        if (!scale_admits(view->along.kind, place) || !isfinite(from) || !isfinite(to)) {
            after_gap = true;
            continue;
        }
        Point top = view_point(view, place, to);
        if (after_gap && fabs(top.x - upper.last.x) * COLUMNS_PER_POINT > 1)
            add_ribbon(path, &upper, &lower);
        after_gap = false;
        Point bottom = view_point(view, place, from);
        if (step != STEP_NONE) {
            add_step(&upper, top, step);
            add_step(&lower, bottom, step);
        }
        polyline_add(&upper, top);
        polyline_add(&lower, bottom);
    }
    add_ribbon(path, &upper, &lower);
    return path;
}

/* Lines, steps, areas and bands. */
#include "chart/layer.h"
#include "chart/look.h"
#include "chart/marker.h"
#include "chart/marks.h"
#include "chart/polyline.h"
#include "chart/raster.h"
#include "chart/series_kinds.h"
#include "chart/slots.h"

/* A line that keeps more points than this, for all its cutting down, becomes an image. */
enum { MOST_VECTOR_POINTS = 50000 };
/* Its length then, in points, which bounds the time that it takes. */
static const double LONGEST_IMAGE_LINE = 2e7;
static const double RAW_OPACITY = 0.3, RAW_WIDTH = 0.5;
static const double MARKER_SPACING = 4.5 /* ems */, LONE_POINT_SIZE = 2.2 /* line widths */;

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

static Polyline follow(const View *view, Field field) {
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

static Stamp line_stamp(const View *view, size_t index) {
    (void)index;
    return (Stamp){view->series->look.stroke, INFINITY};
}

static void draw_line_as_image(const View *view, const Polyline *line, double width) {
    Raster *raster = raster_new(view->area, width);
    double length = 0;
    for (guint i = 0; i + 1 < line->points->len && length <= LONGEST_IMAGE_LINE; i++) {
        Point from = g_array_index(line->points, Point, i);
        Point to = g_array_index(line->points, Point, i + 1);
        to = isnan(to.x) ? from : to;
        if (!isnan(from.x) && segment_clip(&from, &to, view->area)) {
            raster_add_segment(raster, from, to);
            length += point_distance(from, to);
        }
    }
    raster_finish(raster, view, "circle", 0, line_stamp);
    if (length > LONGEST_IMAGE_LINE)
        layer_refuse(view->series->layer, "sort", "the line crosses the plot too often to be drawn",
                     "draw it as kind=\"scatter\", or let it be sorted by x");
}

/* A point between two gaps would otherwise be lost. */
static void draw_lone_points(const View *view, const Polyline *line, Paint paint) {
    Path *dots = path_new(view->drawing->arena);
    const Point *points = (const Point *)(void *)line->points->data;
    for (guint i = 0; i + 1 < line->points->len; i++)
        if ((i == 0 || isnan(points[i - 1].x)) && isnan(points[i + 1].x) &&
            view_shows(view, points[i]))
            marker_add(dots, "circle", points[i], fmax(paint.stroke_width, 0.8) * LONE_POINT_SIZE);
    drawing_add(view->drawing, view->series, ROLE_DATA, dots, (Paint){.fill = paint.stroke});
}

static void draw_curve(const View *view, Field field, Paint paint) {
    if (paint.stroke.alpha == 0)
        return;
    Polyline line = follow(view, field);
    if (line.points->len > MOST_VECTOR_POINTS + 4 * COLUMNS_PER_POINT * rect_width(view->area)) {
        draw_line_as_image(view, &line, paint.stroke_width);
        return;
    }
    drawing_add(view->drawing, view->series, ROLE_DATA, polyline_path(view->drawing->arena, &line),
                paint);
    draw_lone_points(view, &line, paint);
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

/* Fills between two fields. A gap too narrow to see is bridged, which bounds the pieces. */
static void draw_ribbon(const View *view, Field low, Field high, Color fill) {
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
    drawing_add(view->drawing, view->series, ROLE_DATA, path, (Paint){.fill = fill})->is_hatched =
        true;
}

static bool has_band(const Series *series) {
    const Element *element = series->layer->element;
    const char *usual = element_has(element, "error") ? "bars" : "band";
    return series->points.of[FIELD_LOW] &&
           g_str_equal(element_text(element, "error-style", usual), "band");
}

/* A few of the points, evenly spread, and at other places than those of the next series. */
static Points spaced_points(const View *view) {
    const Series *series = view->series;
    double spacing = fmax(MARKER_SPACING * series->layer->element->font.size, 1);
    double phase = fmod(0.5 + series->look.slot * 0.382, 1), last = NAN;
    g_autoptr(GArray) chosen = g_array_new(false, false, sizeof(size_t));
    size_t stride = series->points.count / MOST_VECTOR_MARKERS + 1;
    for (size_t i = 0; i < series->points.count; i += stride) {
        double place = series->points.of[FIELD_PLACE][i];
        if (!view_admits(view, place, series->points.of[FIELD_MEASURE][i]))
            continue;
        double turn = floor((project(&view->along, place) - view->area.left) / spacing - phase);
        if (turn != last && !isnan(last))
            g_array_append_val(chosen, i);
        last = turn;
    }
    return points_select(view->drawing->arena, series->points, (size_t *)(void *)chosen->data,
                         chosen->len);
}

void draw_line_beneath(const View *view) {
    const Look *look = &view->series->look;
    if (has_band(view->series))
        draw_ribbon(view, FIELD_LOW, FIELD_HIGH, color_fade(look->color, BAND_OPACITY));
    if (view->series->points.of[FIELD_RAW])
        draw_curve(view, FIELD_RAW,
                   (Paint){.stroke = color_fade(look->color, RAW_OPACITY),
                           .stroke_width = RAW_WIDTH,
                           .join = JOIN_ROUND});
}

void draw_line(const View *view) {
    const Look *look = &view->series->look;
    draw_error_bars(view, 0, look->color, !has_band(view->series));
    draw_curve(view, FIELD_MEASURE, line_paint(look));
    if (look->marker)
        draw_markers(view, look->spaces_markers ? spaced_points(view) : view->series->points,
                     look->marker, look->marker_size);
    draw_point_labels(view);
    draw_curve_label(view, FIELD_MEASURE);
}

void draw_area(const View *view) {
    const Look *look = &view->series->look;
    draw_ribbon(view, FIELD_BASE, FIELD_TOP, look->fill);
    draw_curve(view, FIELD_TOP, line_paint(look));
    draw_curve_label(view, FIELD_TOP);
}

void draw_band(const View *view) {
    const Look *look = &view->series->look;
    if (!view->series->points.of[FIELD_LOW]) {
        layer_refuse(view->series->layer, "spread", "a band needs a spread", NULL);
        return;
    }
    draw_ribbon(view, FIELD_LOW, FIELD_HIGH, look->fill);
    draw_curve(view, FIELD_LOW, line_paint(look));
    draw_curve(view, FIELD_HIGH, line_paint(look));
    draw_curve_label(view, FIELD_HIGH);
}

void swatch_band(Drawing *drawing, const Series *series, Rect place) {
    Path *path = path_new(drawing->arena);
    path_add_rect(path, place, 0);
    drawing_add(drawing, series, ROLE_SWATCH, path, body_paint(&series->look))->is_hatched = true;
}

void swatch_line(Drawing *drawing, const Series *series, Rect place) {
    const Look *look = &series->look;
    Point center = rect_center(place);
    Path *band = path_new(drawing->arena), *line = path_new(drawing->arena);
    if (has_band(series))
        path_add_rect(band, place, 0);
    drawing_add(drawing, series, ROLE_SWATCH, band,
                (Paint){.fill = color_fade(look->color, BAND_OPACITY)});
    path_move(line, (Point){place.left, center.y});
    path_line(line, (Point){place.right, center.y});
    drawing_add(drawing, series, ROLE_SWATCH, line, line_paint(look));
    swatch_scatter(drawing, series, place);
}

#include "chart/drawing.h"

#include "base/colormap.h"
#include "chart/domain.h"
#include "chart/series_kinds.h"
#include "scene/hatch.h"

static const double CAPITAL_HEIGHT = 0.68; /* ems */

Drawing *drawing_new(Context *context, Typesetter *typesetter) {
    Arena *arena = context->arena;
    Drawing drawing = {context,
                       arena,
                       typesetter,
                       arena_array(arena, sizeof(Mark)),
                       arena_array(arena, sizeof(Caption)),
                       arena_array(arena, sizeof(Callout))};
    return arena_copy(arena, &drawing, sizeof drawing);
}

Mark *drawing_add(Drawing *drawing, const Series *series, Role role, Path *path, Paint paint) {
    Mark mark = {series, role, path, paint, .transform = MATRIX_IDENTITY};
    g_array_append_val(drawing->marks, mark);
    return &g_array_index(drawing->marks, Mark, drawing->marks->len - 1);
}

void drawing_add_image(Drawing *drawing, const Series *series, cairo_surface_t *pixels, Rect place,
                       bool smooth) {
    arena_own(drawing->arena, pixels, (GDestroyNotify)cairo_surface_destroy);
    if (cairo_surface_status(pixels) != CAIRO_STATUS_SUCCESS) {
        report_error(drawing->context, series ? series->layer->element->at : (Location){0},
                     "cannot make the plot's image: %s",
                     cairo_status_to_string(cairo_surface_status(pixels)));
        return;
    }
    if (!(rect_width(place) > 0 && rect_height(place) > 0))
        return;
    cairo_surface_mark_dirty(pixels);
    /* Twice, since a renderer copies it. */
    arena_count(drawing->arena, 2 * (size_t)cairo_image_surface_get_stride(pixels) *
                                    (size_t)cairo_image_surface_get_height(pixels));
    Mark *mark =
        drawing_add(drawing, series, series ? ROLE_DATA : ROLE_DECORATION, NULL, (Paint){0});
    mark->image = (Image){pixels, smooth};
    mark->transform = (Matrix){.xx = rect_width(place) / cairo_image_surface_get_width(pixels),
                               .yy = rect_height(place) / cairo_image_surface_get_height(pixels),
                               .x0 = place.left,
                               .y0 = place.top};
}

PlacedLabel drawing_typeset(Drawing *drawing, const Element *element, const SourceText *text,
                            const LabelStyle *style) {
    const SourceText *kept = arena_copy(drawing->arena, text, sizeof *text);
    return (PlacedLabel){label_typeset(drawing->typesetter, kept, style), kept, style->size,
                         MATRIX_IDENTITY, element->opacity};
}

void drawing_add_caption(Drawing *drawing, const Series *series, PlacedLabel placed) {
    Caption caption = {series, placed};
    g_array_append_val(drawing->captions, caption);
}

Rect placed_body(const PlacedLabel *placed) {
    const Label *label = placed->label;
    return (Rect){0, -CAPITAL_HEIGHT * placed->font_size, label->width, label->last_baseline};
}

Rect placed_bounds(const PlacedLabel *placed) {
    Rect box = rect_union(label_box(placed->label), placed_body(placed));
    return matrix_apply_rect(placed->transform, rect_union(box, placed->label->ink));
}

void placed_stand(PlacedLabel *placed, Point at, Point direction, double degrees) {
    Matrix turn = matrix_rotation((Point){0, 0}, degrees);
    placed->transform = turn;
    Rect body = matrix_apply_rect(turn, placed_body(placed)), bounds = placed_bounds(placed);
    Point handle = rect_center(body);
    if (direction.x != 0)
        handle.x = direction.x > 0 ? bounds.left : bounds.right;
    if (direction.y != 0)
        handle.y = direction.y > 0 ? bounds.top : bounds.bottom;
    placed->transform = matrix_then(turn, matrix_translation(point_sub(at, handle)));
}

void placed_keep_within(PlacedLabel *placed, Rect frame, bool vertically) {
    Rect bounds = placed_bounds(placed);
    if (vertically)
        placed->transform.y0 +=
            fmax(0, frame.top - bounds.top) - fmax(0, bounds.bottom - frame.bottom);
    else
        placed->transform.x0 +=
            fmax(0, frame.left - bounds.left) - fmax(0, bounds.right - frame.right);
}

Projection axis_projection(const Axis *axis, Rect area) {
    return side_is_above_or_below(axis->side)
               ? scale_project(axis->domain->scale, area.left, area.right)
               : scale_project(axis->domain->scale, area.bottom, area.top);
}

View view_new(Drawing *drawing, const Series *series, Rect area) {
    return (View){drawing, series, area,
                  axis_projection(layer_axis(series->layer, FIELD_PLACE), area),
                  axis_projection(layer_axis(series->layer, FIELD_MEASURE), area)};
}

Color view_color(const View *view, double value) {
    const Layer *layer = view->series->layer;
    const Domain *domain = layer->plot->colorbar.domain;
    Projection projection = scale_project(domain->scale, 0, 1);
    return color_fade(colormap_at(domain_colormap(domain), project(&projection, value)),
                      layer->element->opacity);
}

void drawing_add_series(Drawing *drawing, const Plot *plot, Rect area) {
    for (int round = 0; round < 3; round++) {
        FOR_EACH (const Series, series, plot->series) {
            View view = view_new(drawing, series, area);
            const SeriesKind *kind = series->layer->kind;
            void (*const rounds[])(const View *) = {kind->beneath, kind->draw, kind->above};
            if (rounds[round] && context_has_room(drawing->context, 0, series->layer->element->at))
                rounds[round](&view);
        }
    }
}

static void commit_mark(const Mark *mark, Scene *scene, const SceneObject *owner) {
    if (!mark->path) {
        scene_add_image(scene, owner, mark->role, mark->image, mark->transform);
        return;
    }
    scene_add_path(scene, owner, mark->role, mark->path, mark->paint);
    const Look *look = mark->is_hatched ? &mark->series->look : NULL;
    if (look && look->hatch)
        scene_add_hatch(scene, owner, mark->path, look->hatch, look->hatch_color);
}

static const SceneObject *owner_of(const Series *series, GHashTable *owners,
                                   const SceneObject *usual) {
    return owners && series ? g_hash_table_lookup(owners, series) : usual;
}

void drawing_commit(const Drawing *drawing, Scene *scene, const SceneObject *owner,
                    GHashTable *owners) {
    FOR_EACH_ITEM (const Mark, mark, drawing->marks)
        commit_mark(mark, scene, owner_of(mark->series, owners, owner));
    FOR_EACH_ITEM (const Caption, caption, drawing->captions)
        scene_add_label(scene, owner_of(caption->series, owners, owner), caption->placed);
}

#include "chart/series_kinds.h"

#include "chart/layer.h"

#define TABLE "data where by colors key "
#define OUTLINE "stroke stroke-width dash "
#define HATCH "fill hatch hatch-color "
#define ERRORS "low high error reduce spread "
#define CURVE TABLE OUTLINE "samples sort gaps smooth "
#define LINE CURVE ERRORS "x-error error-style raw marker marker-size point-labels fill"

static const SeriesKind KINDS[] = {
    {"line", LINE, .is_curve = true, .read = layer_read_points, shape_curves, draw_line_beneath,
     draw_line, swatch_line},
    {"step", LINE " step-at", .is_curve = true, .read = layer_read_points, shape_curves,
     draw_line_beneath, draw_line, swatch_line},
    {"scatter",
     TABLE ERRORS "x-error marker marker-size size value point-labels fill stroke stroke-width",
     .read = layer_read_points, shape_scatter, NULL, draw_scatter, swatch_scatter},
    {"bar", TABLE OUTLINE HATCH ERRORS "value-labels stack horizontal bar-width", .is_filled = true,
     .in_slots = true, .from_zero = true, .read = layer_read_points, shape_bars, NULL, draw_bars,
     swatch_bar},
    {"area", CURVE HATCH "reduce stack", .is_curve = true, .is_filled = true, .from_zero = true,
     .read = layer_read_points, shape_curves, draw_area, NULL, swatch_bar},
    {"band", CURVE HATCH ERRORS, .is_curve = true, .is_filled = true, .read = layer_read_points,
     shape_curves, draw_band, NULL, swatch_band},
    {"histogram", TABLE OUTLINE HATCH "bins bin-width normalize stack", .is_filled = true,
     .from_zero = true, .read = read_histogram, shape_histogram, NULL, draw_histogram, swatch_bar},
    {"box", TABLE OUTLINE HATCH "horizontal bar-width marker marker-size", .is_filled = true,
     .in_slots = true, .read = read_boxes, shape_boxes, NULL, draw_boxes, swatch_bar},
    {"heatmap", "data where value value-labels reduce stroke stroke-width", .is_filled = true,
     .in_slots = true, .read = read_heatmap, shape_heatmap, draw_heatmap, NULL, NULL},
    {"rule", OUTLINE "data where key", .is_guide = true, .read = read_guide, NULL, NULL, draw_rules,
     swatch_line},
    {"span", HATCH "key", .is_filled = true, .is_guide = true, .read = read_guide, NULL, draw_span,
     NULL, swatch_band},
};

const SeriesKind *series_kind(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++)
        if (g_str_equal(name, KINDS[i].name))
            return &KINDS[i];
    return &KINDS[0];
}

bool layer_is(const Layer *layer, const char *kind) {
    return g_str_equal(layer->kind->name, kind);
}

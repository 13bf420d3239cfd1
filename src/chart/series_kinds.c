#include "chart/series_kinds.h"

#include "chart/layer.h"

#define TABLE "data where by colors key "
#define OUTLINE "stroke stroke-width dash "
#define HATCH "fill hatch hatch-color "
#define ERRORS "low high error reduce spread "
#define CURVE TABLE OUTLINE "samples sort gaps smooth "
#define LINE CURVE ERRORS "x-error error-style raw marker marker-size point-labels fill"

static const SeriesKind KINDS[] = {
    {"line", LINE, .is_curve = true, .read = layer_read_points, .shape = shape_curves,
     .beneath = draw_line_beneath, .draw = draw_line, .swatch = swatch_line},
    {"step", LINE " step-at", .is_curve = true, .read = layer_read_points, .shape = shape_curves,
     .beneath = draw_line_beneath, .draw = draw_line, .swatch = swatch_line},
    {"scatter",
     TABLE ERRORS "x-error marker marker-size size value point-labels fill stroke stroke-width",
     .read = layer_read_points, .shape = shape_scatter, .draw = draw_scatter,
     .swatch = swatch_scatter},
    {"bar", TABLE OUTLINE HATCH ERRORS "value-labels stack horizontal bar-width", .is_filled = true,
     .in_slots = true, .from_zero = true, .read = layer_read_points, .shape = shape_bars,
     .draw = draw_bars, .above = draw_above_bars, .swatch = swatch_bar},
    {"area", CURVE HATCH "reduce stack", .is_curve = true, .is_filled = true, .from_zero = true,
     .read = layer_read_points, .shape = shape_curves, .beneath = draw_area, .swatch = swatch_bar},
    {"band", CURVE HATCH ERRORS, .is_curve = true, .is_filled = true, .read = layer_read_points,
     .shape = shape_curves, .beneath = draw_band, .swatch = swatch_band},
    {"histogram", TABLE OUTLINE HATCH "bins bin-width normalize stack", .is_filled = true,
     .from_zero = true, .read = read_histogram, .shape = shape_histogram, .draw = draw_histogram,
     .swatch = swatch_bar},
    {"box", TABLE OUTLINE HATCH "horizontal bar-width marker marker-size", .is_filled = true,
     .in_slots = true, .read = read_boxes, .shape = shape_boxes, .draw = draw_boxes,
     .swatch = swatch_bar},
    {"heatmap", "data where value value-labels reduce stroke stroke-width", .is_filled = true,
     .in_slots = true, .read = read_heatmap, .shape = shape_heatmap, .beneath = draw_heatmap},
    {"rule", OUTLINE "data where key", .is_guide = true, .read = read_guide, .draw = draw_rules,
     .swatch = swatch_line},
    {"span", HATCH "key", .is_filled = true, .is_guide = true, .read = read_guide,
     .beneath = draw_span, .swatch = swatch_band},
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

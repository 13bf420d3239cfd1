/* The numbers written at bars: beyond each one's end, or within each piece of a stack. */
#pragma once

#include "chart/marks.h"
#include "chart/numerals.h"

/* Of its slot, what a group of bars takes, and what one alone does. */
#define GROUP_SHARE 0.82
#define LONE_BAR_SHARE 0.7

/* kind_bar.c */
Lane bar_lane(const View *view);
/* It may reach far out of the area. */
Rect bar_rect(const View *view, Lane lane, size_t index);

/* Whether the layer's `value-labels` asks for numbers, and if so how the field's are written. */
bool layer_value_numerals(const Layer *layer, Field field, Numerals *numerals);
/* Lengthens the axes whose ends are open, so that the numbers fit into `area`. */
void bar_values_make_room(Drawing *drawing, const Plot *plot, Rect area);
void bar_values_draw(const View *view);

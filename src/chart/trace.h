/* The course of a series' curves across the page, in steps if it has them. */
#pragma once

#include "chart/drawing.h"
#include "chart/polyline.h"

/* Through the field's numbers; it breaks where one has no place on its scale. */
Polyline trace_line(const View *view, Field field);
/* The outline of the space between two fields, as far as it lies in the area. */
Path *trace_ribbon(const View *view, Field low, Field high);

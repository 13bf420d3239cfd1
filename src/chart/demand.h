/* What the data on a scale ask of its ends. */
#pragma once

#include "chart/chart.h"

typedef struct {
    ScaleKind kind;
    Extent loose;  /* they need a margin beyond this */
    Extent tight;  /* and none beyond this */
    double margin; /* as a share of the data's span */
    bool from_zero, is_whole, has_data;
} Demand;

Demand demand_find(const Domain *domain);

#include "chart/chart.h"

#include "chart/axis_settings.h"
#include "chart/domain.h"
#include "chart/layer.h"
#include "chart/look.h"
#include "chart/palette.h"
#include "chart/range.h"
#include "chart/series_kinds.h"
#include "chart/slots.h"

enum { MOST_EFFORT = 300000000 };

typedef struct {
    const Figure *figure;
    Context *context;
    GPtrArray *plots, *layers, *domains;
    GHashTable *shared; /* a name to the Domain of the axes that share it */
    GHashTable *holds;  /* the elements in which more than one plot lies */
} Charts;

static size_t find_plots(Charts *charts, const Element *element) {
    size_t count = element_is(element, "plot");
    if (count) {
        Arena *arena = charts->context->arena;
        Plot *plot = ARENA_NEW(arena, Plot);
        *plot = (Plot){.context = charts->context,
                       .element = element,
                       .layers = arena_list(arena),
                       .series = arena_list(arena)};
        g_ptr_array_add(charts->plots, plot);
    }
    FOR_EACH (const Element, child, element->children)
        count += find_plots(charts, child);
    if (count > 1)
        g_hash_table_add(charts->holds, (void *)element);
    return count;
}

/* What the axis is shared by: its own name, or its direction among the plots nearest to it. */
static const char *shared_name(Charts *charts, const Axis *axis) {
    const Plot *plot = axis->plot;
    const char *direction = axis == plot->x_axis ? "x" : axis == plot->y_axis ? "y" : NULL;
    if (axis->element && element_has(axis->element, "share"))
        return element_text(axis->element, "share", NULL);
    if (!direction || !strstr(element_text(plot->element, "share", ""), direction))
        return NULL;
    const Element *holder = plot->element;
    while (holder->parent && !g_hash_table_contains(charts->holds, holder))
        holder = holder->parent;
    return arena_printf(charts->context->arena, "%s %zu", direction, holder->index);
}

static void give_domain(Charts *charts, Axis *axis) {
    if (axis->domain)
        return;
    const char *name = shared_name(charts, axis);
    axis->domain = name ? g_hash_table_lookup(charts->shared, name) : NULL;
    if (!axis->domain) {
        axis->domain = domain_new(charts->context->arena);
        g_ptr_array_add(charts->domains, axis->domain);
        if (name)
            g_hash_table_insert(charts->shared, (char *)name, axis->domain);
    }
    g_ptr_array_add(axis->domain->axes, axis);
}

static void declare_axis(Plot *plot, Axis *axis, const Element *element) {
    if (word_index("true false", element_text(element, "share", "")) >= 0)
        report_hint(plot->context,
                    report_error(plot->context, element_locate(element, "share"),
                                 "share takes a name here, which joins all that give it"),
                    "write share=\"loss\" on each, or share=\"x y\" on the plots");
    if (!axis->element) {
        axis->element = element;
        return;
    }
    Diagnostic *error =
        report_error(plot->context, element->at, "the plot has this <%s> already", element->name);
    error->related = axis->element->at;
    error->related_label = "the first";
}

static Axis *first_axis(Plot *plot, Side usual, Side opposite) {
    bool moved = plot->axes[opposite].element && !plot->axes[usual].element;
    FOR_EACH (const Element, child, plot->element->children)
        if (moved && element_is(child, "series") && layer_names_side(child, opposite))
            moved = false;
    return &plot->axes[moved ? opposite : usual];
}

static void make_axes(Charts *charts, Plot *plot) {
    for (Side side = SIDE_LEFT; side <= SIDE_BELOW; side++)
        plot->axes[side] = (Axis){.plot = plot, .side = side};
    plot->colorbar = (Axis){.plot = plot, .side = SIDE_RIGHT};
    FOR_EACH (const Element, child, plot->element->children) {
        if (element_is(child, "axis"))
            declare_axis(plot, &plot->axes[element_choice(child, "side", 0)], child);
        else if (element_is(child, "colorbar"))
            declare_axis(plot, &plot->colorbar, child);
    }
    plot->x_axis = first_axis(plot, SIDE_BELOW, SIDE_ABOVE);
    plot->y_axis = first_axis(plot, SIDE_LEFT, SIDE_RIGHT);
    give_domain(charts, plot->x_axis);
    give_domain(charts, plot->y_axis);
    for (Side side = SIDE_LEFT; side <= SIDE_BELOW; side++)
        if (plot->axes[side].element)
            give_domain(charts, &plot->axes[side]);
}

static void make_layers(Charts *charts, Plot *plot) {
    FOR_EACH (const Element, child, plot->element->children) {
        if (!element_is(child, "series"))
            continue;
        if (plot->layers->len == MOST_SERIES) {
            report_hint(
                plot->context,
                report_error(plot->context, child->at, "a plot can have at most %d series",
                             MOST_SERIES),
                "one series can hold any number of points, and missing cells part its lines");
            return;
        }
        Layer *layer = layer_new(plot, child);
        give_domain(charts, layer->x_axis);
        give_domain(charts, layer->y_axis);
        layer->x_axis->is_used = layer->y_axis->is_used = true;
        if (layer_has_values(layer)) {
            give_domain(charts, &plot->colorbar);
            plot->colorbar.is_used = true;
        }
        g_ptr_array_add(plot->layers, layer);
        g_ptr_array_add(charts->layers, layer);
    }
}

static void refuse_idle_axes(Plot *plot) {
    Context *context = plot->context;
    for (Side side = SIDE_LEFT; side <= SIDE_BELOW; side++) {
        const Axis *axis = &plot->axes[side];
        if (!axis->element || axis->is_used || axis == plot->x_axis || axis == plot->y_axis ||
            axis->domain->axes->len > 1 || element_has(axis->element, "range"))
            continue;
        report_hint(context, report_error(context, axis->element->at, "no series uses this axis"),
                    "give a series axis=\"%s\", or give the axis a range",
                    element_text(axis->element, "side", ""));
    }
    if (plot->colorbar.element && !plot->colorbar.is_used)
        report_hint(context,
                    report_error(context, plot->colorbar.element->at,
                                 "no series of this plot is coloured by a value"),
                    "give a heatmap or a scatter value=\"COLUMN\"");
}

static void refuse_lone_sharing(Charts *charts, Plot *plot) {
    const char *shared = element_text(plot->element, "share", "");
    bool is_alone = (strstr(shared, "x") && plot->x_axis->domain->axes->len == 1) ||
                    (strstr(shared, "y") && plot->y_axis->domain->axes->len == 1);
    if (is_alone && charts->plots->len > 1)
        report_hint(plot->context,
                    report_error(plot->context, element_locate(plot->element, "share"),
                                 "no plot beside this one shares the axis"),
                    "write share=\"%s\" on each plot that shares it", shared);
}

static void read_settings(Charts *charts) {
    FOR_EACH (Plot, plot, charts->plots) {
        make_axes(charts, plot);
        make_layers(charts, plot);
    }
    FOR_EACH (Plot, plot, charts->plots) {
        refuse_idle_axes(plot);
        refuse_lone_sharing(charts, plot);
    }
    FOR_EACH (Domain, domain, charts->domains)
        domain_read_settings(domain);
}

static bool has_room(const Layer *layer) {
    return context_has_room(layer->plot->context, 0, layer->element->at);
}

/* Judged before any row is read, so that the refusal does not come after the wait. */
static void limit_effort(Charts *charts) {
    double effort = 0;
    FOR_EACH (const Layer, layer, charts->layers) {
        if (!has_room(layer) || (effort += layer_effort(layer)) <= MOST_EFFORT)
            continue;
        layer_refuse(
            layer, "data",
            arena_printf(charts->context->arena,
                         "the figure's series pass the limit of %d rows and terms", MOST_EFFORT),
            "each series reads every row of its table, and works its formulas out for each; "
            "one series with by reads it once");
        return;
    }
}

static void read_rows(Charts *charts) {
    FOR_EACH (Layer, layer, charts->layers)
        if (has_room(layer))
            layer_read(layer);
}

static void settle_scales(Charts *charts) {
    FOR_EACH (Domain, domain, charts->domains)
        domain_settle(domain);
}

static void shape_series(Charts *charts) {
    FOR_EACH (Layer, layer, charts->layers)
        if (!layer->is_waiting)
            layer_make_series(layer);
}

static void settle_x_ranges(Charts *charts) {
    FOR_EACH (Plot, plot, charts->plots) {
        slots_stack(plot);
        slots_assign_lanes(plot);
    }
    FOR_EACH (Domain, domain, charts->domains)
        if (side_is_above_or_below(domain_first_axis(domain)->side))
            range_settle(domain);
}

static void sample_functions(Charts *charts) {
    FOR_EACH (Layer, layer, charts->layers)
        if (layer->is_waiting && has_room(layer) && layer_sample_axis(layer))
            layer_make_series(layer);
}

static void settle_other_ranges(Charts *charts) {
    FOR_EACH (Domain, domain, charts->domains)
        if (!domain->has_range)
            range_settle(domain);
}

static void read_ticks(Charts *charts) {
    FOR_EACH (Domain, domain, charts->domains)
        FOR_EACH (Axis, axis, domain->axes)
            axis_read_settings(axis);
}

static void style_series(Charts *charts) {
    FOR_EACH (Layer, layer, charts->layers) {
        FOR_EACH (Series, series, layer->series) {
            g_ptr_array_add(layer->plot->series, series);
            range_count_clipped(series);
        }
    }
    palette_assign(charts->figure, charts->plots);
    FOR_EACH (const Layer, layer, charts->layers)
        FOR_EACH (Series, series, layer->series)
            look_choose(series);
}

GPtrArray *charts_read(const Figure *figure) {
    static void (*const STAGES[])(Charts *) = {
        read_settings,   limit_effort,     read_rows,           settle_scales, shape_series,
        settle_x_ranges, sample_functions, settle_other_ranges, read_ticks,    style_series};
    Context *context = figure->context;
    Arena *arena = context->arena;
    g_autoptr(GHashTable) holds = g_hash_table_new(NULL, NULL);
    Charts charts = {figure,
                     context,
                     arena_list(arena),
                     arena_list(arena),
                     arena_list(arena),
                     arena_table(arena),
                     holds};
    find_plots(&charts, figure->root);
    int errors = context->error_count;
    for (size_t i = 0; i < G_N_ELEMENTS(STAGES) && context->error_count == errors; i++)
        STAGES[i](&charts);
    FOR_EACH (Plot, plot, charts.plots)
        plot->failed = context->error_count > errors;
    return charts.plots;
}

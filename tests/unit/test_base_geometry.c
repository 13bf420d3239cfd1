/* Maps, segments, paths and the spatial index. */
#include "base/path.h"
#include "base/spatial.h"
#include "support/sources.h"

static void assert_point(Point actual, double x, double y) {
    assert_near(actual.x, x, 1e-9);
    assert_near(actual.y, y, 1e-9);
}

static void assert_rect(Rect actual, Rect expected, double tolerance) {
    assert_near(actual.left, expected.left, tolerance);
    assert_near(actual.top, expected.top, tolerance);
    assert_near(actual.right, expected.right, tolerance);
    assert_near(actual.bottom, expected.bottom, tolerance);
}

TEST(angles_turn_counter_clockwise_on_the_page) {
    assert_true(point_at_angle(90).x == 0 && point_at_angle(90).y == -1);
    assert_true(point_at_angle(-540).x == -1 && point_at_angle(-540).y == 0);
    assert_point(point_at_angle(30), sqrt(3) / 2, -0.5);
    assert_point(matrix_apply(matrix_rotation((Point){10, 10}, 90), (Point){13, 10}), 10, 7);
}

TEST(maps_compose_in_order_and_invert) {
    Matrix m = matrix_then(matrix_translation((Point){1, 2}), (Matrix){2, 0, 1, 3, 0, 0});
    assert_point(matrix_apply(m, (Point){1, 1}), 7, 9);
    assert_point(matrix_apply(matrix_invert(m), (Point){7, 9}), 1, 1);
    assert_rect(matrix_apply_rect(matrix_rotation((Point){0, 0}, 45), (Rect){-1, -1, 1, 1}),
                (Rect){-G_SQRT2, -G_SQRT2, G_SQRT2, G_SQRT2}, 1e-9);
    assert_true(rect_is_empty(matrix_apply_rect(m, RECT_EMPTY)));
}

TEST(rectangles_that_touch_meet_but_do_not_overlap) {
    Rect a = {0, 0, 2, 2}, b = {2, 1, 5, 4};
    assert_false(rect_overlaps(a, b));
    assert_rect(rect_intersection(a, b), (Rect){2, 1, 2, 2}, 0);
    assert_true(rect_is_empty(rect_intersection(a, rect_move(b, (Point){1, 0}))));
    assert_rect(rect_union(RECT_EMPTY, b), b, 0);
}

TEST(segments_cross_clip_and_measure) {
    double t = 0;
    Point a = {0, 0}, b = {8, 0};
    assert_true(segments_cross(a, b, (Point){2, -1}, (Point){2, 1}, &t));
    assert_near(t, 0.25, 1e-12);
    assert_false(segments_cross(a, b, (Point){2, 1}, (Point){2, 3}, &t));
    assert_false(segments_cross(a, b, (Point){0, 1}, (Point){8, 1}, &t));
    assert_near(segment_distance(a, b, (Point){11, 4}), 5, 1e-12);
    assert_near(segment_distance(a, a, (Point){3, 4}), 5, 1e-12);
    assert_false(segment_clip(&a, &b, (Rect){1, 1, 3, 3}));
    assert_true(segment_clip(&a, &b, (Rect){1, -1, 3, 3}));
    assert_point(a, 1, 0);
    assert_point(b, 3, 0);
}

CONTEXT_TEST(a_ray_leaves_a_circle_at_its_radius) {
    Path *circle = path_new(context->arena);
    path_add_ellipse(circle, (Rect){-20, -20, 20, 20});
    assert_rect(path_bounds(circle), (Rect){-20, -20, 20, 20}, 1e-9);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        Point direction = point_at_angle(degrees);
        double t = 0;
        assert_true(path_last_crossing(circle, (Point){0, 0}, point_scale(direction, 100), &t));
        assert_near(100 * t, 20, 0.02);
        assert_true(path_contains(circle, point_scale(direction, 19.9)));
        assert_false(path_contains(circle, point_scale(direction, 20.1)));
    }
}

CONTEXT_TEST(a_radius_shrinks_to_fit_its_sides) {
    Path *pill = path_new(context->arena);
    path_add_rect(pill, (Rect){0, 0, 40, 10}, 1000);
    assert_rect(path_bounds(pill), (Rect){0, 0, 40, 10}, 1e-9);
    assert_true(path_contains(pill, (Point){1.6, 1.6}));
    assert_false(path_contains(pill, (Point){1.3, 1.3}));
}

CONTEXT_TEST(bounds_follow_the_curve_and_not_its_handles) {
    Path *path = path_new(context->arena);
    assert_true(rect_is_empty(path_bounds(path)));
    path_move(path, (Point){0, 0});
    path_curve(path, (Point){0, 40}, (Point){10, 40}, (Point){10, 0});
    assert_rect(path_bounds(path), (Rect){0, 0, 10, 30}, 0.011);
}

CONTEXT_TEST(a_part_that_winds_the_other_way_is_a_hole) {
    Path *ring = path_new(context->arena);
    path_add_rect(ring, (Rect){0, 0, 9, 9}, 0);
    path_add_polygon(ring, (Point[]){{3, 3}, {3, 6}, {6, 6}, {6, 3}}, 4, 0);
    assert_true(path_contains(ring, (Point){1, 4}));
    assert_false(path_contains(ring, (Point){4, 4}));
}

/* From a dot to far larger than a page, on whole points so that many touch. */
static Rect random_rect(GRand *random) {
    double numbers[4];
    for (int i = 0; i < 4; i++)
        numbers[i] = i < 2 ? g_rand_int_range(random, -600, 600)
                           : floor(pow(10, 8 * pow(g_rand_double(random), 4))) - 1;
    return rect_at((Point){numbers[0], numbers[1]}, (Size){numbers[2], numbers[3]});
}

CONTEXT_TEST(the_index_finds_what_a_full_search_finds) {
    enum { COUNT = 3000, SEARCHES = 500 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    SpatialIndex *index = spatial_new(context->arena);
    Rect *things = ARENA_NEW_N(context->arena, Rect, COUNT);
    for (int i = 0; i < COUNT; i++) {
        things[i] = i % 100 ? random_rect(random) : RECT_EMPTY;
        spatial_add(index, things[i], &things[i]);
    }
    GPtrArray *found = arena_list(context->arena);
    for (int search = 0; search < SEARCHES; search++) {
        Rect area = search ? random_rect(random) : (Rect){-INFINITY, -INFINITY, INFINITY, INFINITY};
        spatial_find(index, area, found);
        guint next = 0;
        for (int i = 0; i < COUNT; i++)
            if (!rect_is_empty(rect_intersection(things[i], area)))
                require(next < found->len && found->pdata[next++] == &things[i]);
        assert_int_equal(next, found->len);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_turn_counter_clockwise_on_the_page),
        cmocka_unit_test(maps_compose_in_order_and_invert),
        cmocka_unit_test(rectangles_that_touch_meet_but_do_not_overlap),
        cmocka_unit_test(segments_cross_clip_and_measure),
        context_test(a_ray_leaves_a_circle_at_its_radius),
        context_test(a_radius_shrinks_to_fit_its_sides),
        context_test(bounds_follow_the_curve_and_not_its_handles),
        context_test(a_part_that_winds_the_other_way_is_a_hole),
        context_test(the_index_finds_what_a_full_search_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

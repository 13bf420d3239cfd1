#include "base/bundle.h"
#include "support/labels.h"

#include <glib/gstdio.h>
#include <unistd.h>

TEST(text_reads_as_tex_would_print_it) {
    static const char *const CASES[][2] = {
        {"\n   two \t words\n  ", "two words"},
        {"95% a_b #1 & x^2", "95% a_b #1 & x^2"},
        {"a--b---c -{}- ``d'' `e' it's", "a–b—c -- “d” ‘e’ it’s"},
        {"\\$\\%\\&\\#\\_\\{\\} \\lt\\gt\\amp", "$%&#_{} <>&"},
        {"\\\"o\\'e\\c{c}\\v s\\'{\\i}\\^{}\\AA\\ss", "öéçší^Åß"},
        {"\\texttt{--flag i--- ``} --", "--flag i--- ‘‘ –"},
        {"e\u0301", "é"},
        {"office~a\\ b\\,c", "office a b c"},
        {"a \\\\ b \\\\", "a\nb"},
        {"time \\\\ [ms]", "time\n[ms]"},
        {"time\\\\[ms]", "time\n[ms]"},
        {"$\\begin{aligned}[x,y]&=0\\end{aligned}$", "[x,y] =0"},
        {"$\\begin{alignedat}[t]{1}x&=0\\end{alignedat}$", "x =0"},
        {"a \\[x\\] b", "a\nx\nb"},
        {"$h_t \\in \\mathbb{R}^d, \\bm\\alpha\\frac12$", "ht∈ℝd,α1/2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_string_equal(press_set(*state, CASES[i][0])->reading, CASES[i][1]);
}

TEST(escaped_data_is_set_as_it_is_spelt) {
    Press *press = *state;
    const char *plain = "\\a$b{c}&~^`\"'--d---%#_``e''";
    const char *tex = source_text_plain(press->context->arena, plain, (Location){0}).text;
    assert_string_equal(press_set(press, tex)->reading, plain);
    assert_string_equal(
        press_set(press, arena_printf(press->context->arena, "$\\text{%s}$", tex))->reading, plain);
}

TEST(a_ligature_stands_for_its_letters) {
    Press *press = *state;
    press->style.family = "latin-modern";
    assert_string_equal(label_glyph_at(press_set(press, "fit"), 0)->text, "fi");
    assert_string_equal(label_glyph_at(press_set(press, "\\texttt{fit}"), 0)->text, "f");
    press->style.family = "mono";
    assert_string_equal(label_glyph_at(press_set(press, "fit"), 0)->text, "f");
}

TEST(font_commands_choose_faces_and_sizes) {
    const Label *label = press_set(*state, "a\\textbf{b\\emph{c\\emph{d}}}\\texttt{e}{\\small f}");
    assert_false(face_is_bold(label_run_at(label, 0)->face));
    assert_true(face_is_bold(label_run_at(label, 1)->face));
    assert_true(face_is_bold(label_run_at(label, 2)->face) &&
                face_is_italic(label_run_at(label, 2)->face));
    assert_false(face_is_italic(label_run_at(label, 3)->face));
    assert_string_equal(face_family_name(label_run_at(label, 4)->face), "Fira Mono");
    assert_near(label_run_at(label, 5)->size, 9, 1e-9);
}

TEST(small_capitals_differ_from_small_letters_in_every_family) {
    Press *press = *state;
    for (const char *const *family =
             (const char *[]){"serif", "sans", "mono", "latin-modern", NULL};
         *family; family++) {
        press->style.family = *family;
        const Label *caps = press_set(press, "\\textsc{gap}");
        assert_true(caps->depth < 0.5 && caps->ascent < press_set(press, "GAP")->ascent);
    }
}

TEST(every_family_has_greek_and_rare_symbols) {
    Press *press = *state;
    for (const char *const *family =
             (const char *[]){"serif", "sans", "mono", "latin-modern", NULL};
         *family; family++) {
        press->style.family = *family;
        assert_null(
            press_set(press, "Δα ⟁ 🝚 ✓ ≤ \\textbf{Δα ⟁ 🝚} $⟁🝚$ a\u200Db\u2009c✓\uFE0F")->missing);
    }
}

static const char *const FAMILIES[] = {"serif", "sans", "mono", "latin-modern",
                                       "latin-modern-mono"};

TEST(a_space_that_does_not_break_is_set_as_any_other) {
    Press *press = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(FAMILIES); i++) {
        press->style.family = FAMILIES[i];
        assert_true(
            labels_look_alike(press_set(press, "KV~of\u00A0T"), press_set(press, "KV of T")));
    }
}

TEST(smash_takes_both_sides_by_name) {
    assert_true(labels_look_alike(press_set(*state, "$\\sqrt{\\smash[tb]{f}}$"),
                                  press_set(*state, "$\\sqrt{\\smash{f}}$")));
}

TEST(a_tie_spans_its_two_letters_and_clears_them) {
    Press *press = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(FAMILIES); i++) {
        press->style.family = FAMILIES[i];
        for (const char *const *pair = (const char *[]){"oo", "OO", "ab", NULL}; *pair; pair++) {
            const Label *plain = press_set(press, *pair);
            const Label *tied =
                press_set(press, arena_printf(press->context->arena, "\\t{%s}", *pair));
            Rect tie = label_glyph_at(tied, 1)->ink;
            assert_near(tied->width, plain->width, 0.4);
            assert_near(rect_center(tie).x, rect_center(plain->ink).x, 0.3);
            assert_true(tie.bottom < plain->ink.top);
        }
    }
}

TEST(an_accent_sits_on_any_letter_of_the_labels_own_font) {
    static const char *const CASES[] = {"\\r{M}",           "\\={W}", "\\d{q}", "\\b{m}",
                                        "\\textsc{\\r{m}}", "\\c{m}", "\\k{m}"};
    enum { FIRST_THAT_TOUCHES = 5 };
    Press *press = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(FAMILIES); i++) {
        press->style.family = FAMILIES[i];
        for (size_t n = 0; n < G_N_ELEMENTS(CASES); n++) {
            const Label *label = press_set(press, CASES[n]);
            Rect letter = label_glyph_at(label, 0)->ink, mark = label_glyph_at(label, 1)->ink;
            assert_near(rect_center(mark).x, rect_center(letter).x, rect_width(letter) / 2);
            assert_true(n >= FIRST_THAT_TOUCHES || !rect_overlaps(letter, mark));
        }
        assert_ptr_equal(press_set(press, "\\b{b}")->runs->face, press_set(press, "b")->runs->face);
    }
}

TEST(characters_that_no_font_has_are_named_once) {
    assert_string_equal(press_set(*state, "$漢$ 字 漢")->missing, "漢字");
}

TEST(lines_are_aligned_and_spaced) {
    Press *press = *state;
    double slack = press_set(press, "xxxx")->width - press_set(press, "x")->width;
    for (TextAlign align = TEXT_ALIGN_CENTER; align <= TEXT_ALIGN_RIGHT; align++) {
        press->style.align = align;
        double share = align == TEXT_ALIGN_CENTER ? 0.5 : align == TEXT_ALIGN_RIGHT;
        assert_near(label_glyph_at(press_set(press, "x\\\\xxxx"), 0)->origin.x, share * slack,
                    1e-9);
    }
    assert_near(press_set(press, "a\\\\b")->last_baseline, 12, 1e-9);
    assert_near(press_set(press, "a\\\\[3bp]b")->last_baseline, 15, 1e-9);
    assert_true(press_set(press, "$\\dfrac ab$\\\\$\\dfrac ab$")->last_baseline > 18);
    press->style.line_height = 2;
    assert_near(press_set(press, "a\\\\b")->last_baseline, 20, 1e-9);
}

TEST(wrapping_keeps_within_the_width) {
    Press *press = *state;
    const char *text =
        "Wrapped text with a well-known hyphen, $a + b$, \\textbf{bold} words and a~tie";
    for (int width = 45; width < 330; width += 3) {
        press->style.wrap_width = width;
        const Label *label = press_set(press, text);
        assert_true(label->width <= width + 0.05);
        assert_contains(label->reading, "a tie");
    }
    press->style.wrap_width = 45;
    assert_string_equal(press_set(press, "$aaa + bbb = \\left(c + d\\right)$")->reading,
                        "aaa+\nbbb=\n(c+d)");
    press->style.wrap_width = 1;
    assert_string_equal(press_set(press, "too narrow")->reading, "too\nnarrow");
}

/* Bundled fonts have no Hebrew, but its order shows in the boxes that stand for it. */
TEST(right_to_left_text_is_reordered) {
    const Label *label = press_set(*state, "אב 12 ג");
    assert_true(label_run_at(label, 0)->right_to_left);
    assert_string_equal(label->reading, "אב 12 ג");
    assert_true(label_glyph_at(label, 0)->origin.x > label_glyph_at(label, 1)->origin.x);
    assert_true(label_glyph_at(label, 1)->origin.x > label_glyph_at(label, 4)->origin.x);
    assert_true(label_glyph_at(label, 4)->origin.x > label_glyph_at(label, 3)->origin.x);
    assert_true(label_glyph_at(label, 3)->origin.x > label_glyph_at(label, 6)->origin.x);
}

static const char *font_file(Press *press, const char *name) {
    return arena_own(press->context->arena, bundle_path(name), g_free);
}

TEST(a_font_file_finds_its_styles_beside_it) {
    Press *press = *state;
    press->style.family = font_file(press, "fonts/fira/FiraSans-Regular.otf");
    const Label *label = press_set(press, "a\\textbf{b}$x$");
    assert_string_equal(face_family_name(label_run_at(label, 1)->face), "Fira Sans");
    assert_true(face_is_bold(label_run_at(label, 1)->face));
    assert_string_equal(face_family_name(label_run_at(label, 2)->face), "STIX Two Math");
    assert_int_equal(press->context->files_read->len, 2);
}

TEST(a_font_file_with_a_math_table_serves_math) {
    Press *press = *state;
    press->style.family = font_file(press, "fonts/fira/FiraMath-Regular.otf");
    const Label *label = press_set(press, "$x\\mathbf{y}$");
    assert_int_equal(label->run_count, 1);
    assert_string_equal(face_family_name(label->runs->face), "Fira Math");
    assert_int_equal(press->context->diagnostics->len, 0);
    press_set(press, "\\textbf{no bold}");
    assert_int_equal(press->context->diagnostics->len, 1);
}

TEST(the_math_font_can_differ_from_the_text_font) {
    Press *press = *state;
    press->style.math_font = "latin-modern";
    const Label *label = press_set(press, "a$x$");
    assert_string_equal(face_family_name(label_run_at(label, 0)->face), "STIX Two Text");
    assert_string_equal(face_family_name(label_run_at(label, 1)->face), "Latin Modern Math");
    press->style.math_font = font_file(press, "fonts/fira/FiraSans-Regular.otf");
    assert_contains(press_refuse(press, "$x$")->message, "not a math font");
    press->style.math_font = font_file(press, "fonts/README.md");
    assert_contains(press_refuse(press, "$x$")->message, "not a font");
}

static void copy_font(const char *name, const char *to) {
    g_autofree char *from = bundle_path(name), *bytes = NULL;
    gsize length = 0;
    require(g_file_get_contents(from, &bytes, &length, NULL));
    require(g_file_set_contents(to, bytes, (gssize)length, NULL));
}

TEST(a_font_file_is_read_afresh_for_each_figure) {
    Press *press = *state;
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "font.otf", NULL);
    press->style.family = path;
    copy_font("fonts/fira/FiraMono-Regular.otf", path);
    assert_string_equal(face_family_name(press_set(press, "a")->runs->face), "Fira Mono");
    press_reset(press);
    copy_font("fonts/fira/FiraSans-Regular.otf", path);
    assert_string_equal(face_family_name(press_set(press, "a")->runs->face), "Fira Sans");
    assert_int_equal(press->context->files_read->len, 1);
    g_remove(path);
    g_rmdir(folder);
    press_reset(press);
    press_refuse(press, "a");
}

TEST(a_font_file_takes_memory_in_each_figure_that_names_it) {
    Press *press = *state;
    g_autofree char *path = bundle_path("fonts/fira/FiraSans-Regular.otf");
    press->style.family = path;
    press_set(press, "a");
    size_t first = arena_size(press->context->arena);
    press_reset(press);
    press_set(press, "a");
    assert_int_equal(arena_size(press->context->arena), first);
}

TEST(a_font_file_may_be_cut_short_while_it_is_in_use) {
    Press *press = *state;
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "font.otf", NULL);
    press->style.family = path;
    copy_font("fonts/fira/FiraSans-Regular.otf", path);
    press_set(press, "a");
    require(truncate(path, 0) == 0);
    assert_true(press_set(press, "g")->depth > 1);
    g_remove(path);
    g_rmdir(folder);
}

TEST(an_outline_fills_its_glyphs_ink) {
    Press *press = *state;
    const Label *label = press_set(press, "g");
    Path *path = path_new(press->context->arena);
    face_glyph_outline(label->runs->face, label->runs->glyphs->index, 10, MATRIX_IDENTITY, path);
    assert_near(path_bounds(path).top, label->ink.top, 0.05);
    assert_near(path_bounds(path).right, label->ink.right, 0.05);
    assert_near(path_bounds(path).bottom, label->depth, 0.05);
    assert_int_equal(cairo_font_face_status(face_cairo(label->runs->face)), CAIRO_STATUS_SUCCESS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LABEL_TEST(text_reads_as_tex_would_print_it),
        LABEL_TEST(escaped_data_is_set_as_it_is_spelt),
        LABEL_TEST(a_ligature_stands_for_its_letters),
        LABEL_TEST(font_commands_choose_faces_and_sizes),
        LABEL_TEST(small_capitals_differ_from_small_letters_in_every_family),
        LABEL_TEST(every_family_has_greek_and_rare_symbols),
        LABEL_TEST(a_space_that_does_not_break_is_set_as_any_other),
        LABEL_TEST(smash_takes_both_sides_by_name),
        LABEL_TEST(a_tie_spans_its_two_letters_and_clears_them),
        LABEL_TEST(an_accent_sits_on_any_letter_of_the_labels_own_font),
        LABEL_TEST(characters_that_no_font_has_are_named_once),
        LABEL_TEST(lines_are_aligned_and_spaced),
        LABEL_TEST(wrapping_keeps_within_the_width),
        LABEL_TEST(right_to_left_text_is_reordered),
        LABEL_TEST(a_font_file_finds_its_styles_beside_it),
        LABEL_TEST(a_font_file_with_a_math_table_serves_math),
        LABEL_TEST(the_math_font_can_differ_from_the_text_font),
        LABEL_TEST(a_font_file_is_read_afresh_for_each_figure),
        LABEL_TEST(a_font_file_takes_memory_in_each_figure_that_names_it),
        LABEL_TEST(a_font_file_may_be_cut_short_while_it_is_in_use),
        LABEL_TEST(an_outline_fills_its_glyphs_ink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "render/json.h"

#include "render/printable.h"

json_object *json_text(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_object_new_string(valid);
}

json_object *json_exact(double number) {
    static const char *const PRECISIONS[] = {"%.15g", "%.16g", "%.17g"};
    if (!isfinite(number))
        return NULL;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    for (size_t i = 0; i < G_N_ELEMENTS(PRECISIONS); i++) {
        g_ascii_formatd(text, sizeof text, PRECISIONS[i], number == 0 ? 0 : number);
        if (g_ascii_strtod(text, NULL) == number)
            break;
    }
    return json_object_new_double_s(number, text);
}

json_object *json_length(double points) {
    return json_exact(fabs(points) < 1e10 ? round(points * 1e4) / 1e4 : points);
}

void json_add_text(json_object *object, const char *key, const char *text) {
    if (text)
        json_object_object_add(object, key, json_text(text));
}

void json_add_rect(json_object *object, Rect rect) {
    if (rect_is_empty(rect))
        return;
    json_object_object_add(object, "left", json_length(rect.left));
    json_object_object_add(object, "top", json_length(rect.top));
    json_object_object_add(object, "width", json_length(rect_width(rect)));
    json_object_object_add(object, "height", json_length(rect_height(rect)));
}

void json_add_place(json_object *object, Location at) {
    if (!at.file)
        return;
    json_add_text(object, "file", at.file->path);
    if (at.line > 0)
        json_object_object_add(object, "line", json_object_new_int(at.line));
    if (at.line > 0 && at.column > 0)
        json_object_object_add(object, "column", json_object_new_int(at.column));
}

/* Returns the text after it. json-c escapes only the control characters below the space. */
static const char *append_character(GString *out, const char *text) {
    gunichar character = g_utf8_get_char(text);
    if (character_is_control(character))
        g_string_append_printf(out, "\\u%04x", character);
    else
        g_string_append_unichar(out, character);
    return g_utf8_next_char(text);
}

void json_append(GString *out, json_object *value) {
    const char *text = json_object_to_json_string_ext(value, JSON_C_TO_STRING_NOSLASHESCAPE);
    for (const char *at = text; *at;) {
        size_t plain = 0;
        while (g_ascii_isprint(at[plain]))
            plain++;
        g_string_append_len(out, at, (gssize)plain);
        at += plain;
        if (*at)
            at = append_character(out, at);
    }
    json_object_put(value);
}

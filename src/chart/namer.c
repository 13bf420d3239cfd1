#include "chart/namer.h"

Namer namer_new(Arena *arena, Location at) {
    return (Namer){arena, at, arena_table(arena), arena_list(arena)};
}

double namer_index(Namer *namer, Value value) {
    bool is_text = value.kind == VALUE_TEXT;
    if (is_text ? !*value.text : isnan(value.number))
        return NAN;
    const char *text = value.text ? value.text : value_to_text(namer->arena, value);
    guint known = GPOINTER_TO_UINT(g_hash_table_lookup(namer->indices, text));
    if (known)
        return known - 1;
    Name *name = ARENA_NEW(namer->arena, Name);
    name->label = value.is_data ? source_text_plain(namer->arena, text, namer->at)
                                : (SourceText){.text = text, .at = namer->at};
    name->number = value.kind == VALUE_NUMBER ? value.number : NAN;
    g_ptr_array_add(namer->names, name);
    g_hash_table_insert(namer->indices, (char *)text, GUINT_TO_POINTER(namer->names->len));
    return namer->names->len - 1;
}

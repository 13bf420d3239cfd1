#include "render/svg/groups.h"

#include "render/svg/nodes.h"

typedef struct {
    const SceneObject *object;
    xmlNode *node;
} OpenGroup;

struct Groups {
    Arena *arena;
    xmlNode *root;
    bool source_places;
    GArray *open;       /* of OpenGroup, outermost first */
    GPtrArray *lineage; /* of the object being entered, innermost first */
    GHashTable *ids;
};

Groups *groups_new(Arena *arena, xmlNode *root, bool source_places) {
    Groups *groups = ARENA_NEW(arena, Groups);
    *groups = (Groups){.arena = arena,
                       .root = root,
                       .source_places = source_places,
                       .open = arena_array(arena, sizeof(OpenGroup)),
                       .lineage = arena_list(arena),
                       .ids = arena_table(arena)};
    return groups;
}

static void set_id(Groups *groups, xmlNode *group, const char *id) {
    /* An id in SVG may hold any character but white space. */
    char *spelt = g_strdelimit(arena_strdup(groups->arena, id), " \t\r\n\f", '_');
    if (g_hash_table_add(groups->ids, spelt))
        node_set(group, "id", spelt);
}

static void set_source_place(xmlNode *group, const SceneObject *object) {
    if (object->kind)
        node_set(group, "data-kind", object->kind);
    if (object->at.file) {
        node_set(group, "data-file", object->at.file->path);
        node_set_number(group, "data-line", object->at.line);
    }
}

static xmlNode *innermost(const Groups *groups) {
    const GArray *open = groups->open;
    return open->len > 0 ? g_array_index(open, OpenGroup, open->len - 1).node : groups->root;
}

static void open_group(Groups *groups, const SceneObject *object) {
    OpenGroup group = {object, node_add(innermost(groups), "g", NULL)};
    g_array_append_val(groups->open, group);
    if (object->id)
        set_id(groups, group.node, object->id);
    if (groups->source_places)
        set_source_place(group.node, object);
    if (object->tooltip)
        node_add(group.node, "title", object->tooltip);
}

/* A row or column with nothing to say would only be one more level to click through. */
static bool deserves_group(const SceneObject *object) {
    return object->class != OBJECT_GROUP || object->id || object->tooltip;
}

/* The link of an object or of the nearest that holds it, or NULL. */
static const char *object_link(const SceneObject *object) {
    while (object && !object->href)
        object = object->parent;
    return object ? object->href : NULL;
}

xmlNode *groups_enter(Groups *groups, const SceneObject *object) {
    GPtrArray *lineage = groups->lineage;
    g_ptr_array_set_size(lineage, 0);
    for (const SceneObject *holder = object; holder; holder = holder->parent)
        if (holder == object || deserves_group(holder))
            g_ptr_array_add(lineage, (void *)holder);

    guint kept = 0;
    while (kept < MIN(groups->open->len, lineage->len) &&
           g_array_index(groups->open, OpenGroup, kept).object ==
               lineage->pdata[lineage->len - 1 - kept])
        kept++;
    g_array_set_size(groups->open, kept);
    for (guint i = lineage->len - kept; i-- > 0;)
        open_group(groups, lineage->pdata[i]);

    /* A link goes around each part, not around the group, since links may not be nested. */
    const char *href = object_link(object);
    if (!href)
        return innermost(groups);
    xmlNode *link = node_add(innermost(groups), "a", NULL);
    node_set(link, "xlink:href", href);
    return link;
}

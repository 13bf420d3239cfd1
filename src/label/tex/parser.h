/* Reading a label: its tokens with macros expanded, the arguments of commands, and errors.
 * After the first error the input is at its end, so every caller unwinds without checks. */
#pragma once

#include "label/node.h"
#include "label/tex/token.h"

enum {
    MOST_LABEL_TOKENS = 100000,   /* in one label, counting what its macros make */
    MOST_FIGURE_TOKENS = 1000000, /* the same over all the distinct labels of a figure */
    MOST_NESTING = 100,           /* groups and constructs inside each other */
    LARGEST_DIMENSION = 16384,    /* points, as in TeX */
};

typedef struct {
    Job *job;
    GArray *pending; /* of Token; the next one is last */
    size_t tokens_read;
    Token command; /* the one being parsed */
    const Look *look;
    Mode mode;
    bool in_alignment; /* directly in a cell, which & and \\ end */
    bool text_in_math; /* a text command stands directly in a formula */
    int depth;
    bool failed;
} Parser;

Parser parser_for_label(Job *job, const Look *look);

/* Reports the label's first error. `hint` may be NULL. */
void parse_error(Parser *parser, Token at, const char *hint, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
const char *token_spelling(Parser *parser, Token token);

/* These expand macros. */
Token peek_token(Parser *parser);
Token next_token(Parser *parser);
/* Passes over spaces first. */
Token peek_nonblank(Parser *parser);
/* Takes the character if it is next. */
bool accept_character(Parser *parser, gunichar character);
/* The author's macro that the token calls, or NULL. */
const Macro *token_macro(const Parser *parser, Token token);

/* These do not. */
Token peek_raw(const Parser *parser);
Token next_raw(Parser *parser);
void skip_raw_spaces(Parser *parser);
/* The token that lies `distance` beyond the next. */
Token peek_ahead(const Parser *parser, size_t distance);
/* One token, or what stands between braces. */
Tokens read_argument(Parser *parser);
/* What stands between square brackets, if they come next. */
bool read_optional(Parser *parser, Tokens *tokens);
/* Balanced tokens up to `end`, which is dropped. */
Tokens read_until(Parser *parser, Token end);

/* The tokens as text, with macros expanded and outer spaces trimmed. */
char *expand_to_text(Parser *parser, Tokens tokens);
/* An optional argument in the same way; "" if there is none. */
const char *read_option(Parser *parser);
/* The same for one that must be among `choices`, which end with NULL. */
const char *read_choice(Parser *parser, const char *const *choices);
#define READ_CHOICE(parser, ...) read_choice(parser, (const char *const[]){__VA_ARGS__, NULL})

/* Each makes its tokens the next to be read. */
void push_tokens(Parser *parser, Tokens tokens);
void push_token(Parser *parser, Token token);
void push_group(Parser *parser, Tokens tokens);
/* Reads `count` arguments, and pushes built-in TeX in which #1 and so on stand for them. */
void push_template(Parser *parser, const char *tex, int count);
/* Reads the macro's arguments and pushes its body. */
void expand_macro(Parser *parser, const Macro *macro, Token use);

/* A length as TeX writes it after \kern, and the same as the whole of `tokens`. */
Dimension read_dimension(Parser *parser);
Dimension dimension_from(Parser *parser, Tokens tokens);
/* Reads [length] if that is next; brackets around anything else are left as text. */
Dimension read_optional_dimension(Parser *parser);

/* What a group restores at its end. */
typedef struct {
    const Look *look;
    Mode mode;
    bool in_alignment;
} Scope;

Scope scope_enter(Parser *parser, Mode mode);
void scope_leave(Parser *parser, Scope outer);
/* Takes the } that matches `open`. */
void expect_close(Parser *parser, Token open);
/* Reports a token that ends something which has not begun. */
void reject_closer(Parser *parser, Token closer);
/* Readies the next argument as a group or a single item; false if there is none. */
bool expect_argument(Parser *parser);

/* A copy of the current look, which becomes current. */
Look *change_look(Parser *parser);
Node *node_new(Parser *parser, NodeKind kind);
Node *node_built_by(Parser *parser, Builder build);

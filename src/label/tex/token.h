/* TeX's tokens, and the macros that are made of them. */
#pragma once

#include "base/location.h"

typedef enum {
    TOKEN_END,
    TOKEN_CHARACTER, /* also $ & # ^ _ ~, whose meaning depends on the mode */
    TOKEN_SPACE,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMAND,
} TokenKind;

typedef struct Macro Macro;

typedef struct {
    TokenKind kind;
    gunichar code;
    const char *name;  /* of a command, without its backslash */
    size_t offset;     /* in the text; for what a macro made, that of its use */
    const Macro *from; /* the author's macro that it came out of */
    bool built_in;     /* means what figc means by it, whatever the author has defined since */
} Token;

typedef struct {
    const Token *items;
    size_t count;
} Tokens;

struct Macro {
    const char *name;
    const SourceText *source;
    size_t offset;
    Tokens pattern; /* as after \def: #1#2, with any delimiters between */
    Tokens body;
    bool first_is_optional;
    Tokens default_argument;
    const Macro *starred; /* what it means when a * follows */
    const char *flaw;     /* why it cannot be used, if so */
};

/* In a preamble, % starts a comment and @ is a letter. */
typedef enum { LEX_LABEL, LEX_PREAMBLE } LexMode;

Tokens tokenize(Arena *arena, const char *text, LexMode mode);
/* The tokens as they might have been typed. */
char *tokens_spelling(Arena *arena, Tokens tokens);
bool tokens_match(Token a, Token b);

static inline bool token_is(Token token, gunichar character) {
    return token.kind == TOKEN_CHARACTER && token.code == character;
}

static inline bool token_is_command(Token token, const char *name) {
    return token.kind == TOKEN_COMMAND && g_strcmp0(token.name, name) == 0;
}

static inline Tokens tokens_of(const GArray *array) {
    return (Tokens){(const Token *)(void *)array->data, array->len};
}

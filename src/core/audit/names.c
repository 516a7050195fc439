/* What the name of a column or a table says about its grids. */
#include "core/audit/audit.h"

/* A word counts wherever it stands, since names run words together. */
static const struct {
    unsigned meaning;
    const char *words[24];
} vocabulary[] = {
    {NAMES_A_START, {"unsolved", "init", "given", "orig", "start", "clue", "input", "problem"}},
    {NAMES_A_PUZZLE, {"puzzle", "quiz", "question"}},
    {NAMES_A_BOARD, {"grid", "board", "sudoku"}},
    {NAMES_A_SOLUTION, {"solution", "solved", "soln"}},
    {NAMES_AN_ANSWER, {"answer"}},
    {NAMES_THE_TRUTH,
     {"correct", "expected", "reference", "true", "truth", "gold", "key", "target", "label", "full",
      "filled", "final"}},
    {NAMES_A_GAME,
     {"solving", "curr", "state", "session", "working", "moves", "history", "undo", "snapshot",
      "unfinished", "active", "entries", "live"}},
    {NAMES_SAVES, {"save", "progress"}},
    {NAMES_AN_OWNER,
     {"student", "pupil",      "user",       "player", "attempt",  "submi", "guess",
      "pred",    "model",      "llm",        "gpt",    "response", "reply", "entered",
      "learner", "contestant", "candidate_", "agent",  "my_",      "ai_"}},
};

static bool has_word(const char *name, const char *word) {
    return sudoku_name_has(name, (const char *const[]){word, NULL});
}

unsigned sudoku_meanings_of(const char *name) {
    unsigned meanings = 0;
    for (size_t i = 0; i < sizeof vocabulary / sizeof *vocabulary; i++)
        meanings |= sudoku_name_has(name, vocabulary[i].words) ? vocabulary[i].meaning : 0;
    if (has_word(name, "unsolved"))
        meanings &= ~(unsigned)NAMES_A_SOLUTION;
    if ((meanings & NAMES_AN_ANSWER) && (meanings & NAMES_THE_TRUTH))
        meanings |= NAMES_A_SOLUTION;
    return meanings;
}

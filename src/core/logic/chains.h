/* Chains. A *node* says that a candidate is ON (it is the cell's digit) or OFF. A *group* is a
 * choice of which exactly one is ON: the candidates of a cell, or the places of a digit in a unit.
 * So
 *
 *   a weak link     leads from ON to OFF, for the other members of a group;
 *   a strong link   leads from OFF to ON, for the other member of a group of two.
 *
 * Whatever a chain proves is true, so it agrees with the solution. Hence each candidate has just
 * one node that could be proved, its *fact*, and only the opposite of that can lead to a
 * contradiction. */
#ifndef SUDOKU_LOGIC_CHAINS_H
#define SUDOKU_LOGIC_CHAINS_H

#include "core/logic/round.h"
#include "core/symmetry/symmetry.h"

/* ---- Sets of candidates ---- */

/* A puzzle with one solution has at least 17 clues. */
enum { MOST_CANDIDATES = 9 * (SUDOKU_CELLS - 17), MOST_CHUNKS = (MOST_CANDIDATES + 127) / 128 };

typedef uint64_t chunk __attribute__((vector_size(16)));

/* Only the chunks that the board's candidates need are used. */
typedef union {
    chunk chunks[MOST_CHUNKS];
    uint64_t words[2 * MOST_CHUNKS];
} candidate_set;

static inline bool has_candidate(const candidate_set *set, int candidate) {
    return set->words[(unsigned)candidate / 64] >> (unsigned)candidate % 64 & 1;
}

static inline void add_candidate(candidate_set *set, int candidate) {
    set->words[(unsigned)candidate / 64] |= 1ULL << (unsigned)candidate % 64;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `i` and `candidate` are names */
#define EACH_CHUNK(i, chunks) for (int i = 0; i < (chunks); i++)

/* `word` is an expression in `w`. */
#define EACH_CANDIDATE(candidate, chunks, word)                                                    \
    for (int w = 0, candidate; w < 2 * (chunks); w++)                                              \
        for (uint64_t candidate##_rest = (word);                                                   \
             candidate##_rest && (candidate = 64 * w + __builtin_ctzll(candidate##_rest), true);   \
             candidate##_rest &= candidate##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* ---- The graph ---- */

/* Cells are groups 0 to 80, and each unit has nine after those. */
enum { GROUP_COUNT = SUDOKU_CELLS + 9 * SUDOKU_UNITS };

typedef struct {
    uint8_t cell, digit;
    uint16_t groups[4]; /* its cell, square, row and column */
} candidate;

typedef struct {
    int candidate;
    bool is_on;
} chain_node;

/* Which links a chain may use. */
typedef enum { MIXED, X_LINKS, Y_LINKS } link_kind;

typedef struct {
    candidate_set weak[MOST_CANDIDATES], strong[MOST_CANDIDATES];
    candidate_set has_strong, strong_answers;
} link_table;

/* Breadth first from one node: layer k has the ON nodes that take k strong links, and the OFF nodes
 * that those give. */
typedef struct {
    candidate_set on[MOST_CANDIDATES + 1], off[MOST_CANDIDATES + 1];
    candidate_set all_on, all_off;
    int count;
    chain_node start;
} layers;

/* The simplest proof so far of a candidate's fact. */
typedef struct {
    int value, size;
    sudoku_technique technique;
    link_kind links;
    int start; /* a candidate, or a group */
} proof;

typedef struct dynamic_space dynamic_space;

struct chain_space {
    /* Candidates are numbered as they come in the minlex form, once an order matters. */
    sudoku_disguise order;
    bool is_minlex;
    int mapped_round;
    bool has_links;
    int count, chunks;
    candidate candidates[MOST_CANDIDATES];
    uint16_t members[GROUP_COUNT][9];
    uint8_t member_count[GROUP_COUNT];
    uint16_t answer_of[GROUP_COUNT];
    candidate_set groups[GROUP_COUNT];
    candidate_set answers, others; /* the candidates that are ON in the solution, and OFF */
    link_table links, other_links; /* all of them, and those of another kind */
    layers reach;
    proof proofs[MOST_CANDIDATES];
    candidate_set reachable[MOST_CANDIDATES]; /* room for a set for each candidate */
    dynamic_space *dynamic;
};

/* Numbers the board's candidates, and forgets all proofs. NULL if it has to give up. */
chain_space *sudoku_map_candidates(solving *s, bool in_minlex_order);

/* Draws the links of a kind. Those of MIXED stay while another kind is drawn. */
const link_table *sudoku_draw_links(chain_space *c, link_kind kind);

/* Fills `reach` from a node, with paths of up to `most` nodes. It stops early at `goal`, if not
 * NULL, and returns the size of the path to it; else 0. */
int sudoku_spread(chain_space *c, const link_table *links, chain_node start, int most,
                  const chain_node *goal);

/* The size of the shortest forcing chain for a candidate's fact, or 0 if it is more than `most`.
 * It leaves in `reach` only some of what follows. */
int sudoku_size_of_forcing_chain(chain_space *c, const link_table *links, int number, int most);

/* The candidates whose facts have a forcing chain, of any size. It uses `reachable`. */
candidate_set sudoku_find_forced(chain_space *c);

/* The size of the shortest path in `reach` to a node that it has. */
int sudoku_size_of_path(const chain_space *c, chain_node end);

static inline chain_node fact_of(const chain_space *c, int number) {
    return (chain_node){number, has_candidate(&c->answers, number)};
}

static inline chain_node opposite(chain_node n) {
    return (chain_node){n.candidate, !n.is_on};
}

static inline int unit_of_group(int group) {
    return group < SUDOKU_CELLS ? NO_UNIT : (group - SUDOKU_CELLS) / 9;
}

/* ---- Proofs (proofs.c) ---- */

/* What a chain's size adds to its value, and the largest size that could still be applied. */
int sudoku_bonus(int size);
int sudoku_largest_size(const solving *s, int base_value);

/* `value` is without the bonus. */
void sudoku_note_proof(solving *s, int number, proof found);

/* Adds the links of a proof to its deduction. */
typedef void proof_teller(solving *s, int number, sudoku_deduction *deduction);

/* Offers each candidate's proof, if it has one within the limit. */
void sudoku_offer_proofs(solving *s, proof_teller *tell);

void sudoku_tell_assumption(solving *s, sudoku_deduction *deduction, chain_node assumed,
                            bool begins_branch);
void sudoku_tell_off(solving *s, sudoku_deduction *deduction, int number, int cause);
void sudoku_tell_on(solving *s, sudoku_deduction *deduction, int number, int group);

/* Tells a path whose nodes are ON and OFF in turn. */
void sudoku_tell_path(solving *s, sudoku_deduction *deduction, const uint16_t *path, int size,
                      bool starts_on);

/* ---- Cycles (cycles.c) ---- */

/* Notes the cycles of a kind that remove any of the `wanted` candidates, and have no ON node
 * outside `starts`. */
void sudoku_find_cycles(solving *s, const link_table *links, link_kind kind, int value,
                        const candidate_set *wanted, const candidate_set *starts);
proof_teller sudoku_tell_cycle;

#endif

/* The plain rater's chains. Both kinds fill one table, of the size at which each node follows from
 * each other, and read their deductions from it. */
#include "support/plain_rater_parts.h"

#include <string.h>

enum { CELL_WEAK = 1, UNIT_WEAK = 2, CELL_STRONG = 4, UNIT_STRONG = 8 };
enum {
    X_LINKS = UNIT_WEAK | UNIT_STRONG,
    Y_LINKS = CELL_WEAK | UNIT_WEAK | CELL_STRONG,
    ALL_LINKS = X_LINKS | Y_LINKS,
};
enum { NO_GROUP = -2, OWN_CELL = -1, MOST_LINKS = 8 + PEER_COUNT };

/* By the node assumed and the node reached; 0 if it is not reached. */
static uint16_t sizes[NODE_COUNT][NODE_COUNT];

static int bonus(int size) {
    int tenths = 0;
    for (int bound = 4; size > bound + 2; tenths++)
        bound = tenths % 2 ? bound * 4 / 3 : bound * 3 / 2;
    return tenths;
}

static bool is_there(const plain_position *position, int node) {
    return holds(position, node_cell(node), node_digit(node));
}

/* A group is the candidates of a cell, or the places of a digit in a unit; as ON nodes. */
typedef struct {
    int count, nodes[9];
} group;

static group group_of(const plain_position *position, int cell, int digit, int unit) {
    group members = {0};
    for (int i = 0; i < 9; i++) {
        const int node =
            unit == OWN_CELL ? node_of(cell, i, true) : node_of(cell_of(unit, i), digit, true);
        if (is_there(position, node))
            members.nodes[members.count++] = node;
    }
    return members;
}

/* What follows from a node, in the order that dynamic chains need. */
typedef struct {
    int count, nodes[MOST_LINKS];
    int groups[MOST_LINKS]; /* of a strong link: its unit, or OWN_CELL */
} link_list;

static void add_link(link_list *links, int node, int unit) {
    links->nodes[links->count] = node;
    links->groups[links->count++] = unit;
}

static void add_strong_link(link_list *links, const plain_position *position, int node, int unit) {
    const group members = group_of(position, node_cell(node), node_digit(node), unit);
    if (members.count == 2)
        add_link(links, members.nodes[members.nodes[0] == (node ^ 1)], unit);
}

static void find_links(link_list *links, const plain_position *position, int node, unsigned kinds) {
    const int cell = node_cell(node), digit = node_digit(node), *peers = plain_peers(cell);
    links->count = 0;
    if (node_is_on(node)) {
        for (int other = 0; other < 9 && (kinds & CELL_WEAK); other++)
            if (other != digit && holds(position, cell, other))
                add_link(links, node_of(cell, other, false), NO_GROUP);
        for (int i = 0; i < PEER_COUNT && (kinds & UNIT_WEAK); i++)
            if (holds(position, peers[i], digit))
                add_link(links, node_of(peers[i], digit, false), NO_GROUP);
        return;
    }
    if (kinds & CELL_STRONG)
        add_strong_link(links, position, node, OWN_CELL);
    for (int which = 0; which < 3 && (kinds & UNIT_STRONG); which++)
        add_strong_link(links, position, node, plain_unit_of(cell, which));
}

/* Proves each node that all the branches reach. */
static void prove_common(findings *found, const group *branches, int base, plain_rule rule) {
    for (int node = 0; node < NODE_COUNT; node++) {
        int reached = 0, size = 0;
        while (reached < branches->count && sizes[branches->nodes[reached]][node])
            size += sizes[branches->nodes[reached++]][node];
        if (reached == branches->count)
            plain_prove(found, node, base + bonus(size), rule);
    }
}

static void prove_by_cells(findings *found, int fewest, int base, plain_rule rule) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const group branches = group_of(found->position, cell, 0, OWN_CELL);
        if (branches.count >= fewest)
            prove_common(found, &branches, base, rule);
    }
}

static void prove_by_units(findings *found, int base, plain_rule rule) {
    for (int unit = 0; unit < SUDOKU_UNITS; unit++)
        for (int digit = 0; digit < 9; digit++) {
            const group branches = group_of(found->position, 0, digit, unit);
            if (branches.count >= 2)
                prove_common(found, &branches, base, rule);
        }
}

/* ---- Static chains ---- */

static link_list graph[NODE_COUNT];

static void measure_paths_from(int start) {
    uint16_t *size = sizes[start];
    int queue[NODE_COUNT], count = 0;
    memset(size, 0, sizeof sizes[start]);
    size[start] = 1;
    queue[count++] = start;
    for (int at = 0; at < count; at++)
        for (int i = 0; i < graph[queue[at]].count; i++) {
            const int next = graph[queue[at]].nodes[i];
            if (size[next])
                continue;
            size[next] = (uint16_t)(size[queue[at]] + 1);
            queue[count++] = next;
        }
}

static void measure_paths(const plain_position *position, unsigned kinds) {
    for (int node = 0; node < NODE_COUNT; node++) {
        graph[node].count = 0;
        if (is_there(position, node))
            find_links(&graph[node], position, node, kinds);
    }
    for (int node = 0; node < NODE_COUNT; node++)
        if (is_there(position, node))
            measure_paths_from(node);
}

/* Its nodes are z, and then the path from s towards u. */
typedef struct {
    int nodes[NODE_COUNT], u, base;
    plain_rule rule;
} cycle;

static void use_cycle(findings *found, const cycle *c, int size) {
    unsigned seen[2][SUDOKU_CELLS] = {{0}}; /* the digits of OFF nodes, and of ON nodes */
    bool is_in_cycle[SUDOKU_CELLS] = {false};
    for (int i = 0; i < size; i++) {
        const int node = c->nodes[i], *peers = plain_peers(node_cell(node));
        is_in_cycle[node_cell(node)] = true;
        for (int peer = 0; peer < PEER_COUNT; peer++)
            seen[node_is_on(node)][peers[peer]] |= 1U << node_digit(node);
    }
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const unsigned digits = seen[0][cell] & seen[1][cell] & found->position->candidates[cell];
        if (digits && !is_in_cycle[cell])
            plain_remove(found, cell, digits, c->base + bonus(size), c->rule);
    }
}

/* Follows every shortest path from `node` to u that avoids z. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as a shortest path is long */
static void follow_cycle(findings *found, cycle *c, int size, int node) {
    if (node == c->nodes[0])
        return;
    c->nodes[size++] = node;
    if (node == c->u) {
        use_cycle(found, c, size);
        return;
    }
    for (int i = 0; i < graph[node].count; i++)
        if (sizes[graph[node].nodes[i]][c->u] == sizes[node][c->u] - 1)
            follow_cycle(found, c, size, graph[node].nodes[i]);
}

static void find_cycles(findings *found, int base, plain_rule rule) {
    cycle c = {.base = base, .rule = rule};
    for (c.u = 0; c.u < NODE_COUNT; c.u++)
        for (int i = 0; i < graph[c.u].count && node_is_on(c.u); i++) {
            const int z = graph[c.u].nodes[i];
            c.nodes[0] = z;
            for (int j = 0; j < graph[z].count; j++)
                if (sizes[graph[z].nodes[j]][c.u] >= 3)
                    follow_cycle(found, &c, 1, graph[z].nodes[j]);
        }
}

static void find_forcing_chains(findings *found, int base, plain_rule rule) {
    for (int node = 0; node < NODE_COUNT; node++)
        if (is_there(found->position, node) && sizes[node][node ^ 1])
            plain_prove(found, node ^ 1, base + bonus(sizes[node][node ^ 1]), rule);
}

void plain_chains(findings *found, int n, int value) {
    (void)n;
    measure_paths(found->position, X_LINKS);
    find_cycles(found, value, RULE_X_CYCLE);
    find_forcing_chains(found, 66, RULE_X_CHAIN);
    measure_paths(found->position, Y_LINKS);
    find_cycles(found, value, RULE_Y_CYCLE);
    measure_paths(found->position, ALL_LINKS);
    find_cycles(found, 70, RULE_MIXED_CYCLE);
    find_forcing_chains(found, 70, RULE_MIXED_CHAIN);
}

void plain_choices(findings *found, int n, int value) {
    (void)n;
    measure_paths(found->position, ALL_LINKS);
    prove_by_cells(found, 3, value, RULE_CELL_CHAINS);
    prove_by_units(found, value, RULE_UNIT_CHAINS);
}

/* ---- Dynamic chains ---- */

enum { NODE_WORDS = (NODE_COUNT + 63) / 64 };

/* For each known node, a bit for itself and for each of its ancestors. */
static uint64_t lineage[NODE_COUNT][NODE_WORDS];

static void begin_lineage(int node) {
    memset(lineage[node], 0, sizeof lineage[node]);
    lineage[node][node / 64] = UINT64_C(1) << node % 64;
}

static void add_parent(int node, int parent) {
    for (int word = 0; word < NODE_WORDS; word++)
        lineage[node][word] |= lineage[parent][word];
}

/* Gives a new node its parents, and returns its size. */
static int derive(const plain_position *real, int child, int from, int unit) {
    begin_lineage(child);
    if (node_is_on(child)) {
        const group members = group_of(real, node_cell(child), node_digit(child), unit);
        for (int i = 0; i < members.count; i++)
            if (members.nodes[i] != child)
                add_parent(child, members.nodes[i] ^ 1);
    } else {
        add_parent(child, from);
    }
    int size = 0;
    for (int word = 0; word < NODE_WORDS; word++)
        for (uint64_t rest = lineage[child][word]; rest; rest &= rest - 1)
            size++;
    return size;
}

/* Enters the results of an assumption in `sizes`. Returns the size of its clash, or 0. */
static int assume(const plain_position *real, int start, unsigned kinds) {
    plain_position copy = *real;
    uint16_t *size = sizes[start];
    int queues[2][NODE_COUNT], heads[2] = {0}, tails[2] = {0}; /* OFF, and ON */
    memset(size, 0, sizeof sizes[start]);
    size[start] = 1;
    begin_lineage(start);
    queues[node_is_on(start)][tails[node_is_on(start)]++] = start;
    while (heads[0] < tails[0] || heads[1] < tails[1]) {
        const bool is_on = heads[1] < tails[1];
        const int node = queues[is_on][heads[is_on]++];
        link_list links;
        find_links(&links, &copy, node, kinds);
        for (int i = 0; i < links.count; i++) {
            const int next = links.nodes[i];
            if (size[next])
                continue;
            const int next_size = derive(real, next, node, links.groups[i]);
            if (size[next ^ 1])
                return next_size + size[next ^ 1];
            size[next] = (uint16_t)next_size;
            queues[!is_on][tails[!is_on]++] = next;
        }
        if (!is_on)
            copy.candidates[node_cell(node)] &= (uint16_t) ~(1U << node_digit(node));
    }
    return 0;
}

static void find_clashes(findings *found, unsigned kinds, int base, plain_rule rule) {
    for (int node = 0; node < NODE_COUNT; node++) {
        const int size = is_there(found->position, node) ? assume(found->position, node, kinds) : 0;
        if (size)
            plain_prove(found, node ^ 1, base + bonus(size), rule);
    }
}

void plain_nishio(findings *found, int n, int value) {
    (void)n;
    find_clashes(found, X_LINKS, value, ONLY_RULE);
}

void plain_dynamic(findings *found, int n, int value) {
    (void)n;
    find_clashes(found, ALL_LINKS, value, RULE_CLASH);
    for (int node = 0; node < NODE_COUNT; node += 2)
        if (is_there(found->position, node) &&
            size_of(found->position->candidates[node_cell(node)]) >= 3)
            prove_common(found, &(group){2, {node, node ^ 1}}, value, RULE_EITHER_WAY);
    prove_by_cells(found, 1, value, RULE_DYNAMIC_CELL);
    prove_by_units(found, value, RULE_DYNAMIC_UNIT);
}

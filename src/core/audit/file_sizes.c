/* Finds the size and the symbols of a file's grids, by reading its start at each. */
#include "core/audit/stream.h"
#include "core/audit/survey.h"

enum {
    OPENING = 32 << 10,
    SHORT_FILE = 128 << 10,   /* is tried whole, as a document that is cut off reads less well */
    LONG_OPENING = 512 << 10, /* if that shows no grid; only at the likely sizes */
    RECORDS_TRIED = 200,
};

typedef struct {
    ballot votes; /* with one format, or none */
    int errors;
    uint32_t digits;
    uint32_t sides; /* that its errors hint at */
    bool has_uneven_separators;
} outcome;

typedef struct {
    stream blank; /* with only its file and its solver */
    size_t opening;
    sudoku_progress ending;
    bool is_binary; /* as a picture is, and so not worth many trials */
} search;

/* Lines of small grids pass for a 9x9's rows, and their counts of cells run together. */
static uint32_t sides_hinted_by(const sudoku_fault *fault) {
    for (int side = 2; side <= SUDOKU_MOST_SIDE && fault->kind == SUDOKU_FAULT_CELL_COUNT; side++) {
        if (fault->found == (fault->row ? side : side * side) && side > 6)
            return 1U << side;
    }
    return fault->kind ? 1U << 4 | 1U << 6 : 0;
}

static void try_format(search *s, sudoku_format format, outcome *out) {
    *out = (outcome){0};
    if (has_given_up(s->ending))
        return;
    stream opening = s->blank;
    sudoku_open_stream(&opening, &format, s->opening, s->opening / 4);
    if (opening.ending == SUDOKU_ROW &&
        sudoku_find_label(opening.piece, opening.capacity, &format.label))
        format = (sudoku_format){format.label, .is_own = true};
    s->is_binary = opening.ending == SUDOKU_ROW && memchr(opening.piece, 0, opening.capacity);
    for (int i = 0; i < RECORDS_TRIED && sudoku_peek_in_piece(&opening);
         i++, opening.record = NULL) {
        const sudoku_reading *reading = &opening.record->reading;
        out->errors += reading->fault.kind != SUDOKU_FAULT_NONE;
        out->sides |= sides_hinted_by(&reading->fault);
        out->has_uneven_separators |= reading->fault.kind == SUDOKU_FAULT_SEPARATORS;
        if (!reading->fault.kind && (format.is_plain || has_many_digits(&reading->grid))) {
            sudoku_cast_vote(&out->votes, &format, &reading->grid, 1);
            out->digits |= sudoku_digits_in(&reading->grid);
        }
    }
    s->ending = has_given_up(opening.ending) ? opening.ending : s->ending;
    sudoku_close_stream(&opening);
}

static int64_t count_sound(const outcome *o) {
    int64_t most = 0;
    for (int height = 2; height <= MOST_HEIGHT; height++)
        most = o->votes.list[0].fits[height] > most ? o->votes.list[0].fits[height] : most;
    return most;
}

static int64_t score_of(const outcome *o) {
    return o->votes.list[0].weight + count_sound(o);
}

static void try_side(search *s, int side, outcome *best) {
    const int usual = sudoku_usual_height(side);
    outcome other;
    try_format(s, sudoku_format_of((sudoku_label){.shape = shape_with(side, usual)}), best);
    for (int height = 2; height <= MOST_HEIGHT && best->has_uneven_separators; height++) {
        if (height == usual || !sudoku_is_shape(side, height))
            continue;
        try_format(s, sudoku_format_of((sudoku_label){.shape = shape_with(side, height)}), &other);
        *best = score_of(&other) > score_of(best) ? other : *best;
    }
    for (sudoku_alphabet each = SUDOKU_FROM_ZERO;
         each <= SUDOKU_FROM_A && !s->is_binary && !(best->digits >> side); each++) {
        try_format(s, sudoku_format_of(sudoku_label_of(shape_with(side, usual), each)), &other);
        /* Where 0 fits as a digit and the last one never occurs, it is one. */
        const bool has_zero = each == SUDOKU_FROM_ZERO && (other.digits & 1U << 1);
        if (count_sound(&other) > 0 && score_of(&other) + has_zero > score_of(best))
            *best = other;
    }
}

static int64_t cells_read(const outcome *o) {
    return o->votes.list[0].weight * cells_in(o->votes.list[0].format.label.shape);
}

static void enter_side(search *s, int side, outcome *first, outcome *second) {
    if (side == 9 || sudoku_usual_height(side) == 1 || s->blank.file->size < side * side)
        return;
    outcome other;
    try_side(s, side, &other);
    if (count_sound(&other) == 0 && (other.errors > 0 || first->votes.count > 0))
        return;
    if (cells_read(&other) > cells_read(first)) {
        *second = *first;
        *first = other;
    } else if (cells_read(&other) > cells_read(second)) {
        *second = other;
    }
}

static bool is_settled(const outcome *first) {
    return first->votes.list[0].weight > first->errors;
}

/* The two sizes that read the most of the opening. Each trial takes milliseconds, so those come
 * first that the errors at 9x9 hint at. */
static void try_sides(search *s, outcome *first, outcome *second) {
    try_side(s, 9, first);
    *second = (outcome){0};
    if ((is_settled(first) && first->errors == 0) || first->votes.list[0].format.is_own)
        return;
    const uint32_t likely = first->sides;
    EACH_BIT(side, likely) {
        enter_side(s, side, first, second);
    }
    if (s->opening == LONG_OPENING || s->is_binary)
        return;
    s->opening = OPENING;
    for (int side = 2; side <= SUDOKU_MOST_SIDE && !is_settled(first); side++) {
        if (!(likely >> side & 1))
            enter_side(s, side, first, second);
    }
}

sudoku_progress sudoku_survey_file(const sudoku_file *file, const sudoku_label *forced,
                                   const sudoku_solver *solver, sudoku_collection *collection) {
    search s = {{.file = file, .solver = solver},
                file->size <= SHORT_FILE ? SHORT_FILE : OPENING,
                SUDOKU_ROW,
                false};
    outcome first, second = {0};
    if (forced)
        try_format(&s, sudoku_format_of(*forced), &first);
    else
        try_sides(&s, &first, &second);
    if (!forced && first.votes.count == 0 && !s.is_binary && file->size > SHORT_FILE) {
        s.opening = LONG_OPENING;
        try_sides(&s, &first, &second);
    }
    const sudoku_format *lesser = &second.votes.list[0].format;
    const bool is_mixed = second.votes.list[0].weight > (is_classic(lesser->label.shape) ? 0 : 1) &&
                          (first.errors > 0 || lesser->is_plain);
    sudoku_collection other;
    sudoku_count_votes(&first.votes, &first.votes, forced, collection);
    if (is_mixed) {
        sudoku_count_votes(&second.votes, &second.votes, NULL, &other);
        collection->formats[collection->format_count++] = other.formats[0];
    }
    return s.ending;
}

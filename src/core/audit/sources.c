/* Opens an audit: surveys its sources, and finds what they say of each other. */
#include "core/audit/audit.h"

void sudoku_open_audit(sudoku_audit *audit, const sudoku_settings *settings) {
    sudoku_lender *lend = settings->solver.lend;
    memset(audit, 0, sizeof *audit);
    audit->settings = *settings;
    audit->notes.solver = &audit->settings.solver;
    open_text(&audit->memos.text, lend);
    open_text(&audit->label, lend);
    open_text(&audit->origin, lend);
}

void sudoku_close_audit(sudoku_audit *audit) {
    sudoku_lender *lend = audit->settings.solver.lend;
    sudoku_end_walk(&audit->walk);
    for (size_t i = 0; i < audit->sources.count; i++) {
        sudoku_source *source = source_at(audit, i);
        if (levels_held_by(source)) {
            sudoku_empty_levels(source->levels, lend);
            sudoku_give_back(lend, source->levels);
        }
        source->kind->close(source);
    }
    sudoku_close_notes(&audit->notes);
    sudoku_close_memos(&audit->memos);
    close_text(&audit->label);
    close_text(&audit->origin);
    sudoku_give_back(lend, audit->memos_in_row);
    sudoku_give_back(lend, audit->sources.items);
    sudoku_give_back(lend, audit->inputs.items);
}

/* ---- Saved games in a source of their own ---- */

static bool holds_saves(const sudoku_source *source) {
    const unsigned meanings = sudoku_meanings_of(source->own_name);
    return (meanings & NAMES_SAVES) && !(meanings & NAMES_A_PUZZLE);
}

static void find_saves(const sudoku_audit *audit) {
    bool has_puzzles = false;
    for (size_t i = 0; i < audit->sources.count && !has_puzzles; i++) {
        const sudoku_source *source = source_at(audit, i);
        for (int each = 0; each < source->collection_count && !has_puzzles; each++)
            has_puzzles = source->collections[each].role == SUDOKU_PUZZLE;
        has_puzzles = has_puzzles && !holds_saves(source) && !is_reference(audit, source);
    }
    for (size_t i = 0; i < audit->sources.count && has_puzzles; i++) {
        const sudoku_source *source = source_at(audit, i);
        for (int each = 0; each < source->table_count && holds_saves(source); each++)
            sudoku_take_for_saves(&source->tables[each]);
    }
}

/* ---- Levels ---- */

static bool is_named_for_a_level(const sudoku_source *source) {
    return source->collection_count > 0 && source->level_column == SUDOKU_NO_COLUMN &&
           sudoku_names_a_level(source->own_name);
}

/* Tables of one database, or files of one folder, whose grids are in the same columns. */
static bool are_of_a_set(const sudoku_source *one, const sudoku_source *other) {
    const size_t folder = (size_t)(one->own_name.bytes - one->name);
    bool is_same = is_file(one) == is_file(other) &&
                   one->collection_count == other->collection_count &&
                   folder == (size_t)(other->own_name.bytes - other->name) &&
                   memcmp(one->name, other->name, folder) == 0;
    for (int i = 0; i < one->collection_count && is_same; i++)
        is_same = sudoku_is_same_name(string_from(one->collections[i].name),
                                      string_from(other->collections[i].name));
    return is_same;
}

static bool give_levels(sudoku_source *source) {
    source->levels = sudoku_borrow(source->settings->solver.lend, sizeof *source->levels);
    if (source->levels)
        *source->levels = (sudoku_levels){.holder = source};
    return source->levels != NULL;
}

/* Each source that is named for a level joins the nearest before it that is of its set. */
static bool group_levels(const sudoku_audit *audit) {
    for (size_t i = 0; i < audit->sources.count; i++) {
        sudoku_source *source = source_at(audit, i);
        if (is_reference(audit, source))
            continue;
        if (source->level_column != SUDOKU_NO_COLUMN && source->collection_count > 0 &&
            !give_levels(source))
            return false;
        const bool is_named = is_named_for_a_level(source);
        for (size_t back = 1;
             is_named && back <= i && back <= SUDOKU_MOST_LEVELS && !source->levels; back++) {
            sudoku_source *earlier = source_at(audit, i - back);
            if (is_reference(audit, earlier) || !are_of_a_set(source, earlier) ||
                !is_named_for_a_level(earlier))
                continue;
            if (!earlier->levels && !give_levels(earlier))
                return false;
            source->levels = earlier->levels;
            source->levels->holder = source;
        }
    }
    return true;
}

/* ---- All the sources ---- */

/* Its grids are the faulty ones of another table. */
static bool holds_findings(const sudoku_source *source) {
    int names = 0;
    for (const char *const *name = (const char *const[]){"finding", "value", "fix", NULL}; *name;
         name++)
        names += sudoku_column_named(source, *name) != SUDOKU_NO_COLUMN;
    return names >= 2;
}

static bool has_something_to_say(const sudoku_source *source) {
    bool has = source->cause || source->has_faults || source->collection_count > 0;
    for (int i = 0; i < source->table_count; i++)
        has |= source->tables[i].obstacle != SUDOKU_NO_OBSTACLE;
    return has;
}

sudoku_outcome sudoku_survey_sources(sudoku_audit *audit) {
    int widest = 0;
    for (int i = 0; i < (int)audit->inputs.count; i++)
        input_at(audit, i)->has_nothing = true;
    for (size_t i = 0; i < audit->sources.count; i++) {
        sudoku_source *source = source_at(audit, i);
        const sudoku_outcome outcome = sudoku_survey_source(source);
        if (outcome != SUDOKU_OK)
            return outcome;
        if (holds_findings(source) && !source->is_asked_for)
            source->table_count = source->collection_count = source->seat_count = 0;
        input_at(audit, source->input)->has_nothing &= !has_something_to_say(source);
        widest = source->collection_count > widest ? source->collection_count : widest;
    }
    find_saves(audit);
    audit->memos_in_row =
        sudoku_borrow(audit->settings.solver.lend, (size_t)widest * sizeof(sudoku_memo *));
    return audit->memos_in_row && group_levels(audit) ? SUDOKU_OK : SUDOKU_FAILED;
}

const sudoku_row *sudoku_find_lone_row(const sudoku_audit *audit, sudoku_walk *walk) {
    sudoku_source *holder = NULL;
    int64_t rows = 0;
    for (size_t i = 0; i < audit->sources.count; i++) {
        sudoku_source *source = source_at(audit, i);
        for (int t = 0; t < source->table_count && !is_reference(audit, source); t++) {
            rows += source->tables[t].obstacle ? 2 : source->tables[t].rows;
            holder = source->tables[t].rows > 0 ? source : holder;
        }
    }
    const sudoku_row *row = &walk->row;
    const bool has_a_row = rows == 1 && holder &&
                           sudoku_begin_walk(walk, holder, SUDOKU_JUDGING) == SUDOKU_OK &&
                           sudoku_next_row(walk) == SUDOKU_OK;
    const bool is_a_pair = has_a_row && row->count == 2 &&
                           (row->collections[0].role == SUDOKU_SOLUTION) !=
                               (row->collections[1].role == SUDOKU_SOLUTION) &&
                           (row->collections[0].puzzle == 1 || row->collections[1].puzzle == 0);
    return is_a_pair || (has_a_row && row->count == 1) ? row : NULL;
}

bool sudoku_has_collection(const sudoku_audit *audit, const char *name) {
    for (size_t i = 0; i < audit->sources.count; i++) {
        const sudoku_source *source = source_at(audit, i);
        for (int each = 0; each < source->collection_count; each++) {
            const sudoku_collection *its = &source->collections[each];
            if (sudoku_is_same_name(string_from(its->name), string_from(name)) &&
                !(holds_replies(its) && its->puzzle == SUDOKU_NO_COLUMN))
                return true;
        }
    }
    return false;
}

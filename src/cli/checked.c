/* The start of the summary: what was taken for what, how hard each level is, and what could not be
 * seen or mended. */
#include "cli/cli.h"

typedef struct {
    const char *heading;
    long long most, count;
} paragraph;

/* Takes over the line. */
static void add_line(paragraph *p, char *line) {
    if (p->count++ == 0)
        print_line("%s", p->heading);
    if (p->count <= p->most)
        print_line("  %s", line);
    sqlite3_free(line);
}

static void end_paragraph(const paragraph *p) {
    if (p->count > p->most)
        print_line("  and %,lld more", p->count - p->most);
    if (p->count > 0)
        print_line("");
}

static char *take_text(sudoku_text *text) {
    char *string = format("%.*s", (int)text->length, text->bytes);
    text->length = 0;
    return string;
}

/* A file's columns go by their names only where it has given them any. */
static char *name_column(const sudoku_source *from, int index, const char *name) {
    if (!is_file(from))
        return format("%s.%s", from->name, name);
    return *column_at(&from->columns, index)->name ? format("%s (%s)", from->name, name)
                                                   : format("%s", from->name);
}

static void add_collection(paragraph *p, const sudoku_source *from,
                           const sudoku_collection *collection, sudoku_text *text) {
    if (holds_replies(collection)) {
        const long long all = collection->answers, right = collection->right_answers,
                        unfinished = collection->unfinished_answers,
                        absent = collection->absent_answers;
        add_line(
            p,
            format("%z: %,lld answer%s; %,lld right, %,lld wrong, %,lld unfinished, %,lld absent",
                   name_column(from, collection->column, collection->name), all, plural(all), right,
                   all - right - unfinished - absent, unfinished, absent));
        return;
    }
    bool has_told_answers = collection->answers == 0;
    for (int i = 0; i < collection->tally_count; i++) {
        const sudoku_label *label = &collection->tallies[i].label;
        const long long rows = collection->tallies[i].rows;
        if (rows == 0)
            continue;
        sudoku_write_size(text, label->shape);
        sudoku_put(text, collection->tallies[i].rules ? " " : "");
        sudoku_write_rule_names(text, collection->tallies[i].rules);
        char *line = format("%z: %s, %z%s%s, %,lld row%s",
                            name_column(from, collection->column, collection->name),
                            sudoku_role_name(collection->role), take_text(text),
                            label->symbols[0] ? " in " : "", label->symbols, rows, plural(rows));
        if (!has_told_answers)
            line = format("%z; %,lld of %,lld right", line, (long long)collection->right_answers,
                          (long long)collection->answers);
        has_told_answers = true;
        add_line(p, line);
    }
}

static void add_collections(paragraph *p, const sudoku_source *from, sudoku_text *text) {
    for (int t = 0; t < from->table_count && !from->cause; t++) {
        const sudoku_table *table = &from->tables[t];
        for (int i = 0; i < table->count && !table->obstacle; i++)
            add_collection(p, from, &table->collections[i], text);
    }
}

static void add_levels(paragraph *p, const sudoku_source *from, sudoku_text *text) {
    const sudoku_levels *levels = levels_held_by(from);
    for (int i = 0; levels && i < levels->count; i++) {
        const sudoku_level_sample *level = levels->list[i];
        sudoku_write_median_rating(text, level);
        sudoku_put(text, ", median clues ");
        sudoku_write_median_clues(text, level);
        char *name = from->level_column == SUDOKU_NO_COLUMN
                         ? format("%s", level->source->name)
                         : format("%s, %s", from->name, level->label);
        add_line(p, format("%z: %,lld puzzle%s, median rating %z", name, (long long)level->puzzles,
                           plural(level->puzzles), take_text(text)));
    }
}

static void add_doubts(paragraph *p, const sudoku_source *from, sudoku_text *text) {
    for (int t = 0; t < from->table_count; t++) {
        if (from->tables[t].is_mostly_wrong) {
            sudoku_write_why_no_fixes(text, SUDOKU_AT_THE_COMMAND);
            add_line(p, format("%s: %z", from->name, take_text(text)));
            return;
        }
    }
}

static void add_sources(paragraph *p, const sudoku_audit *done,
                        void (*add)(paragraph *, const sudoku_source *, sudoku_text *)) {
    sudoku_text text;
    open_text(&text, lend_memory);
    for (size_t i = 0; i < done->sources.count; i++) {
        if (!is_reference(done, source_at(done, i)))
            add(p, source_at(done, i), &text);
    }
    close_text(&text);
}

/* ---- Inputs ---- */

static void print_references(const audit_job *job) {
    paragraph against = {"Compared with:", MOST_LINES, 0};
    for (int i = 0; i < job->list.count; i++) {
        const sudoku_input_facts *input = input_at(job->core, i);
        const long long puzzles = input->puzzles, unreadable = input->unreadable;
        if (input->is_reference && job->list.files[i].root == i)
            add_line(&against,
                     format(unreadable ? "%s: %,lld puzzle%s, and %,lld unreadable value%s"
                                       : "%s: %,lld puzzle%s",
                            input->name, puzzles, plural(puzzles), unreadable, plural(unreadable)));
    }
    end_paragraph(&against);
}

/* Gives how many other files of folders were passed over. */
static long long print_unread(const audit_job *job) {
    paragraph unread = {"Not read:", MOST_LINES, 0};
    long long passed_over = job->list.passed_over;
    for (int i = 0; i < job->list.count; i++) {
        const input_file *from = &job->list.files[i];
        if (from->binary && !from->binary->is_picture)
            add_line(&unread, format("%s: it is %s; %s", from->name, from->binary->name,
                                     from->binary->advice));
        else
            passed_over += from->root != i && input_at(job->core, i)->has_nothing &&
                           !job->list.inputs[i].is_reference;
    }
    end_paragraph(&unread);
    return passed_over;
}

static void print_notes(const audit_job *job, long long passed_over) {
    paragraph notes = {"Notes:", MOST_LINES, 0};
    if (passed_over > 0)
        add_line(&notes, format("Passed over %,lld file%s without grids.", passed_over,
                                plural(passed_over)));
    for (int i = 0; i < job->list.count; i++) {
        const sudoku_input_facts *input = input_at(job->core, i);
        if (input->note)
            add_line(&notes, format("%s: %s", input->name, input->note));
    }
    add_sources(&notes, job->core, add_doubts);
    end_paragraph(&notes);
}

static void print_lone_grid(const audit_job *job) {
    sudoku_walk walk = {0};
    const sudoku_row *row = sudoku_find_lone_row(job->core, &walk);
    const sudoku_cell *cell =
        row && row->count == 1 && holds_a_grid(row->cells) ? row->cells : NULL;
    sudoku_text text;
    open_text(&text, lend_memory);
    if (cell && sudoku_write_lone_grid(&text, &job->core->settings.solver, cell) == SUDOKU_OK)
        print_bytes(text.bytes, text.length);
    close_text(&text);
    sudoku_end_walk(&walk);
}

void print_checked(audit_job *job) {
    paragraph checked = {"Checked:", MOST_LINES, 0}, levels = {"Levels:", SUDOKU_MOST_LEVELS, 0};
    add_sources(&checked, job->core, add_collections);
    end_paragraph(&checked);
    print_references(job);
    add_sources(&levels, job->core, add_levels);
    end_paragraph(&levels);
    print_notes(job, print_unread(job));
    print_lone_grid(job);
}

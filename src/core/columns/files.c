/* A file as a source. Its records are the splitter's; but a column that follows another by position
 * is read by a splitter of its own, and its values join their leader's records. */
#include "core/columns/survey.h"

#include "core/read/characters.h"

typedef struct {
    following plan;
    sudoku_splitter *splitter;
    sudoku_record *record;
    int next_field;
    int64_t position; /* of `field`, in the column that it reads */
    sudoku_field field;
    sudoku_record part; /* where that stands */
    int64_t led, taken; /* values of the leader so far; and the latest that has moved here */
} follower;

typedef struct {
    sudoku_source source;
    sudoku_file file;
    sudoku_settings settings; /* these three are for a file whose label has rules */
    sudoku_label label;
    char *opening;
    sudoku_splitter *splitter;
    follower *followers;
    int follower_count;
    sudoku_outcome outcome; /* of the followers */
    sudoku_record joined;
    const sudoku_record *parts;
    sudoku_list fields;
} file_source;

static sudoku_splitter *open_splitter(file_source *f) {
    const sudoku_settings *settings = f->source.settings;
    return sudoku_open_splitter(&f->file, &f->source.columns, settings->label,
                                settings->solver.lend, settings->solver.stop);
}

static sudoku_outcome begin_file(sudoku_source *source, sudoku_pass pass) {
    (void)pass;
    file_source *f = (file_source *)source;
    bool is_open = (f->splitter = open_splitter(f)) != NULL;
    for (int i = 0; i < f->follower_count && is_open; i++) {
        follower *each = &f->followers[i];
        *each = (follower){each->plan, open_splitter(f), .position = -1, .taken = -1};
        is_open = each->splitter != NULL;
    }
    return f->outcome = is_open ? SUDOKU_OK : SUDOKU_FAILED;
}

static void end_file(sudoku_source *source) {
    file_source *f = (file_source *)source;
    sudoku_close_splitter(f->splitter);
    f->splitter = NULL;
    for (int i = 0; i < f->follower_count; i++) {
        sudoku_close_splitter(f->followers[i].splitter);
        f->followers[i].splitter = NULL;
    }
}

/* ---- Followers ---- */

/* NULL past the column's end. */
static const sudoku_field *field_at(file_source *f, follower *its, int64_t position) {
    const int column = its->plan.kind == IN_STEP ? its->plan.column : its->plan.leader;
    while (its->position < position) {
        if (its->record && its->next_field < its->record->count) {
            its->field = its->record->fields[its->next_field++];
            its->position += its->field.column == column;
            continue;
        }
        const sudoku_outcome outcome = sudoku_next_record(its->splitter, &its->record);
        its->next_field = 0;
        if (outcome != SUDOKU_OK) {
            its->record = NULL;
            f->outcome = outcome == SUDOKU_NONE ? f->outcome : outcome;
            return NULL;
        }
    }
    return &its->field;
}

static void add_joined(file_source *f, const sudoku_field *field, int column, int depth) {
    sudoku_field *added = add_to_list(&f->fields, sizeof *added, f->source.settings->solver.lend);
    if (!added) {
        f->outcome = SUDOKU_FAILED;
        return;
    }
    *added = *field;
    added->column = column;
    added->depth = depth;
}

/* Adds what follows the leader's field, which may itself turn out to be the one that follows. */
static void follow(file_source *f, follower *its, const sudoku_field *leader, int *column) {
    const int64_t position = its->led++;
    const sudoku_field *next = field_at(f, its, position + (its->plan.kind != IN_STEP));
    if (!next || its->taken == position)
        return;
    const sudoku_outcome outcome =
        its->plan.kind == IN_STEP
            ? SUDOKU_OK
            : sudoku_check_turn(&its->plan, leader, next, f->source.settings->solver.lend);
    f->outcome = has_given_up(outcome) ? outcome : f->outcome;
    if (outcome != SUDOKU_OK)
        return;
    its->taken = its->plan.kind == IN_STEP ? -1 : position + 1;
    const sudoku_record *part = f->parts;
    while (part && part != &its->part)
        part = part->next_part;
    if (!part) {
        its->part = *its->record;
        its->part.next_part = f->parts;
        f->parts = &its->part;
    }
    const bool is_swapped = its->plan.kind == PUZZLE_LAST;
    *column = is_swapped ? its->plan.column : *column;
    add_joined(f, next, is_swapped ? its->plan.leader : its->plan.column, leader->depth);
}

/* False if the field has gone to another record. */
static bool join_field(file_source *f, const sudoku_field *field) {
    follower *const end = f->followers + f->follower_count;
    bool has_moved = false;
    for (const follower *each = f->followers; each < end; each++)
        has_moved |= each->plan.kind == IN_STEP
                         ? each->plan.column == field->column
                         : each->plan.leader == field->column && each->taken == each->led;
    const size_t index = f->fields.count;
    int column = field->column;
    if (!has_moved)
        add_joined(f, field, column, field->depth);
    for (follower *each = f->followers; each < end; each++) {
        if (each->plan.leader == field->column)
            follow(f, each, field, &column);
    }
    if (has_moved)
        f->fields.count = index;
    else if (index < f->fields.count)
        ((sudoku_field *)f->fields.items)[index].column = column;
    return !has_moved;
}

static sudoku_outcome next_in_file(sudoku_source *source, sudoku_record **record) {
    file_source *f = (file_source *)source;
    for (;;) {
        const sudoku_outcome outcome = sudoku_next_record(f->splitter, record);
        if (outcome != SUDOKU_OK || f->follower_count == 0 || (*record)->count == 0)
            return outcome;
        bool has_lost = false, has_grids = false;
        f->fields.count = 0;
        f->parts = NULL;
        for (int i = 0; i < (*record)->count; i++) {
            const sudoku_field *field = &(*record)->fields[i];
            const bool stays = join_field(f, field);
            has_lost |= !stays;
            has_grids |= stays && field->is_grid;
        }
        if (f->outcome != SUDOKU_OK || has_grids || !has_lost) {
            f->joined = **record;
            f->joined.fields = f->fields.items;
            f->joined.next_part = f->parts;
            f->joined.count = (int)f->fields.count;
            *record = &f->joined;
            return f->outcome;
        }
    }
}

static bool rearrange(sudoku_source *source, sudoku_survey *survey) {
    file_source *f = (file_source *)source;
    following found[MOST_FOLLOWERS];
    const int count = sudoku_find_followers(survey, found);
    if (count == 0)
        return false;
    f->followers = sudoku_borrow(survey->solver->lend, (size_t)count * sizeof *f->followers);
    for (int i = 0; i < count && f->followers; i++) {
        column_at(&source->columns, found[i].leader)->is_mixed |= found[i].kind == WHERE_ALIKE;
        if (found[i].kind != IN_STEP)
            found[i].column = sudoku_add_column(
                &source->columns, ~column_at(&source->columns, found[i].leader)->key,
                string_from(""), NAMES_A_BOARD, survey->solver->lend);
        if (found[i].column != SUDOKU_NO_COLUMN)
            f->followers[f->follower_count++] = (follower){.plan = found[i]};
    }
    if (f->follower_count < count)
        survey->outcome = SUDOKU_FAILED;
    return survey->outcome == SUDOKU_OK;
}

/* ---- Files ---- */

static double share_of_file(const sudoku_source *source) {
    const file_source *f = (const file_source *)source;
    return f->file.size > 0 ? (double)sudoku_splitter_position(f->splitter) / (double)f->file.size
                            : -1;
}

static int64_t skip_repeats(sudoku_source *source, int64_t most) {
    const file_source *f = (const file_source *)source;
    return f->follower_count > 0 ? 0 : sudoku_skip_repeats(f->splitter, most);
}

static sudoku_string own_name_of(const char *path) {
    for (const char *at = path; *at; at++)
        path = *at == '/' || *at == '\\' ? at + 1 : path;
    return (sudoku_string){path, strcspn(path, ".")};
}

static void close_file(sudoku_source *source) {
    file_source *f = (file_source *)source;
    sudoku_lender *lend = source->settings->solver.lend;
    sudoku_close_source(source);
    sudoku_give_back(lend, f->opening);
    sudoku_give_back(lend, f->followers);
    sudoku_give_back(lend, f->fields.items);
    sudoku_give_back(lend, f);
}

/* Such a label outranks what the user has said of values without one. */
static bool heed_rules_in_label(file_source *f) {
    char buffer[OPENING_OF_A_FILE];
    const sudoku_string start = sudoku_opening_of(&f->file, buffer);
    if (!start.bytes || !sudoku_find_word(clipped(span_in(start), 16), SUDOKU_LABEL_START))
        return start.bytes != NULL;
    const size_t size =
        f->file.size < SUDOKU_MAX_GRID_BYTES ? (size_t)f->file.size : SUDOKU_MAX_GRID_BYTES;
    f->settings = *f->source.settings;
    if (!f->file.bytes && !((f->opening = sudoku_borrow(f->settings.solver.lend, size)) &&
                            f->file.read(f->file.context, 0, f->opening, size)))
        return false;
    const sudoku_string opening = {f->file.bytes ? f->file.bytes : f->opening, size};
    f->source.opens_with_rules =
        sudoku_find_label(opening.bytes, size, &f->label) && f->label.rules;
    if (f->source.opens_with_rules) {
        f->settings.label = &f->label;
        f->settings.rules = sudoku_rules_in_label(opening);
        f->source.settings = &f->settings;
    }
    return true;
}

sudoku_source *sudoku_open_file(const sudoku_file *file, const char *name,
                                const sudoku_settings *settings) {
    static const sudoku_source_kind files = {.begin = begin_file,
                                             .next = next_in_file,
                                             .end = end_file,
                                             .close = close_file,
                                             .rearrange = rearrange,
                                             .share = share_of_file,
                                             .skip_repeats = skip_repeats};
    file_source *f = sudoku_borrow(settings->solver.lend, sizeof *f);
    if (!f)
        return NULL;
    *f = (file_source){.source = {.kind = &files,
                                  .settings = settings,
                                  .name = name,
                                  .own_name = own_name_of(name)},
                       .file = *file};
    f->source.columns.reply_stem = sudoku_stem_of(string_from(settings->answer));
    if (heed_rules_in_label(f))
        return &f->source;
    close_file(&f->source);
    return NULL;
}

const sudoku_file *sudoku_file_of(const sudoku_source *source) {
    return &((const file_source *)source)->file;
}

sudoku_string sudoku_opening_of(const sudoku_file *file, char buffer[OPENING_OF_A_FILE]) {
    const size_t size = file->size < OPENING_OF_A_FILE ? (size_t)file->size : OPENING_OF_A_FILE;
    if (file->bytes)
        return (sudoku_string){file->bytes, size};
    return file->read(file->context, 0, buffer, size) ? (sudoku_string){buffer, size}
                                                      : (sudoku_string){0};
}

bool sudoku_blame_file(const sudoku_source *source, sudoku_reading *reading) {
    const sudoku_file *file = sudoku_file_of(source);
    sudoku_lender *lend = source->settings->solver.lend;
    char buffer[OPENING_OF_A_FILE];
    const sudoku_string opening = sudoku_opening_of(file, buffer);
    if (!opening.bytes ||
        !sudoku_read_as(source->settings->label, opening.bytes, opening.size, lend, reading))
        return false;
    if (sudoku_binary_kind_of(opening)) {
        sudoku_blame_kind_of_file(opening, &reading->fault);
        return true;
    }
    const bool is_whole = file->size == (int64_t)opening.size;
    sudoku_reading likeliest;
    if (!source->settings->label && reading->fault.kind == SUDOKU_FAULT_CELL_COUNT) {
        if (!sudoku_detect(opening, lend, &(sudoku_label){0}, &likeliest))
            return false;
        *reading = likeliest.fault.kind == SUDOKU_FAULT_CELL_COUNT ? likeliest : *reading;
    }
    if (!reading->fault.kind || (!is_whole && reading->fault.kind == SUDOKU_FAULT_CUT_OFF))
        reading->fault = (sudoku_fault){.kind = SUDOKU_FAULT_NO_GRID, .found = -1};
    return sudoku_advise(opening, lend, &reading->fault);
}

/* Walks a source, and keeps a sample of each column.
 *
 * Every record is seen, but few are read. Values are classed by their length. Of each class the
 * first 64 are read, then every second for as many again, then every fourth, and so on; and each
 * stands for those that were passed over. So grids that start late, or a few of another size, are
 * not missed. Where a column has shown much prose and no grid, all further prose is one class. */
#include "core/columns/survey.h"

#include "core/read/census.h"

enum {
    READ_IN_FULL = 64,
    /* Grids are kept for comparing: the first of each column, and more while there is room. */
    FEWEST_KEPT = 16,
    MOST_KEPT = 400,
    MOST_KEPT_IN_ALL = 16384,
    MOST_ROUNDS = 4, /* each finds the columns of a file that first held grids late in the last */
    RECORDS_PER_POLL = 128,
    RECORDS_PER_PROGRESS = 16 * RECORDS_PER_POLL,
};

sudoku_outcome sudoku_next_of(sudoku_source *source, sudoku_pass pass, int64_t number,
                              sudoku_record **record) {
    const sudoku_settings *settings = source->settings;
    if (number % RECORDS_PER_POLL == 0 && sudoku_should_stop(settings->solver.stop))
        return SUDOKU_STOPPED;
    /* Large grids are so slow that each row is worth telling. */
    if (settings->on_progress && (number % RECORDS_PER_PROGRESS == 0 ||
                                  (pass == SUDOKU_JUDGING && source->collection_count > 0 &&
                                   source->collections->formats->label.shape.side > 9))) {
        double share = source->kind->share ? source->kind->share(source) : -1;
        if (pass != SUDOKU_SURVEYING && source->records > 0)
            share = (double)number / (double)source->records;
        settings->on_progress(settings->context, pass, source->name, number, share);
    }
    return source->kind->next(source, record);
}

/* ---- Values ---- */

static void note_label(surveyed_column *column, const sudoku_value *value) {
    enum { LONGEST_LABEL = 64 };
    const bool is_text = value->type == SUDOKU_HOLDS_TEXT;
    const uint64_t label =
        is_text ? hash_bytes(0, (const uint8_t *)value->text.bytes, value->text.size)
                : hash_bytes(1, (const uint8_t *)&value->number, sizeof value->number);
    column->labelled_rows++;
    column->has_words |= is_text && !is_numeral((uint8_t)value->text.bytes[0]);
    int known = 0;
    while (known < column->label_count && column->labels[known] != label)
        known++;
    if (known == MOST_LABELS || (is_text && value->text.size > LONGEST_LABEL))
        column->label_count = MOST_LABELS + 1;
    else if (known == column->label_count)
        column->labels[column->label_count++] = label;
}

static void note_number(surveyed_column *column, const sudoku_value *value) {
    double number = value->type == SUDOKU_HOLDS_NUMBER ? value->number : -1;
    if (value->type == SUDOKU_HOLDS_TEXT && value->text.size <= 2) {
        span rest = span_in(value->text);
        number = (double)sudoku_take_number(&rest);
        number = is_empty(rest) ? number : spells(rest, ".") ? 0 : -1;
    }
    column->has_other_values =
        !(number >= 0 && number <= (double)SUDOKU_CELLS && number == (int)number);
    if (column->has_other_values)
        return;
    column->numbers[(int)number / 64] |= 1ULL << (int)number % 64;
    column->number_count++;
    column->sum += (int)number;
}

static bool may_have_labels(const surveyed_column *column, unsigned meanings) {
    return (meanings & (NAMES_A_DIFFICULTY | NAMES_A_LEVEL)) && column->label_count <= MOST_LABELS;
}

static uint32_t *seen_like(surveyed_column *column, const sudoku_field *field) {
    const size_t size = field->value.type == SUDOKU_HOLDS_TEXT ? field->value.text.size : 0;
    return &column->seen_by_size[size % SIZE_CLASSES];
}

/* How many values this one stands for, or 0 if it is passed over. The draw depends on its position,
 * so that columns which run side by side are read together. */
static int64_t note_value(surveyed_column *column, const sudoku_field *field, unsigned meanings) {
    const int64_t position = column->seen++;
    column->items += field->items;
    if (field->has_grids || (meanings & NAMES_REPLIES) || sudoku_is_empty(&field->value))
        return 0;
    if (may_have_labels(column, meanings))
        note_label(column, &field->value);
    if (!column->has_other_values)
        note_number(column, &field->value);
    if (column->fits_as_sums == MOST_TRIES_AS_SUMS) /* which would be tried as grids of any size */
        return 0;
    if (column->of_kind[PROSE] >= READ_IN_FULL && !column->is_joined &&
        field->value.type == SUDOKU_HOLDS_TEXT && sudoku_is_prose(field->value.text))
        return sudoku_weight_in_sample(column->more_prose++, FEWEST_KEPT, (uint64_t)position);
    return sudoku_weight_in_sample((*seen_like(column, field))++, READ_IN_FULL, (uint64_t)position);
}

static bool has_room(const sudoku_survey *survey, const surveyed_column *column) {
    return column->samples.count <
           (survey->sample_count < MOST_KEPT_IN_ALL ? MOST_KEPT : FEWEST_KEPT);
}

static bool keep_sample(sudoku_survey *survey, surveyed_column *column, const sudoku_grid *grid,
                        sudoku_string text) {
    sample *kept = add_to_list(&column->samples, sizeof *kept, survey->solver->lend);
    if (!kept)
        return false;
    *kept = (sample){survey->source->records, column->seen - 1,
                     hash_bytes(0, (const uint8_t *)text.bytes, text.size), grid->shape,
                     survey->pool.length};
    survey->sample_count++;
    sudoku_put_bytes(&survey->pool, grid->cells, (size_t)cells_in(grid->shape));
    return !survey->pool.failed;
}

/* Says whether the grid was kept. One without weight is read just for that. */
static bool read_value(sudoku_survey *survey, const sudoku_field *field, int64_t weight) {
    surveyed_column *column = surveyed(survey, field->column);
    const sudoku_value value = value_of(field, &survey->copy);
    witness seen;
    sudoku_settings settings = *survey->source->settings;
    const sudoku_label jigsaw = {.shape = {survey->jigsaw_side, 1, survey->jigsaw_side, NULL}};
    settings.label = survey->jigsaw_side ? &jigsaw : settings.label;
    bool has_memory = !survey->copy.failed && sudoku_weigh_value(&value, &settings, &seen);
    if (has_memory && weight > 0 && seen.kind >= PART_OF_A_GRID && !survey->jigsaw_side)
        has_memory = sudoku_cast_vote(&column->votes, &seen, weight, survey->solver->lend);
    const bool is_kept = has_memory && seen.is_read && (weight == 0 || has_room(survey, column));
    if (!has_memory || (is_kept && !keep_sample(survey, column, &seen.reading.grid, value.text))) {
        survey->outcome = SUDOKU_FAILED;
        return false;
    }
    column->values += weight;
    column->of_kind[seen.kind] += weight;
    column->long_values +=
        value.text.size >= FEWEST_CELLS && seen.kind != UNIT_INDEX &&
                (seen.kind != PROSE || field->form == SUDOKU_NODE) &&
                contains(clipped(span_in(value.text), SUDOKU_MAX_GRID_BYTES), DIGIT)
            ? weight
            : 0;
    column->read += seen.is_read ? weight : 0;
    column->full += seen.is_read && is_filled(&seen.reading.grid) ? weight : 0;
    column->has_a_large_grid |= seen.kind == WHOLE_GRID && seen.reading.grid.shape.side >= 9;
    column->is_joined |= seen.kind >= REGION_MAP;
    survey->cage_map = seen.kind == CAGE_MAP ? field : survey->cage_map;
    if (sudoku_should_stop(survey->solver->stop))
        survey->outcome = SUDOKU_STOPPED;
    return is_kept;
}

/* ---- Records ---- */

int sudoku_group_of(const sudoku_survey *survey, int column) {
    while (surveyed(survey, column)->group != column) {
        surveyed_column *its = surveyed(survey, column);
        column = its->group = surveyed(survey, its->group)->group;
    }
    return column;
}

static void join_group(sudoku_survey *survey, int column, int *group) {
    const int own = sudoku_group_of(survey, column);
    const int first = *group == SUDOKU_NO_COLUMN || own < *group ? own : *group;
    if (*group != SUDOKU_NO_COLUMN)
        surveyed(survey, *group)->group = first;
    *group = surveyed(survey, own)->group = first;
}

static bool add_new_columns(sudoku_survey *survey) {
    while (survey->columns.count < survey->source->columns.list.count) {
        const int index = (int)survey->columns.count;
        surveyed_column *added = add_to_list(&survey->columns, sizeof *added, survey->solver->lend);
        if (!added)
            return false;
        sudoku_heed_user(survey->source, column_at(&survey->source->columns, index));
        const unsigned meanings = meanings_of(survey, index);
        *added =
            (surveyed_column){.group = index, .is_joined = meanings & (NAMES_A_GRID | NAMES_RULES)};
    }
    return true;
}

/* A grid that is kept is of use only with those beside it. */
static void keep_the_rest(sudoku_survey *survey, const sudoku_record *record) {
    for (int i = 0; i < record->count && survey->outcome == SUDOKU_OK; i++) {
        const sudoku_field *field = &record->fields[i];
        const sudoku_list *kept =
            field->column == SUDOKU_NO_COLUMN ? NULL : &surveyed(survey, field->column)->samples;
        if (kept && kept->count > 0 && kept->count < 2 * MOST_KEPT &&
            !sudoku_is_empty(&field->value) &&
            ((sample *)kept->items)[kept->count - 1].record < survey->source->records &&
            survey->sample_count < 2 * MOST_KEPT_IN_ALL)
            read_value(survey, field, 0);
    }
}

static void survey_record(sudoku_survey *survey, const sudoku_record *record) {
    sudoku_source *source = survey->source;
    int group = SUDOKU_NO_COLUMN;
    bool has_kept = false;
    survey->jigsaw_side = 0;
    survey->cage_map = NULL;
    for (int i = 0; i < record->count && survey->seeks_rules; i++) {
        const int side = record->fields[i].column == SUDOKU_NO_COLUMN
                             ? 0
                             : sudoku_note_rules(survey, &record->fields[i]);
        survey->jigsaw_side = side ? side : survey->jigsaw_side;
    }
    for (int i = 0; i < record->count && survey->outcome == SUDOKU_OK; i++) {
        const sudoku_field *field = &record->fields[i];
        if (field->column == SUDOKU_NO_COLUMN)
            continue;
        surveyed_column *column = surveyed(survey, field->column);
        const int64_t weight = note_value(column, field, meanings_of(survey, field->column));
        has_kept |= weight > 0 && read_value(survey, field, weight);
        column->is_listed |= record->is_listed;
        column->is_nested |= field->depth > 0;
        if ((field->is_grid || column->is_joined) && column->group != group)
            join_group(survey, field->column, &group);
    }
    if (survey->cage_map && survey->seeks_rules)
        sudoku_seek_sums(survey, record, survey->cage_map);
    if (has_kept)
        keep_the_rest(survey, record);
    source->has_faults |= record->fault.kind != SUDOKU_FAULT_NONE;
    if (group != SUDOKU_NO_COLUMN && is_file(source)) {
        source->shares_lines |= record->line == survey->last_line;
        survey->last_line = record->line;
    }
    source->records++;
}

/* Records that repeat this one are only counted, up to the next that the sample would draw. */
static void count_repeats(sudoku_survey *survey, const sudoku_record *record) {
    sudoku_source *source = survey->source;
    int64_t most = RECORDS_PER_POLL - 1 - (source->records - 1) % RECORDS_PER_POLL;
    for (const sudoku_field *field = record->fields; field < record->fields + record->count;
         field++) {
        surveyed_column *column = field->column < 0 ? NULL : surveyed(survey, field->column);
        if (!column || may_have_labels(column, meanings_of(survey, field->column)) ||
            (meanings_of(survey, field->column) & NAMES_A_VARIANT))
            return;
        const uint64_t seen = *seen_like(column, field);
        int64_t undrawn = 0;
        while (undrawn < most && !sudoku_weight_in_sample(seen + (uint64_t)undrawn, READ_IN_FULL,
                                                          (uint64_t)(column->seen + undrawn)))
            undrawn++;
        most = undrawn;
    }
    const int64_t repeats = source->kind->skip_repeats(source, most);
    for (const sudoku_field *field = record->fields; field < record->fields + record->count;
         field++) {
        surveyed_column *column = surveyed(survey, field->column);
        column->seen += repeats;
        column->items += repeats * field->items;
        *seen_like(column, field) += (uint32_t)repeats;
    }
    source->records += repeats;
}

/* ---- Sources ---- */

static void forget_columns(sudoku_survey *survey) {
    for (int i = 0; i < (int)survey->columns.count; i++) {
        sudoku_give_back(survey->solver->lend, surveyed(survey, i)->votes.items);
        sudoku_give_back(survey->solver->lend, surveyed(survey, i)->samples.items);
    }
    survey->columns.count = survey->pool.length = 0;
    survey->sample_count = survey->last_line = 0;
}

static void survey_records(sudoku_survey *survey) {
    sudoku_source *source = survey->source;
    forget_columns(survey);
    source->records = 0;
    source->columns.has_learned = source->has_faults = source->shares_lines = false;
    sudoku_outcome outcome = source->kind->begin(source, SUDOKU_SURVEYING);
    sudoku_record *record;
    while (outcome == SUDOKU_OK &&
           (outcome = sudoku_next_of(source, SUDOKU_SURVEYING, source->records, &record)) ==
               SUDOKU_OK) {
        if (add_new_columns(survey))
            survey_record(survey, record);
        else
            survey->outcome = SUDOKU_FAILED;
        if (record->may_repeat && survey->outcome == SUDOKU_OK)
            count_repeats(survey, record);
        outcome = survey->outcome;
    }
    source->kind->end(source);
    if (has_given_up(outcome) || !add_new_columns(survey))
        survey->outcome = has_given_up(outcome) ? outcome : SUDOKU_FAILED;
    else if (!source->cause)
        sudoku_choose_columns(survey);
}

sudoku_outcome sudoku_survey_source(sudoku_source *source) {
    sudoku_survey survey = {source, &source->settings->solver, .outcome = SUDOKU_OK};
    open_text(&survey.pool, survey.solver->lend);
    open_text(&survey.copy, survey.solver->lend);
    open_text(&survey.map, survey.solver->lend);
    survey.seeks_rules = sudoku_seeks_rules(source);
    source->level_column = source->origin_column = SUDOKU_NO_COLUMN;
    int rounds = 0;
    do
        survey_records(&survey);
    while (survey.outcome == SUDOKU_OK && source->columns.has_learned && ++rounds < MOST_ROUNDS);
    if (survey.outcome == SUDOKU_OK && is_file(source) && source->kind->rearrange(source, &survey))
        survey_records(&survey);
    if (survey.outcome == SUDOKU_OK && !source->cause && !sudoku_make_tables(&survey))
        survey.outcome = SUDOKU_FAILED;
    forget_columns(&survey);
    sudoku_give_back(survey.solver->lend, survey.columns.items);
    close_text(&survey.pool);
    close_text(&survey.copy);
    close_text(&survey.map);
    sudoku_give_back(survey.solver->lend, survey.rules);
    return survey.copy.failed || survey.map.failed ? SUDOKU_FAILED : survey.outcome;
}

void sudoku_close_source(sudoku_source *source) {
    sudoku_lender *lend = source->settings->solver.lend;
    sudoku_give_back(lend, source->tables);
    sudoku_give_back(lend, source->collections);
    sudoku_give_back(lend, source->seats);
    sudoku_close_columns(&source->columns, lend);
}

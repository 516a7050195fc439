/* The report's page. Whatever is added is written at once, into the text of its section, so no
 * finding has to be kept; at the end the sections are joined behind the verdict and the counts. */
#include "core/write/html.h"

typedef struct {
    int64_t count;
    sudoku_text cards;
} section;

struct sudoku_report {
    sudoku_solver solver;
    int64_t limit;
    int64_t columns, values;
    bool lacks_a_card;
    sudoku_text collections, notes, levels;
    section sections[SUDOKU_FINDING_KINDS];
};

enum { FIRST_KIND = SUDOKU_NO_FINDING + 1 };

static const struct {
    const char *anchor, *title, *meaning;
} kinds[SUDOKU_FINDING_KINDS] = {
    [SUDOKU_FOUND_MALFORMED] = {"malformed", "Malformed", "The value cannot be read as a grid."},
    [SUDOKU_FOUND_CONFLICT] = {"conflict", "Conflict",
                               "A digit appears twice in a row, a column or a square."},
    [SUDOKU_FOUND_UNSOLVABLE] = {"unsolvable", "Unsolvable",
                                 "No digit is repeated, yet the puzzle cannot be finished."},
    [SUDOKU_FOUND_MULTIPLE] = {"multiple", "Multiple solutions",
                               "A player has to guess, and a right answer may be marked wrong."},
    [SUDOKU_FOUND_MISSING] = {"missing", "Missing", "There is nothing where a puzzle should be."},
    [SUDOKU_FOUND_WRONG_SOLUTION] = {"wrong-solution", "Wrong solution",
                                     "The stored solution does not solve its puzzle."},
    [SUDOKU_FOUND_UNREADABLE] = {"unreadable", "Unreadable",
                                 "A table could not be read, so it may hide other faults."},
    [SUDOKU_FOUND_NOTHING] = {"nothing-found", "Nothing found",
                              "No column holds grids, so nothing was checked."},
    [SUDOKU_FOUND_DUPLICATE] = {"duplicate", "Duplicate",
                                "An earlier puzzle is the same, perhaps turned, reordered or with "
                                "its digits renamed."},
    [SUDOKU_FOUND_ALREADY_SOLVED] = {"already-solved", "Already solved",
                                     "A full grid among puzzles leaves a player nothing to do."},
    [SUDOKU_FOUND_ALTERED] = {"altered", "Altered",
                              "A saved game no longer has all the clues of its puzzle."},
    [SUDOKU_FOUND_LEVEL_ORDER] = {"level-order", "Level order",
                                  "A level is no harder than the one before it."},
};

/* ---- Gathering ---- */

sudoku_report *sudoku_open_report(const sudoku_solver *solver, int64_t limit) {
    sudoku_report *report = sudoku_borrow(solver->lend, sizeof *report);
    if (!report)
        return NULL;
    *report = (sudoku_report){.solver = *solver, .limit = limit};
    open_text(&report->collections, solver->lend);
    open_text(&report->notes, solver->lend);
    open_text(&report->levels, solver->lend);
    for (int kind = FIRST_KIND; kind < SUDOKU_FINDING_KINDS; kind++)
        open_text(&report->sections[kind].cards, solver->lend);
    return report;
}

void sudoku_close_report(sudoku_report *report) {
    if (!report)
        return;
    close_text(&report->collections);
    close_text(&report->notes);
    close_text(&report->levels);
    for (int kind = FIRST_KIND; kind < SUDOKU_FINDING_KINDS; kind++)
        close_text(&report->sections[kind].cards);
    sudoku_give_back(report->solver.lend, report);
}

static void put_format(sudoku_text *text, const sudoku_label *label) {
    const sudoku_shape shape = label->shape;
    sudoku_put_html(text, "<div>%d&times;%d", shape.side, shape.side);
    if (shape.height != sudoku_usual_height(shape.side))
        sudoku_put_html(text, "<small>%d&times;%d squares</small>", shape.height, shape.width);
    if (label->symbols[0])
        sudoku_put_html(text, "<small class='symbols'>%u</small>", string_from(label->symbols));
    sudoku_put(text, "</div>");
}

static bool is_listed_earlier(const sudoku_collection *collection, int index) {
    const sudoku_label *label = &collection->formats[index].label;
    for (int i = 0; i < index; i++) {
        const sudoku_label *earlier = &collection->formats[i].label;
        if (is_same_shape(label->shape, earlier->shape) &&
            strcmp(label->symbols, earlier->symbols) == 0)
            return true;
    }
    return false;
}

void sudoku_report_collection(sudoku_report *report, const sudoku_place *place,
                              const sudoku_collection *collection, int64_t rows) {
    static const char *const contents[] = {[SUDOKU_PUZZLE] = "puzzles",
                                           [SUDOKU_SOLUTION] = "solutions",
                                           [SUDOKU_PROGRESS] = "saved games or answers"};
    sudoku_text *text = &report->collections;
    sudoku_put_html(text, "<tr><th>%u<td>%u<td class='word'>%s<td class='word'>", place->table,
                    place->column, contents[collection->role]);
    for (int i = 0; i < collection->format_count; i++) {
        if (!is_listed_earlier(collection, i))
            put_format(text, &collection->formats[i].label);
    }
    sudoku_put_html(text, "<td class='number'>%n\n", rows);
    report->columns++;
    report->values += rows;
}

void sudoku_report_note(sudoku_report *report, sudoku_string table, const char *note) {
    sudoku_put_html(&report->notes, "<p class='more'><b><bdi>%u</bdi>:</b> %s</p>\n", table, note);
}

sudoku_progress sudoku_report_finding(sudoku_report *report, const sudoku_finding *finding) {
    section *its = &report->sections[finding->kind];
    if (its->count++ >= report->limit)
        return SUDOKU_ROW;
    const sudoku_progress progress = sudoku_put_card(&its->cards, &report->solver, finding);
    report->lacks_a_card |= progress != SUDOKU_ROW;
    return progress;
}

void sudoku_report_levels(sudoku_report *report, const sudoku_place *place,
                          const sudoku_levels *levels) {
    sudoku_put_level_chart(&report->levels, place, levels);
}

/* ---- Writing ---- */

static void put_part(sudoku_text *text, const sudoku_text *part) {
    sudoku_put_bytes(text, part->bytes, part->length);
    text->failed |= part->failed;
}

static int64_t count_findings(const sudoku_report *report, bool are_errors) {
    int64_t count = 0;
    for (int kind = FIRST_KIND; kind < SUDOKU_FINDING_KINDS; kind++) {
        if (is_error((sudoku_finding_kind)kind) == are_errors)
            count += report->sections[kind].count;
    }
    return count;
}

static void put_verdict(sudoku_text *text, const sudoku_report *report) {
    const int64_t errors = count_findings(report, true), warnings = count_findings(report, false);
    sudoku_put_html(text, "<p class='verdict %s'><strong>",
                    errors     ? "error"
                    : warnings ? "warning"
                               : "clean");
    if (report->columns == 0)
        sudoku_put(text, "Nothing could be checked");
    else if (errors && warnings)
        sudoku_put_html(text, "%c and %c", errors, "error", warnings, "warning");
    else if (errors)
        sudoku_put_html(text, "%c", errors, "error");
    else if (warnings)
        sudoku_put_html(text, "No errors, but %c", warnings, "warning");
    else
        sudoku_put(text, "All is well");
    sudoku_put(text, "</strong>");
    if (report->columns > 0)
        sudoku_put_html(text, "Checked %c in %c.", report->values, "value", report->columns,
                        "column");
    else
        sudoku_put(text, "No grids were found.");
    if (errors && report->columns > 0)
        sudoku_put(text, " An error has to be put right.");
    if (warnings)
        sudoku_put(text, " A warning is worth a look, but may be intended.");
    sudoku_put(text, errors || warnings ? "</p>\n" : " There are no errors and no warnings.</p>\n");
}

static void put_collections(sudoku_text *text, const sudoku_report *report) {
    if (report->columns == 0)
        return;
    sudoku_put(
        text,
        "<section><h2>What was checked</h2><table class='checked'><thead><tr><th>Table<th>Column"
        "<th>Holds<th>Size<th class='number'>Rows<tbody>\n");
    put_part(text, &report->collections);
    sudoku_put(text, "</table>");
    put_part(text, &report->notes);
    sudoku_put(text, "</section>\n");
}

static void put_counts(sudoku_text *text, const sudoku_report *report) {
    if (count_findings(report, true) + count_findings(report, false) == 0)
        return;
    sudoku_put(text, "<section><h2>What is wrong</h2><table class='counts'>\n");
    for (int kind = FIRST_KIND; kind < SUDOKU_FINDING_KINDS; kind++) {
        const char *severity = sudoku_severity_name((sudoku_finding_kind)kind);
        if (report->sections[kind].count > 0)
            sudoku_put_html(text,
                            "<tr class='%s'><td class='number'>%n<th><a href='#%s'>%s</a> "
                            "<span class='badge'>%s</span><small>%s</small>\n",
                            severity, report->sections[kind].count, kinds[kind].anchor,
                            kinds[kind].title, severity, kinds[kind].meaning);
    }
    sudoku_put(text, "</table><small class='more'>Cells are named by their place: r4c7 is in row 4 "
                     "and column 7.</small></section>\n");
}

static void put_levels(sudoku_text *text, const sudoku_report *report) {
    if (report->levels.length == 0)
        return;
    sudoku_put_html(
        text,
        "<section><h2>How hard each level is</h2><p>Up to %d puzzles of each level were "
        "rated, from 1 (easiest) to 9.5. The dot is the median, the bar covers the "
        "middle half, and the line covers them all.</p>\n",
        SUDOKU_RATED_PER_LEVEL);
    put_part(text, &report->levels);
    sudoku_put(text, "</section>\n");
}

static void put_findings(sudoku_text *text, const sudoku_report *report, sudoku_finding_kind kind) {
    const section *its = &report->sections[kind];
    const char *severity = sudoku_severity_name(kind);
    sudoku_put_html(text,
                    "<section class='findings %s' id='%s'><h2>%s <span class='badge'>%c</span></h2>"
                    "<p>%s</p><div class='cards'>\n",
                    severity, kinds[kind].anchor, kinds[kind].title, its->count, severity,
                    kinds[kind].meaning);
    put_part(text, &its->cards);
    sudoku_put(text, "</div>");
    if (its->count > report->limit)
        sudoku_put_html(text, "<p class='more'>Not shown: %n of %n.</p>",
                        its->count - report->limit, its->count);
    sudoku_put(text, "</section>\n");
}

void sudoku_write_report(sudoku_text *text, const sudoku_report *report, sudoku_string name) {
    sudoku_put_html(text,
                    "<!doctype html>\n<html lang='en'><meta charset='utf-8'>\n"
                    "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                    "<title>Sudoku audit: %u</title>\n",
                    name);
    sudoku_put_style_sheet(text);
    sudoku_put_html(text, "<h1><small>Sudoku audit</small> %u</h1>\n", name);
    put_verdict(text, report);
    sudoku_put(text, "<div class='summary'>\n");
    put_collections(text, report);
    put_counts(text, report);
    put_levels(text, report);
    sudoku_put(text, "</div>\n");
    for (int kind = FIRST_KIND; kind < SUDOKU_FINDING_KINDS; kind++) {
        if (report->sections[kind].count > 0)
            put_findings(text, report, (sudoku_finding_kind)kind);
    }
    sudoku_put(text, "</html>\n");
    text->failed |= report->lacks_a_card;
}

/* The report's page. Whatever is added is written at once, into the text of its section, so no
 * finding has to be kept; at the end the sections are joined behind the verdict and the counts. */
#include "core/write/html.h"

typedef struct {
    int64_t count, shown;
    sudoku_text cards;
} section;

struct sudoku_report {
    sudoku_lender *lend;
    int64_t limit;
    int64_t columns, values;
    bool lacks_a_card;
    sudoku_text subject, collections, notes, cautions, levels;
    section sections[SUDOKU_FINDING_KINDS];
    section shared; /* duplicates between tables, which come before the others */
    sudoku_overlaps overlaps;
};

enum { FIRST_KIND = SUDOKU_NO_FINDING + 1 };

/* ---- Gathering ---- */

sudoku_report *sudoku_open_report(sudoku_lender *lend, int64_t limit) {
    sudoku_report *report = sudoku_borrow(lend, sizeof *report);
    if (!report)
        return NULL;
    *report = (sudoku_report){.lend = lend, .limit = limit};
    open_text(&report->subject, lend);
    open_text(&report->collections, lend);
    open_text(&report->notes, lend);
    open_text(&report->cautions, lend);
    open_text(&report->levels, lend);
    open_text(&report->shared.cards, lend);
    open_text(&report->overlaps.names, lend);
    for (int kind = FIRST_KIND; kind < SUDOKU_FINDING_KINDS; kind++)
        open_text(&report->sections[kind].cards, lend);
    return report;
}

void sudoku_close_report(sudoku_report *report) {
    if (!report)
        return;
    close_text(&report->subject);
    close_text(&report->collections);
    close_text(&report->notes);
    close_text(&report->cautions);
    close_text(&report->levels);
    close_text(&report->shared.cards);
    close_text(&report->overlaps.names);
    for (int kind = FIRST_KIND; kind < SUDOKU_FINDING_KINDS; kind++)
        close_text(&report->sections[kind].cards);
    sudoku_give_back(report->lend, report);
}

static void put_format(sudoku_text *text, const sudoku_tally *tally) {
    const sudoku_label *label = &tally->label;
    const sudoku_shape shape = label->shape;
    sudoku_put_html(text, "<div>%i&times;%i", shape.side, shape.side);
    if (shape.height != sudoku_usual_height(shape.side) && !is_jigsaw(shape))
        sudoku_put_html(text, "<small>%i&times;%i squares</small>", shape.height, shape.width);
    if (label->symbols[0])
        sudoku_put_html(text, "<small class='symbols'>%t</small>", string_from(label->symbols));
    EACH_BIT(rule, tally->rules) {
        sudoku_put_html(text, "<small>%s</small>", sudoku_rule_table[rule].name);
    }
    sudoku_put(text, "</div>");
}

static void add_collection(sudoku_report *report, const sudoku_source *source,
                           const sudoku_collection *collection) {
    static const char *const contents[] = {[SUDOKU_PUZZLE] = "puzzles",
                                           [SUDOKU_SOLUTION] = "solutions",
                                           [SUDOKU_PROGRESS] = "saved games or answers"};
    sudoku_text *text = &report->collections;
    sudoku_put_html(text, "<tr><th>%t<td>%t<td class='word'>%s", string_from(source->name),
                    string_from(collection->name), contents[collection->role]);
    if (collection->answers > 0)
        sudoku_put_html(text, "<small>%g of %g right</small>", collection->right_answers,
                        collection->answers);
    sudoku_put(text, "<td class='word'>");
    int64_t rows = 0;
    for (int i = 0; i < collection->tally_count; i++) {
        rows += collection->tallies[i].rows;
        if (collection->tallies[i].rows > 0)
            put_format(text, &collection->tallies[i]);
    }
    sudoku_put_html(text, "<td class='number'>%g\n", rows);
    report->columns++;
    report->values += rows;
}

static void begin_note(sudoku_report *report, const char *name) {
    sudoku_put_html(&report->notes, "<p class='more'><b><bdi>%t</bdi>:</b> ", string_from(name));
}

static void add_source(sudoku_report *report, const sudoku_source *source,
                       sudoku_audience audience) {
    bool is_mostly_wrong = false;
    for (int t = 0; t < source->table_count && !source->cause; t++) {
        const sudoku_table *table = &source->tables[t];
        for (int i = 0; i < table->count && !table->obstacle; i++)
            add_collection(report, source, &table->collections[i]);
        is_mostly_wrong |= table->is_mostly_wrong;
    }
    if (is_mostly_wrong) {
        begin_note(report, source->name);
        sudoku_write_why_no_fixes(&report->notes, audience);
        sudoku_put(&report->notes, "</p>\n");
    }
    if (levels_held_by(source))
        sudoku_put_level_chart(&report->levels, source);
}

/* Without its folder, which is of no use to a reader and may be private. */
static const char *file_name_of(const char *path) {
    for (const char *at = path; at && *at; at++)
        path = *at == '/' || *at == '\\' ? at + 1 : path;
    return path && *path ? path : "a database in memory";
}

void sudoku_report_sources(sudoku_report *report, const sudoku_audit *audit) {
    enum { MOST_NAMED = 3 };
    for (size_t i = 0; i < audit->sources.count; i++) {
        if (!is_reference(audit, source_at(audit, i)))
            add_source(report, source_at(audit, i), audit->audience);
    }
    int64_t named = 0;
    for (size_t i = 0; i < audit->inputs.count; i++) {
        const sudoku_input_facts *input = input_at(audit, (int)i);
        if (input->is_reference) {
            begin_note(report, file_name_of(input->path));
            sudoku_put_html(&report->notes, "Compared with its %q.</p>\n", input->puzzles,
                            "puzzle");
        } else if (!(input->may_be_empty && input->has_nothing) && named++ < MOST_NAMED) {
            sudoku_put(&report->subject, named > 1 ? ", " : "");
            sudoku_put(&report->subject, file_name_of(input->path));
        }
        if (input->note)
            sudoku_put_html(&report->cautions, "<br><b><bdi>%t</bdi>: %s</b>",
                            string_from(file_name_of(input->path)), input->note);
    }
    if (named > MOST_NAMED)
        PUT_NUMBERS(&report->subject, " and % more", named - MOST_NAMED);
}

sudoku_outcome sudoku_report_finding(sudoku_report *report, const sudoku_solver *solver,
                                     const sudoku_finding *finding) {
    section *its = &report->sections[finding->kind];
    const bool is_shared = sudoku_is_overlap(finding) && finding->kind == SUDOKU_FOUND_DUPLICATE;
    if (sudoku_is_overlap(finding))
        sudoku_count_overlap(&report->overlaps, finding);
    its->count++;
    its = is_shared ? &report->shared : its;
    if (its->shown >= report->limit)
        return SUDOKU_OK;
    its->shown++;
    const sudoku_outcome outcome = sudoku_put_card(&its->cards, solver, finding);
    report->lacks_a_card |= outcome != SUDOKU_OK;
    return outcome;
}

/* ---- Writing ---- */

static void put_part(sudoku_text *text, const sudoku_text *part) {
    sudoku_put_bytes(text, part->bytes, part->length);
    text->failed |= part->failed;
}

static int64_t count_findings(const sudoku_report *report, bool are_errors) {
    int64_t count = 0;
    for (int kind = FIRST_KIND; kind < SUDOKU_FINDING_KINDS; kind++) {
        if (is_error((unsigned)kind) == are_errors)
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
        sudoku_put_html(text, "%q and %q", errors, "error", warnings, "warning");
    else if (errors)
        sudoku_put_html(text, "%q", errors, "error");
    else if (warnings)
        sudoku_put_html(text, "No errors, but %q", warnings, "warning");
    else
        sudoku_put(text, "All is well");
    sudoku_put(text, "</strong>");
    if (report->columns > 0)
        sudoku_put_html(text, "Checked %q in %q.", report->values, "value", report->columns,
                        "column");
    else
        sudoku_put(text, "No grids were found.");
    if (errors && report->columns > 0)
        sudoku_put(text, " An error has to be put right.");
    if (warnings)
        sudoku_put(text, " A warning is worth a look, but may be intended.");
    sudoku_put(text, errors || warnings ? "" : " There are no errors and no warnings.");
    put_part(text, &report->cautions);
    sudoku_put(text, "</p>\n");
}

static void put_collections(sudoku_text *text, const sudoku_report *report) {
    if (report->columns == 0) {
        put_part(text, &report->notes);
        return;
    }
    sudoku_put(
        text,
        "<section><h2>What was checked</h2><table class='checked'><thead><tr><th>Table<th>Column"
        "<th>Holds<th>Size<th class='number'>Rows<tbody>\n");
    put_part(text, &report->collections);
    sudoku_put(text, "</table>");
    put_part(text, &report->notes);
    sudoku_put(text, "</section>\n");
}

/* Its name, with a dash for a space. */
static void put_anchor(sudoku_text *text, int kind) {
    for (const char *at = sudoku_finding_kinds[kind].name; *at; at++)
        put_byte(text, *at == ' ' ? '-' : *at);
}

static void put_overlaps(sudoku_text *text, const sudoku_overlaps *all) {
    sudoku_text line;
    open_text(&line, text->lend);
    for (int pair = 0; pair <= SUDOKU_MOST_OVERLAPS && all->puzzles[pair] > 0; pair++) {
        line.length = 0;
        sudoku_write_overlap(&line, all, pair);
        sudoku_put_html(text, "<p class='more'>%t.</p>\n", string_of_text(&line));
    }
    text->failed |= line.failed || all->names.failed;
    close_text(&line);
}

static void put_counts(sudoku_text *text, const sudoku_report *report) {
    if (count_findings(report, true) + count_findings(report, false) == 0)
        return;
    sudoku_put(text, "<section><h2>What is wrong</h2><table class='counts'>\n");
    for (int kind = FIRST_KIND; kind < SUDOKU_FINDING_KINDS; kind++) {
        const char *severity = sudoku_severity_name((sudoku_finding_kind)kind);
        if (report->sections[kind].count == 0)
            continue;
        sudoku_put_html(text, "<tr class='%s'><td class='number'>%g<th><a href='#", severity,
                        report->sections[kind].count);
        put_anchor(text, kind);
        sudoku_put_html(text, "'>%s</a> <span class='badge'>%s</span><small>%s</small>\n",
                        sudoku_finding_kinds[kind].title, severity,
                        sudoku_finding_kinds[kind].meaning);
    }
    sudoku_put(text, "</table>");
    put_overlaps(text, &report->overlaps);
    sudoku_put(text, "<small class='more'>Cells are named by their place: r4c7 is in row 4 "
                     "and column 7.</small></section>\n");
}

static void put_levels(sudoku_text *text, const sudoku_report *report) {
    if (report->levels.length == 0)
        return;
    sudoku_put_html(
        text,
        "<section><h2>How hard each level is</h2><p>Up to %i puzzles of each level were "
        "rated, from 1 (easiest) to 9.5. The dot is the median, the bar covers the "
        "middle half, and the line covers them all.</p>\n",
        SUDOKU_RATED_PER_LEVEL);
    put_part(text, &report->levels);
    sudoku_put(text, "</section>\n");
}

static void put_findings(sudoku_text *text, const sudoku_report *report, sudoku_finding_kind kind) {
    const section *its = &report->sections[kind];
    const char *severity = sudoku_severity_name(kind);
    sudoku_put_html(text, "<section class='findings %s' id='", severity);
    put_anchor(text, (int)kind);
    sudoku_put_html(
        text, "'><h2>%s <span class='badge'>%q</span></h2><p>%s</p><div class='cards'>\n",
        sudoku_finding_kinds[kind].title, its->count, severity, sudoku_finding_kinds[kind].meaning);
    const int64_t shown = its->shown + (kind == SUDOKU_FOUND_DUPLICATE ? report->shared.shown : 0);
    if (kind == SUDOKU_FOUND_DUPLICATE)
        put_part(text, &report->shared.cards);
    put_part(text, &its->cards);
    sudoku_put(text, "</div>");
    if (its->count > shown)
        sudoku_put_html(text, "<p class='more'>Not shown: %g of %g.</p>", its->count - shown,
                        its->count);
    sudoku_put(text, "</section>\n");
}

void sudoku_write_report(sudoku_text *text, const sudoku_report *report) {
    const sudoku_string name = string_of_text(&report->subject);
    sudoku_put_html(text,
                    "<!doctype html>\n<html lang='en'><meta charset='utf-8'>\n"
                    "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                    "<title>Sudoku audit: %t</title>\n",
                    name);
    sudoku_put_style_sheet(text);
    sudoku_put_html(text, "<h1><small>Sudoku audit</small> %t</h1>\n", name);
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
    text->failed |= report->lacks_a_card || report->subject.failed;
}

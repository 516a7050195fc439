/* A table of levels, in which each has a box plot of its ratings. */
#include "core/write/html.h"

/* Ratings are in tenths here, and the axis runs from the lowest there is to a whole number. */
enum { WHOLE = 10 };

/* 0 if there are no levels. */
static int end_of_axis(const sudoku_levels *levels) {
    int end = 0;
    for (int i = 0; i < levels->count; i++) {
        while (end <= levels->list[i]->highest)
            end += WHOLE;
    }
    return end;
}

static int percent_along(int rating, int end) {
    return 100 * (rating - SUDOKU_LOWEST_RATING) / (end - SUDOKU_LOWEST_RATING);
}

static void put_axis(sudoku_text *text, int end) {
    sudoku_put(text, "<svg class='plot' role='img' aria-label='Ratings'>");
    for (int rating = SUDOKU_LOWEST_RATING; rating <= end; rating += WHOLE)
        sudoku_put_html(text, "<text x='%i%%' y='15'>%i</text>", percent_along(rating, end),
                        rating / WHOLE);
    sudoku_put(text, "</svg>");
}

static void put_span(sudoku_text *text, const char *name, int from, int to, int end) {
    sudoku_put_html(text, "<line class='%s' x1='%i%%' x2='%i%%' y1='10' y2='10'/>", name,
                    percent_along(from, end), percent_along(to, end));
}

static void put_plot(sudoku_text *text, const sudoku_level_sample *level, int end) {
    const int lowest = level->lowest, highest = level->highest;
    sudoku_put_html(text, "<svg class='plot' role='img' aria-label='From %i.%i to %i.%i'>",
                    lowest / WHOLE, lowest % WHOLE, highest / WHOLE, highest % WHOLE);
    put_span(text, "all", lowest, highest, end);
    put_span(text, "half", level->lower_quartile, level->upper_quartile, end);
    sudoku_put_html(text, "<circle cx='%i%%' cy='10' r='5'/></svg>",
                    percent_along(level->median / 2, end));
}

static void put_level(sudoku_text *text, const sudoku_level_sample *level, int end) {
    sudoku_put_html(text, "<tr%s><th><bdi>%t</bdi>", level->rival ? " class='warning'" : "",
                    string_from(level->label));
    if (level->rival)
        sudoku_put_html(text, "<small>not clearly harder than <bdi>%t</bdi></small>",
                        string_from(level->rival->label));
    sudoku_put_html(text, "<td class='number'>%g<td class='number'>", level->puzzles);
    sudoku_write_median_rating(text, level);
    sudoku_put(text, "<td class='number'>");
    sudoku_write_median_clues(text, level);
    sudoku_put(text, "<td>");
    put_plot(text, level, end);
    put_byte(text, '\n');
}

void sudoku_put_level_chart(sudoku_text *text, const sudoku_source *source) {
    const sudoku_levels *levels = source->levels;
    const int end = end_of_axis(levels);
    if (end <= SUDOKU_LOWEST_RATING)
        return;
    sudoku_put(text, "<table class='levels'><caption class='place'>");
    if (source->level_column != SUDOKU_NO_COLUMN)
        sudoku_put_place(
            text, &(sudoku_place){.table = string_from(source->name),
                                  .column = string_from(
                                      column_at(&source->columns, source->level_column)->name),
                                  .is_in_file = is_file(source)});
    else
        sudoku_put_html(text, "%s that are named for levels", is_file(source) ? "files" : "tables");
    sudoku_put(text, "</caption><thead><tr><th>Level<th class='number'>Puzzles"
                     "<th class='number'>Median<th class='number'>Clues<th>");
    put_axis(text, end);
    sudoku_put(text, "<tbody>\n");
    for (int i = 0; i < levels->count; i++)
        put_level(text, levels->list[i], end);
    sudoku_put(text, "</table>\n");
}

/* How a variant's rules look in a picture. */
#include "core/write/phrases.h"
#include "core/write/svg.h"

enum { INSET = 3 }; /* of a cage's outline */
enum { NO_CAGE = -1 };

static void trace_cells(sudoku_text *text, sudoku_shape shape, const uint16_t *cells, int count) {
    for (int i = 0; i < count; i++)
        PUT_NUMBERS(text, "M% %h%v%h-%z", left_of(shape, cells[i]), top_of(shape, cells[i]),
                    CELL_SIZE, CELL_SIZE, CELL_SIZE);
}

/* Small digits, each in its own place in the cell. */
static void draw_notes(sudoku_text *text, sudoku_shape shape, int cell, uint32_t digits,
                       const char *symbols) {
    const int across = shape.side <= 4 ? 2 : shape.side <= 9 ? 3 : shape.side <= 16 ? 4 : 5;
    const int step = (CELL_SIZE - 4) / across, start = (CELL_SIZE - step * (across - 1)) / 2;
    const int size = step < 10 ? step : 10;
    EACH_BIT(digit, digits) {
        PUT_NUMBERS(text, "<text x='%' y='%' font-size='%'>",
                    left_of(shape, cell) + start + (digit - 1) % across * step,
                    top_of(shape, cell) + start + (digit - 1) / across * step + (size + 2) / 3,
                    size);
        put_byte(text, written_symbol(symbols, digit));
        sudoku_put(text, "</text>");
    }
}

/* ---- Below the lines ---- */

static void draw_unit(sudoku_text *text, const sudoku_rules *rules, const sudoku_rule_unit *unit) {
    static const char *const washes[] = {"#2f7de1", "#1f9d55", "#d99a00", "#8e4ec6", "#00a3a3"};
    const sudoku_shape shape = rules->shape;
    const uint16_t *cells = members_of(rules, unit);
    if (unit->rule == RULE_DIAGONALS) {
        const int board = shape.side * CELL_SIZE;
        sudoku_put(text, "<path stroke='#8fb4e8' stroke-width='2' d='");
        PUT_NUMBERS(text, "M% %L% %'/>", MARGIN + (cells[0] ? board : 0), MARGIN,
                    MARGIN + (cells[0] ? 0 : board), MARGIN + board);
    } else if (unit->rule != RULE_KILLER) {
        const size_t wash = (size_t)(unit - rules->units) % (sizeof washes / sizeof *washes);
        sudoku_say(text, "<path fill='%s' fill-opacity='.2' d='",
                   unit->rule == RULE_HYPER ? "#6e7781" : washes[wash]);
        trace_cells(text, shape, cells, unit->size);
        sudoku_put(text, "'/>");
    }
}

/* As is the custom, a disc for an odd cell and a box for an even one. */
static void draw_parity(sudoku_text *text, const sudoku_rules *rules, int cell) {
    const int left = left_of(rules->shape, cell), top = top_of(rules->shape, cell);
    if (rules->named_by[cell] >> RULE_EVEN & 1)
        PUT_NUMBERS(text, "<path fill='#d0d5db' d='M% %h28v28h-28z'/>", left + 4, top + 4);
    if (rules->named_by[cell] >> RULE_ODD & 1)
        PUT_NUMBERS(text, "<circle fill='#d0d5db' cx='%' cy='%' r='15'/>", left + CELL_SIZE / 2,
                    top + CELL_SIZE / 2);
}

void sudoku_draw_rules_below(sudoku_text *text, const sudoku_grid *grid, const char *symbols) {
    const sudoku_rules *rules = grid->shape.rules;
    if (!rules)
        return;
    for (int i = 0; i < rules->unit_count; i++)
        draw_unit(text, rules, &rules->units[i]);
    for (int cell = 0; cell < cells_in(grid->shape); cell++)
        draw_parity(text, rules, cell);
    if (!has_rule(rules, RULE_MARKS))
        return;
    sudoku_put(text, "<g font-family='sans-serif' text-anchor='middle' fill='#59636e'"
                     " style='font-weight:400'>");
    for (int cell = 0; cell < cells_in(grid->shape); cell++) {
        if (!grid->cells[cell] && rules->marks[cell] != every_digit_of(grid->shape))
            draw_notes(text, grid->shape, cell, rules->marks[cell], symbols);
    }
    sudoku_put(text, "</g>");
}

/* ---- Cages ---- */

typedef struct {
    int side;
    int16_t of_cell[SUDOKU_MOST_CELLS];
} cage_plan;

static bool is_with(const cage_plan *plan, int cell, int down, int across) {
    const int row = cell / plan->side + down, column = cell % plan->side + across;
    return row >= 0 && row < plan->side && column >= 0 && column < plan->side &&
           plan->of_cell[row * plan->side + column] == plan->of_cell[cell];
}

/* The outline along the side of a cell that faces `down` or `across`. Each end stops short of the
 * cell's corner, runs on into the next cell, or passes it to turn inward. */
static void trace_edge(sudoku_text *text, const cage_plan *plan, sudoku_shape shape, int cell,
                       int down, int across) {
    enum { HALF = CELL_SIZE / 2 };
    for (int way = -1; way <= 1; way += 2) {
        const int on_down = across ? way : 0, on_across = down ? way : 0;
        const int reach = !is_with(plan, cell, on_down, on_across)                  ? HALF - INSET
                          : is_with(plan, cell, down + on_down, across + on_across) ? HALF + INSET
                                                                                    : HALF;
        PUT_NUMBERS(text, way < 0 ? "M% %" : "L% %",
                    left_of(shape, cell) + HALF + across * (HALF - INSET) + on_across * reach,
                    top_of(shape, cell) + HALF + down * (HALF - INSET) + on_down * reach);
    }
}

static void draw_outlines(sudoku_text *text, const sudoku_rules *rules) {
    cage_plan plan = {.side = rules->shape.side};
    memset(plan.of_cell, 0xFF, sizeof plan.of_cell);
    for (int i = 0; i < rules->unit_count; i++) {
        for (int place = 0; place < rules->units[i].size && rules->units[i].sum != NO_SUM; place++)
            plan.of_cell[members_of(rules, &rules->units[i])[place]] = (int16_t)i;
    }
    sudoku_put(text, "<path fill='none' stroke='#424a53' stroke-dasharray='3 2' d='");
    for (int cell = 0; cell < cells_in(rules->shape); cell++) {
        for (int side = 0; side < 4 && plan.of_cell[cell] != NO_CAGE; side++) {
            const int way = side % 2 ? 1 : -1, down = side < 2 ? way : 0, across = way - down;
            if (!is_with(&plan, cell, down, across))
                trace_edge(text, &plan, rules->shape, cell, down, across);
        }
    }
    sudoku_put(text, "'/>");
}

void sudoku_draw_rules_above(sudoku_text *text, const sudoku_grid *grid) {
    const sudoku_rules *rules = grid->shape.rules;
    if (!has_rule(rules, RULE_KILLER))
        return;
    draw_outlines(text, rules);
    sudoku_put(text, "<g font-family='sans-serif' font-size='9' text-anchor='start' fill='#1f2328'"
                     " stroke='#fff' stroke-width='3' stroke-linejoin='round' paint-order='stroke'"
                     " style='font-weight:400'>");
    for (const sudoku_rule_unit *unit = rules->units; unit < rules->units + rules->unit_count;
         unit++) {
        const int first = members_of(rules, unit)[0];
        if (unit->sum != NO_SUM)
            PUT_NUMBERS(text, "<text x='%' y='%'>%</text>", left_of(grid->shape, first) + INSET,
                        top_of(grid->shape, first) + 10, unit->sum);
    }
    sudoku_put(text, "</g>");
}

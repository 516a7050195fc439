/* The report's style sheet. */
#include "core/write/html.h"

/* A severity sets --ink and --wash for all that is inside it. */
static const char page[] =
    "*{box-sizing:border-box;-webkit-print-color-adjust:exact;print-color-adjust:exact}\n"
    "html{--text:#1f2328;--quiet:#59636e;--rule:#d8dde3;--ink:#2f5d9e;--wash:#b9cdea;"
    "background:#f5f6f8}\n"
    ".error{--ink:#b3261e;--wash:#fdecea}\n"
    ".warning{--ink:#8a5a00;--wash:#fbe9bd}\n"
    ".clean{--ink:#17692f;--wash:#e2f4e6}\n"
    "body{font:15px/1.45 system-ui,sans-serif;color:var(--text);max-width:1160px;margin:0 auto;"
    "padding:32px 20px 48px;overflow-wrap:anywhere}\n"
    "h1,h2,h3,p,figure,pre{margin:0}\n"
    "h1{font-size:32px;line-height:1.2}\n"
    "h1 small{margin-bottom:4px;font-size:13px;font-weight:600;letter-spacing:.08em;"
    "text-transform:uppercase}\n"
    "h2{font-size:19px}\n"
    "h2+p{margin:2px 0 12px;color:var(--quiet)}\n"
    "small{display:block;font-size:13px;font-weight:400;color:var(--quiet)}\n"
    "a{color:inherit;text-decoration-color:#aab2bb;text-underline-offset:3px}\n"
    ".verdict{margin:16px 0;padding:14px 20px;border-left:6px solid var(--ink);border-radius:8px;"
    "background:var(--wash)}\n"
    ".verdict strong{display:block;font-size:24px;color:var(--ink)}\n"
    ".badge{display:inline-block;padding:1px 9px;border-radius:10px;font-size:12px;font-weight:600;"
    "vertical-align:middle;white-space:nowrap;color:var(--ink);background:var(--wash)}\n"
    ".place{font-size:13px;text-align:left;color:var(--quiet)}\n"
    ".place::first-letter{text-transform:uppercase}\n"
    ".place bdi{font-weight:600;color:var(--text)}\n";

static const char summary[] =
    ".summary{display:flex;flex-wrap:wrap;gap:16px}\n"
    ".summary section{flex:1 1 440px;min-width:0;padding:16px 20px}\n"
    ".summary section,article{background:#fff;border:1px solid var(--rule);border-radius:8px}\n"
    "table{width:100%;margin-top:8px;border-collapse:collapse}\n"
    "th,td{padding:6px 12px 6px 0;text-align:left;vertical-align:top}\n"
    "th{font-weight:600}\n"
    "tr>:last-child{padding-right:0}\n"
    "tbody tr{border-top:1px solid var(--rule)}\n"
    "thead th{font-size:13px;color:var(--quiet)}\n"
    "thead th,.number,.word{overflow-wrap:normal}\n"
    ".symbols{overflow-wrap:anywhere}\n"
    ".number{text-align:right;font-variant-numeric:tabular-nums}\n"
    ".counts .number{width:1%;font-size:20px;font-weight:700;line-height:1.15;color:var(--ink)}\n"
    ".levels tr>:last-child{width:55%;padding:6px 8px 6px 16px}\n"
    ".levels small{color:var(--ink)}\n"
    ".plot{display:block;width:100%;height:20px;overflow:visible;fill:var(--ink)}\n"
    ".plot text{fill:var(--quiet);text-anchor:middle}\n"
    ".all{stroke:var(--ink);stroke-width:1.5}\n"
    ".half{stroke:var(--ink);stroke-opacity:.3;stroke-width:14}\n";

/* Two pictures are side by side if each can have --least, and otherwise one above the other. */
static const char cards[] =
    ".findings{margin-top:36px}\n"
    ".cards{display:grid;gap:16px;grid-template-columns:repeat(4,minmax(0,1fr))}\n"
    ".wide{grid-column:span 2}\n"
    ".full{grid-column:1/-1}\n"
    "article{display:flex;flex-direction:column;padding:14px 16px}\n"
    "h3{margin-bottom:3px;font-size:15px;font-weight:500;line-height:1.35}\n"
    "article>div{display:flex;flex-wrap:wrap;gap:12px 20px;margin-top:auto;padding-top:10px}\n"
    "figure{flex:1 1 var(--least,130px);min-width:0;max-width:var(--most,330px)}\n"
    "#multiple{--least:190px}\n"
    ".large{--least:300px;--most:440px}\n"
    ".huge{--least:480px;--most:680px}\n"
    "figcaption{margin-top:4px;font-size:12px;color:var(--quiet)}\n"
    "pre{margin-top:10px;padding:10px;max-height:20em;overflow:auto;border-radius:4px;font-size:"
    "13px;"
    "white-space:pre-wrap;line-break:anywhere;background:#f5f6f8}\n"
    ".more{margin-top:12px;color:var(--quiet)}\n";

/* For the classes of svg.c. */
static const char pictures[] =
    "figure svg{display:block;max-width:100%;font-size:21px;text-anchor:middle;fill:var(--text)}\n"
    "figure rect{fill:#e8483c;fill-opacity:.14}\n"
    "figure g{font-weight:700}\n"
    ".thin{stroke:#c3c9d0}\n"
    ".thick{stroke:var(--text);stroke-width:2}\n"
    ".ringed,.dashed{fill:#b3261e}\n"
    ".ringed circle,.dashed circle{fill:#fff;stroke:#b3261e;stroke-width:2.5}\n"
    ".dashed circle{stroke-dasharray:5 3.8}\n"
    ".boxed{fill:#17692f}\n"
    ".boxed path{fill:#e2f4e6;stroke:#17692f;stroke-width:3}\n"
    ".split{fill:#6b4300;font-size:16px}\n"
    ".split path{fill:#ffe9b3;stroke:#c99a2e}\n";

static const char media[] =
    "@media screen and (max-width:900px){\n"
    ".cards{grid-template-columns:repeat(2,minmax(0,1fr))}}\n"
    "@media screen and (max-width:540px){\n"
    "body{padding:20px 12px;font-size:14px}\n"
    "h1{font-size:26px}\n"
    ".verdict strong{font-size:19px}\n"
    ".verdict,.summary section,article{padding:12px}\n"
    ".narrow{grid-column:span 2}\n"
    "th,td{padding-right:8px}\n"
    /* Five columns would break up names, so each row wraps after the two that have them. */
    ".checked thead{display:none}\n"
    ".checked tbody tr{display:flex;flex-wrap:wrap;padding:6px 0}\n"
    ".checked tr::before{content:'';order:1;width:100%}\n"
    ".checked tr>*{padding:0 10px 0 0}\n"
    ".checked .word,.checked .number{order:2;color:var(--quiet)}\n"
    ".checked .number{margin-left:auto}\n"
    ".checked .number::before{content:'rows: '}\n"
    ".levels thead th,.levels small{font-size:11px}\n"
    ".levels tr>:last-child{width:36%;padding:6px 4px}}\n"
    "@page{margin:14mm 12mm}\n"
    "@media print{\n"
    "html{background:none}\n"
    "body{padding:0}\n"
    "body,h3{font-size:12px}\n"
    ".place,small,figcaption,pre{font-size:10px}\n"
    "a{text-decoration:none}\n"
    "pre{max-height:none}\n"
    ".summary,.cards{gap:8px}\n"
    ".summary section{flex-basis:320px}\n"
    ".summary section,article{padding:8px 10px}\n"
    "article>div{flex-wrap:nowrap;gap:10px}\n"
    ".summary section,article,tr{break-inside:avoid}\n"
    "h2,h2+p{break-after:avoid}}\n";

void sudoku_put_style_sheet(sudoku_text *text) {
    sudoku_put_html(text, "<style>\n%s%s%s%s%s</style>\n", page, summary, cards, pictures, media);
}

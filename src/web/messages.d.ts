// What the page and its worker say to each other.

/** Something that the user has brought: a file, or a folder with its files. */
interface Input {
  name: string;
  file?: File;
  members?: Input[];
}

/** What to audit. Pasted text is a file too. */
interface Source {
  inputs: Input[];
  isPasted?: boolean;
  /** SQL that makes the sample database, in place of inputs. */
  script?: string;
  /** As for `sudoku_sized`; empty to detect them. */
  size: string;
  symbols: string;
}

/** An input's bytes, in blocks of one size but for the last. A folder comes before its files. */
interface Content {
  name: string;
  place: "alone" | "folder" | "in folder";
  size: number;
  blocks: ArrayBuffer[];
}

/** A row of `sudoku_steps`, with its JSON parsed. */
interface Step {
  technique: string;
  rating: number;
  cell: string | null;
  digit: number | null;
  removed: Record<string, number[]>;
  pattern: string[];
  notes: Record<string, number[]>;
  reason: string;
}

/** From `sudoku_write_portrait`. */
interface Portrait {
  /** A `sudoku_status`, or "right answer", "wrong answer" or "unfinished answer". */
  verdict: string;
  words: string;
  /** CSS for the pictures. */
  style: string;
  /** These four, unless it is malformed. Pictures are SVG. */
  clues?: number;
  size?: string;
  rules?: string;
  picture?: string;
  /** These two, if it has one solution. */
  puzzle?: string;
  solution?: string;
}

interface SingleGrid extends Portrait {
  rating: number | null;
  level: string | null;
  steps: Step[];
}

interface Copy {
  name: string;
  content: Blob;
  mendedCells: number;
}

interface BookletOrder {
  /** The SQL of booklet.sql. */
  script: string;
  title: string;
  seed: string;
  /** The last arguments of `sudoku_generate`, and a caption. */
  puzzles: { level: string; size: string; clues: number; title: string }[];
}

/** The jobs by name: what each takes, and what it gives. */
interface Jobs {
  /** `taken` is what was picked out of a pasted post, and audited in its place. */
  audit: [Source, { report: string; single: SingleGrid | null; taken?: string }];
  csv: [Source, Blob];
  json: [Source, Blob];
  mend: [Source, Copy[]];
  booklet: [BookletOrder, string];
}

interface Job {
  name: keyof Jobs;
  order: Jobs[keyof Jobs][0];
  contents: Content[];
  wasm: Uint8Array<ArrayBuffer>;
}

/** As for `on_progress` in scope.h. The page's own reading is pass -1. */
interface Progress {
  pass: number;
  table: string;
  rows: number;
  share: number;
}

type Reply = { progress: Progress } | { result: Jobs[keyof Jobs][1] } | { failure: string };

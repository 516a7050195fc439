// What the page and its worker say to each other.

/** What to audit. Pasted text is a file too. */
interface Source {
  files: File[];
  /** SQL that makes the sample database, in place of files. */
  script?: string;
  /** As for `sudoku_sized`; empty to detect them. */
  size: string;
  symbols: string;
}

/** A row of `sudoku_steps`, with its JSON parsed. */
interface Step {
  technique: string;
  rating: number;
  cell: string | null;
  digit: number | null;
  removed: Record<string, number[]>;
  pattern: string[];
  reason: string;
}

interface SingleGrid {
  status: string;
  size: string;
  /** Null for the usual ones. */
  symbols: string | null;
  clues: number;
  rating: number | null;
  level: string | null;
  picture: string;
  findings: string[];
  steps: Step[];
}

/** The jobs by name, and what each gives. */
interface Results {
  audit: { report: string; single: SingleGrid | null };
  csv: Blob;
  json: Blob;
}

interface Job {
  name: keyof Results;
  source: Source;
  wasm: Uint8Array<ArrayBuffer>;
}

/** As for `on_progress` in scope.h. */
interface Progress {
  pass: number;
  table: string;
  rows: number;
  share: number;
}

type Reply = { progress: Progress } | { result: Results[keyof Results] } | { failure: string };

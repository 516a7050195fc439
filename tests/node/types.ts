// Compiled against the installed package, once as ESM and once as CommonJS, and never run.
import Database from "better-sqlite3";
import { DatabaseSync } from "node:sqlite";
import { getLoadablePath, load } from "sqlite-sudoku";

load(new Database(":memory:"));
load(new DatabaseSync(":memory:", { allowExtension: true }));
getLoadablePath() satisfies string;
// @ts-expect-error: a file's name is no database
load("games.db");

// The list of inputs. A browser does not tell a file's folder, so namesakes get numbers, and a
// database's parts get that of their database.
import { counted, element, make, makeButton } from "./elements.js";
import { readBlock } from "./reading.js";

const PART_ENDING = /-(wal|shm|journal)$/i;

/** @typedef {Input & {given: string, hasFailed?: boolean}} Listed `given` is the name that it came with */

/** @type {Listed[]} */
let listed = [];

/** @param {string} name */
const stemOf = (name) => name.replace(PART_ENDING, "");

/** @param {string} name */
const isListed = (name) => listed.some((each) => each.name === name);

/** @param {Input} input */
function freeName({ name }) {
  let free = name;
  for (let number = 2; isListed(free); number++)
    free = name.replace(/(\.[^.]*)?(-wal|-shm|-journal)?$/i, ` (${number})$&`);
  return free;
}

/**
 * @param {Input} part
 * @param {Input[]} batch that it came in
 * @param {Listed[]} added the others of that batch
 */
function nameOfPart(part, batch, added) {
  const stem = stemOf(part.name);
  const namesakes = batch.filter(({ name }) => name === part.name);
  const owners = added.filter(({ given }) => given === stem);
  if (owners.length > 1 && owners.length !== namesakes.length)
    throw new Error(
      `Which database has ${part.name}?\nChoose each ${stem} with its own, or drop their folders.`,
    );
  const owner = owners[namesakes.indexOf(part)] ?? listed.findLast(({ given }) => given === stem);
  const name = owner && owner.name + part.name.slice(stem.length);
  return name && !isListed(name) ? name : freeName(part);
}

/**
 * Whether a new batch takes its place: as the same file, or since it has failed.
 * @param {Listed} old
 * @param {Input[]} batch
 */
async function givesWay({ given, file, hasFailed }, batch) {
  const related = batch.filter(({ name }) => stemOf(name) === stemOf(given));
  if (related.length === 0) return !!hasFailed;
  if (!file) return false;
  if (file.size > 0 && !(await readBlock(file, 0, 1))) return true; // it has changed
  return related.some(
    (each) =>
      each.name === given &&
      each.file?.size === file.size &&
      each.file.lastModified === file.lastModified,
  );
}

/**
 * @param {Input[]} batch
 * @returns {Promise<() => void>} to be called if they could not be audited
 */
export async function addToList(batch) {
  const leaving = await Promise.all(listed.map((old) => givesWay(old, batch)));
  listed = listed.filter((_, at) => !leaving[at]).map((old) => ({ ...old, hasFailed: false }));
  /** @type {Listed[]} */
  const added = [];
  const isPart = (/** @type {Input} */ { name }) => Number(PART_ENDING.test(name));
  for (const input of [...batch].sort((one, other) => isPart(one) - isPart(other))) {
    const name = isPart(input) ? nameOfPart(input, batch, added) : freeName(input);
    const members = input.members?.map((member) => ({
      ...member,
      name: name + member.name.slice(input.name.length),
    }));
    added.push({ ...input, name, members, given: input.name });
    listed.push(...added.slice(-1));
  }
  return () => added.forEach((each) => (each.hasFailed = true));
}

/** @returns {Input[]} */
export function listedInputs() {
  return [...listed];
}

/** @param {() => void} onRemoval */
export function showList(onRemoval) {
  const rows = listed.map((input) => {
    const { name, members } = input;
    const row = make("li");
    const button = makeButton("Remove", () => {
      listed = listed.filter((each) => each !== input);
      element("pick").focus();
      onRemoval();
    });
    button.setAttribute("aria-label", `Remove ${name}`);
    row.append(
      make("span", members ? `${name}/ (${counted(members.length, "file")})` : name),
      button,
    );
    return row;
  });
  element("inputs").replaceChildren(...rows);
}

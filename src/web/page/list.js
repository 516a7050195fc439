// The list of inputs. A browser does not tell a file's folder, so namesakes get numbers, and a
// database's parts get that of their database.
import { counted, element, make, makeButton } from "./elements.js";
import { BLOCK_SIZE, readBlock } from "./reading.js";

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
 * Whether it is the same one chosen again, as it was or since it has changed.
 * @param {File} old
 * @param {File} file
 */
async function isRenewed(old, file) {
  if (old.size > 0 && !(await readBlock(old, 0, 1))) return true;
  if (old.size !== file.size || old.lastModified !== file.lastModified) return false;
  for (let start = 0; start < file.size; start += BLOCK_SIZE) {
    const blocks = await Promise.all([old, file].map((each) => readBlock(each, start, BLOCK_SIZE)));
    const [one, other] = blocks.map((block) => new Uint8Array(block ?? new ArrayBuffer(0)));
    if (one.some((byte, at) => byte !== other[at])) return false;
  }
  return true;
}

/**
 * The files of a folder, by their paths within it; or a file by itself.
 * @param {Input} input
 */
function filesOf({ name, file, members = [{ name, file }] }) {
  return new Map(
    members.map((each) => [each.name.slice(name.length), /** @type {File} */ (each.file)]),
  );
}

/**
 * Whether a new batch takes its place: by having it again, or since it has failed.
 * @param {Listed} old
 * @param {Input[]} batch
 */
async function givesWay(old, batch) {
  if (!batch.some(({ name }) => stemOf(name) === stemOf(old.given))) return !!old.hasFailed;
  if (old.file?.size && !(await readBlock(old.file, 0, 1))) return true; // as a journal that has gone
  for (const files of batch.filter(({ name }) => name === old.given).map(filesOf)) {
    const pairs = [...filesOf(old)].filter(([path]) => files.has(path));
    let isSame = pairs.length > 0;
    for (const [path, file] of pairs) isSame &&= await isRenewed(file, files.get(path) ?? file);
    if (isSame) return true;
  }
  return false;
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

// Turns what was dropped or chosen into inputs. A folder's files are those that the command takes.

/** @param {string} name */
function isPassedOver(name) {
  return name.startsWith(".") || name === "node_modules";
}

/**
 * An empty log still tells that its database has no later rows.
 * @param {string} name
 * @param {{name: string, file: File}[]} files
 * @returns {Input}
 */
function folderOf(name, files) {
  const members = files.filter((each) => each.file.size > 0 || each.name.endsWith("-wal"));
  return { name, members: members.sort((one, other) => (one.name < other.name ? -1 : 1)) };
}

/**
 * Chromium lists a folder for a page on disk only through a handle, and the others have only entries.
 * @typedef {FileSystemDirectoryHandle | FileSystemFileHandle | FileSystemEntry} Dropped
 */

/** @param {Dropped} dropped */
const isFolder = (dropped) =>
  "kind" in dropped ? dropped.kind === "directory" : dropped.isDirectory;

/**
 * @param {Dropped} folder
 * @returns {AsyncGenerator<Dropped>}
 */
async function* childrenOf(folder) {
  if ("values" in folder) return yield* /** @type {AsyncIterable<Dropped>} */ (folder.values());
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (some.length === 0) return;
    yield* some;
  }
}

/**
 * @param {Dropped} dropped
 * @returns {Promise<File>}
 */
function fileOf(dropped) {
  if ("getFile" in dropped) return dropped.getFile();
  return new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (dropped).file(done, fail));
}

/**
 * @param {Dropped} folder
 * @param {string} path
 * @param {{name: string, file: File}[]} found
 */
async function gatherFiles(folder, path, found = []) {
  for await (const child of childrenOf(folder)) {
    const name = `${path}/${child.name}`;
    if (!isFolder(child)) found.push({ name, file: await fileOf(child) });
    else if (!isPassedOver(child.name)) await gatherFiles(child, name, found);
  }
  return found;
}

/**
 * @param {DataTransfer} transfer which can be asked only during its event
 * @returns {Promise<Input[]>}
 */
export function droppedInputs(transfer) {
  /** @type {(DataTransferItem & {getAsFileSystemHandle?: () => Promise<Dropped>})[]} */
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  return Promise.all(
    items.map(async (item) => {
      const [entry, file] = [item.webkitGetAsEntry(), /** @type {File} */ (item.getAsFile())];
      if (!entry?.isDirectory) return { name: file.name, file };
      const folder = (await item.getAsFileSystemHandle?.()) ?? entry;
      return folderOf(entry.name, await gatherFiles(folder, entry.name));
    }),
  );
}

/**
 * @param {File[]} files from a picker of files, or of one folder
 * @returns {Input[]}
 */
export function chosenInputs(files) {
  const [folder] = (files[0]?.webkitRelativePath ?? "").split("/");
  if (!folder) return files.map((file) => ({ name: file.name, file }));
  const members = files
    .map((file) => ({ name: file.webkitRelativePath, file }))
    .filter(({ name }) => !name.split("/").slice(1, -1).some(isPassedOver));
  return [folderOf(folder, members)];
}

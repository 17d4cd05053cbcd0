// Files that the user chooses, drops or downloads. Only a worker reads them, by the names given here.

const mediaTypes: Record<string, string> = {
  png: "image/png",
  svg: "image/svg+xml",
  gif: "image/gif",
  txt: "text/plain",
  csv: "text/csv",
  json: "application/json",
  html: "text/html",
};

let chosen: ReadonlyMap<string, File> = new Map();

export function chosenFiles(): ReadonlyMap<string, File> {
  return chosen;
}

/** Makes these the files that a job can read, and returns their names, which are all different. */
export function offer(files: Iterable<File>): string[] {
  const named = new Map<string, File>();
  for (const file of files) {
    let name = file.name;
    for (let copy = 2; named.has(name); ++copy) name = `${file.name} (${String(copy)})`;
    named.set(name, file);
  }
  chosen = named;
  return [...named.keys()];
}

const fileInput = Object.assign(document.createElement("input"), { type: "file" });

/** Opens the browser's dialog. `use` is not called if the user cancels. */
export function choose(how: { multiple: boolean }, use: (names: string[]) => void): void {
  fileInput.multiple = how.multiple;
  fileInput.value = ""; // or choosing the same file again would be no change
  fileInput.onchange = () => {
    if (fileInput.files?.length) use(offer(fileInput.files));
  };
  fileInput.click();
}

async function filesInFolder(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const files: File[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (some.length === 0) return files.sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const entry of some) {
      if (!entry.isFile || entry.name.startsWith(".")) continue;
      files.push(await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry)));
    }
  }
}

/** A folder stands for its files, without hidden ones and inner folders, as on a desktop. */
export async function droppedFiles(data: DataTransfer): Promise<File[]> {
  // The items are gone once the event is over, so all are taken before anything is awaited.
  const groups = [...data.items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesInFolder(entry as FileSystemDirectoryEntry);
    return item.getAsFile() ?? [];
  });
  return (await Promise.all(groups)).flat();
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const type = mediaTypes[name.slice(name.lastIndexOf(".") + 1)] ?? "";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

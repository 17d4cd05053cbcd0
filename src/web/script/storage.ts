// The settings file, which is kept in the browser's local storage under its path.
import type { FileHost } from "./program";

/** It is empty where the browser forbids storage, as it does in a sandboxed frame. */
export function settingsFolder(): string {
  try {
    localStorage.getItem("");
    return "knights-tour";
  } catch {
    return "";
  }
}

export const storedFiles: FileHost = {
  fileSize: (name) => localStorage.getItem(name)?.length ?? -1,
  readFile: (name) => localStorage.getItem(name),
  writeFile(name, bytes) {
    try {
      localStorage.setItem(name, new TextDecoder().decode(bytes));
      return true;
    } catch {
      return false;
    }
  },
};

// Keys, and the text of the window's fields. While a field is open, an unseen <input> has the focus,
// because only that brings up a phone's keyboard or an input method.
import { canvas, typingField } from "./elements";
import type { Program } from "./program";

const sdlNames: Record<string, string> = {
  " ": "Space",
  Enter: "Return",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
};

/** A phone reports Backspace only as a shorter text, so there must be some text to shorten. */
const filler = " ".repeat(200);
let textBefore = filler;

export function hasCommandKey(): boolean {
  return /Mac|iPhone|iPad/.test(navigator.userAgent);
}

function isTyping(): boolean {
  return !typingField.hidden;
}

function forgetText(): void {
  typingField.value = textBefore = filler;
}

export function setTyping(on: boolean): void {
  if (!on && document.activeElement === typingField) canvas.focus({ preventScroll: true });
  typingField.hidden = !on;
  if (on) focusField();
}

function focusField(): void {
  forgetText();
  typingField.focus();
  typingField.setSelectionRange(filler.length, filler.length);
}

/** Call this after each click or tap, which may have gone from one field to another. */
export function keepFocus(): void {
  if (!isTyping()) {
    canvas.focus({ preventScroll: true });
    return;
  }
  typingField.blur(); // a keyboard that the user has put away comes back only on a new focus
  focusField();
}

/** A phone scrolls to keep the <input> above its keyboard, so it must lie where the field is. */
export function moveFieldTo(x: number, y: number): void {
  typingField.style.left = `${String(x)}px`;
  typingField.style.top = `${String(y)}px`;
}

/** Where a layout types something else, a letter or a digit is the one that is printed on the key. */
function nameOf(event: KeyboardEvent): string {
  const printed = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  if (printed && !/^[a-z0-9+=-]$/i.test(event.key) && !/^[,.;:']$/.test(event.key)) return printed;
  return sdlNames[event.key] ?? event.key;
}

/** Returns whether the window took the key. */
export function pressKey(program: Program, event: KeyboardEvent): boolean {
  if (event.altKey || event.isComposing || event.key === "Process") return false;
  const name = nameOf(event);
  const ctrl = event.ctrlKey || event.metaKey;
  // The browser's own paste needs no permission, and arrives as an event.
  const holdsPasteKey = hasCommandKey() ? event.metaKey : event.ctrlKey;
  const pastes = name === "Insert" || (holdsPasteKey && name.toLowerCase() === "v");
  const isCharacter = !ctrl && /^(.|Dead)$/u.test(event.key);
  if (pastes || (isCharacter && isTyping())) return false;
  const isTaken = program.pressKey(name, ctrl, event.shiftKey, event.repeat);
  if (isTaken && isTyping()) forgetText();
  return isTaken;
}

const longestField = 4096;

/** The <input> would lose the line breaks of pasted code. Returns whether the text had any. */
export function sendLines(program: Program, event: ClipboardEvent): boolean {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!text.includes("\n")) return false;
  event.preventDefault();
  for (const character of text.slice(0, longestField)) program.type(character);
  return true;
}

/** Types whatever turns the <input>'s last text into its present one. */
export function sendText(program: Program): void {
  const before = Array.from(textBefore);
  const now = Array.from(typingField.value);
  let same = 0;
  while (same < before.length && before[same] === now[same]) ++same;
  for (let gone = same; gone < before.length; ++gone) {
    program.pressKey("Backspace", false, false, false);
  }
  for (const character of now.slice(same, same + longestField)) program.type(character);
  textBefore = typingField.value;
}

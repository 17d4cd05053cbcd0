// The canvas's size, full screen, and keeping the screen awake.
import { canvas } from "./elements";

export interface CanvasSize {
  width: number;
  height: number;
}

/** In the screen's own pixels. Only `exact` knows which way the browser rounded them. */
export function canvasSize(exact?: ResizeObserverSize): CanvasSize {
  const box = canvas.getBoundingClientRect();
  const pixels = (css: number, reported = NaN): number => {
    const worked = css * devicePixelRatio;
    return Math.max(1, Math.abs(reported - worked) < 2 ? reported : Math.round(worked));
  };
  return {
    width: pixels(box.width, exact?.inlineSize),
    height: pixels(box.height, exact?.blockSize),
  };
}

export function watchSize(onChange: (size: CanvasSize) => void): void {
  const observer = new ResizeObserver(([entry]) => {
    const reported: Partial<ResizeObserverEntry> | undefined = entry; // Safari reports less
    onChange(canvasSize(reported?.devicePixelContentBoxSize?.[0]));
  });
  // Moving to a screen with another ratio need not change the size in CSS pixels.
  const watch = (): void => {
    observer.disconnect();
    observer.observe(canvas); // this reports the size once, whether or not it has changed
    matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener("change", watch, {
      once: true,
    });
  };
  watch();
}

let owesFullScreen = false;

export function setFullScreen(on: boolean): void {
  owesFullScreen = on && document.fullscreenEnabled;
  if (!on && document.fullscreenElement) void document.exitFullscreen();
}

/** A browser allows full screen only during a click or a key, so call this after each. */
export function enterFullScreenIfOwed(): void {
  if (!owesFullScreen) return;
  owesFullScreen = false;
  document.documentElement.requestFullscreen().catch(() => {
    // If the browser refuses, the window goes on filling the page.
  });
}

let wantsAwake = false;
let wakeLock: Promise<WakeLockSentinel | null> = Promise.resolve(null);

/** The browser lets go of the lock when the page is hidden, so call this again when it is shown. */
export function keepAwake(on = wantsAwake): void {
  wantsAwake = on;
  wakeLock = wakeLock
    .then(async (held) => {
      await held?.release();
      return wantsAwake ? navigator.wakeLock.request() : null;
    })
    .catch(() => null); // the screen then sleeps as it usually does
}

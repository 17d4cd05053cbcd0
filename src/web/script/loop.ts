// The page's loop. It asks the browser for frames only while something can change.
import type { Program } from "./program";

/** A screen's refresh never falls just when a frame is due. One that is this much early will do. */
const earlySeconds = 0.005;

export class Loop {
  /** While this is set, there is nothing to draw on. */
  isHalted = false;
  private isAwake = false;
  private idleSeconds = 0;
  private restTimer = 0;

  constructor(
    private readonly program: Program,
    private readonly afterFrame: () => void,
  ) {}

  readonly wake = (): void => {
    if (this.isAwake) return;
    this.isAwake = true;
    clearTimeout(this.restTimer);
    requestAnimationFrame(this.onRefresh);
  };

  drawNow(): void {
    if (this.isHalted) return;
    this.program.frame();
    this.afterFrame();
    this.wake();
  }

  private readonly onRefresh = (): void => {
    this.isAwake = false;
    if (this.isHalted || document.hidden) return;
    if (this.program.secondsUntilDue() > earlySeconds) {
      this.wake(); // the screen is faster than 60 Hz
      return;
    }
    const isNeeded = this.program.needsFrame(this.idleSeconds);
    this.idleSeconds = 0;
    if (isNeeded) this.drawNow();
    else this.rest(this.program.longestRest());
  };

  private rest(seconds: number): void {
    if (seconds === Infinity) return;
    this.restTimer = window.setTimeout(() => {
      this.idleSeconds = seconds;
      this.wake();
    }, seconds * 1000);
  }
}

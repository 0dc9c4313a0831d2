// Following a pointer, or two fingers, across the screen. Everything here is in pixels.
/** @import {Point} from '../types.js' */
import {redraw} from '../lib/view.js';

const dragThresholdPixels = 4;

/** @param {TouchList} touches */
function spanOf(touches) {
  const [one, other] = [touches[0], touches[1]];
  return {middle: [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2],
    length: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)};
}

export class Gestures {
  // The click that ends a drag chooses nothing.
  hasDragged = false;
  #isHolding = false;
  /** @type {?() => void} */
  #abandon = null;
  /** @type {?ReturnType<typeof spanOf>} */
  #span = null;

  /**
   * Follows the pointer until it is lifted, or the browser takes it to scroll the page.
   * @param {PointerEvent} start @param {(by: Point) => void} move Right and down from the start.
   * @param {(isLifted: boolean) => void} [drop] Given for what is held, under which the page must not scroll.
   */
  follow(start, move, drop) {
    start.stopPropagation();
    this.#abandon?.();
    if (start.button !== 0 || !start.isPrimary) return;
    const following = new AbortController();
    const options = {signal: following.signal};
    const end = (/** @type {boolean} */ isLifted) => {
      following.abort();
      this.#abandon = null;
      this.#isHolding = false;
      drop?.(isLifted);
      redraw();
    };
    this.hasDragged = false;
    this.#isHolding = Boolean(drop);
    this.#abandon = () => end(false);
    let isScrolling = false;
    addEventListener('pointermove', (event) => {
      const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!this.hasDragged && Math.hypot(right, down) <= dragThresholdPixels) return;
      // The browser reports the start of a swipe before it takes it.
      isScrolling ||= !this.hasDragged && !drop && start.pointerType === 'touch' && Math.abs(down) >= Math.abs(right);
      this.hasDragged = true;
      if (!isScrolling) move([right, down]);
      redraw();
    }, options);
    addEventListener('pointerup', () => end(true), options);
    addEventListener('pointercancel', () => end(false), options);
  }

  /**
   * One finger scrolls the page unless it holds something, and two are the map's.
   * @param {Element} element @param {(by: Point, factor: number) => void} pinch
   */
  watchFingers(element, pinch) {
    const note = (/** @type {any} */ event) => (this.#span = event.touches.length === 2 ? spanOf(event.touches) : null);
    element.addEventListener('touchstart', note, {passive: true});
    element.addEventListener('touchmove', (event) => {
      const [before, now] = [this.#span, note(event)];
      if ((now || this.#isHolding) && event.cancelable) event.preventDefault();
      if (before && now) pinch([now.middle[0] - before.middle[0], now.middle[1] - before.middle[1]], now.length / before.length);
    }, {passive: false});
  }
}

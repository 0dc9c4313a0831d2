// A double click or a held key does one thing, however soon the server answers and whatever has moved under the pointer.

/**
 * @param {string} [except] Selects where a repeat is meant, and harmless.
 * @returns {() => void} Lets them repeat again.
 */
export function ignoreRepeats(except = '.theatre') {
  const over = new AbortController();
  /** @param {Event} event @param {boolean} isRepeat */
  const ignoreIf = (event, isRepeat) => {
    const target = /** @type {Element} */ (event.target);
    if (!isRepeat || !target.closest('button, a, form') || target.closest(except)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const options = {capture: true, signal: over.signal};
  addEventListener('click', (event) => ignoreIf(event, event.detail > 1 && !(event.target instanceof HTMLInputElement)), options);
  addEventListener('keydown', (event) => ignoreIf(event, event.repeat && event.key === 'Enter'), options);
  return () => over.abort();
}

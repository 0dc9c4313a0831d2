// Keeps a page up to date with a file that another tab, or the terminal, may change.
import {ask} from './api.js';

const pollMilliseconds = 1000;

/**
 * @param {() => string | undefined} fileOf
 * @param {(version: ?string) => unknown} look Called at first, and after each change. If it fails it is called again.
 * @returns {() => void} Stops following.
 */
export function follow(fileOf, look) {
  let seen = '';
  let isOver = false;
  async function poll() {
    const file = fileOf();
    try {
      const now = file && !document.hidden ? await ask('files/version', {file}) : null;
      const mark = now ? JSON.stringify([file, now]) : seen;
      if (mark !== seen && !isOver) await look(now.version);
      seen = mark;
    } catch {
      // The server may be down for a while; whatever the user does meanwhile reports that.
    }
    if (!isOver) timer = setTimeout(poll, pollMilliseconds);
  }
  let timer = setTimeout(poll, pollMilliseconds);
  return () => {
    isOver = true;
    clearTimeout(timer);
  };
}

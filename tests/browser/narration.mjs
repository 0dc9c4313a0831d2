// A battle's lines, as the command line and the page give them.
import assert from 'node:assert/strict';
import {eventually} from './server.mjs';

export const spoken = ({events}) => events.map((event) => event.text).filter(Boolean);
export const hasNarration = (page, lines) => eventually(async () =>
  assert.deepEqual(await page.locator('.line').evaluateAll((all) => all.map((line) => line.firstChild.data)), lines));

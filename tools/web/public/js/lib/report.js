// The one place where markup is taken in: the server's reports, in which it has escaped the user's words.
import {h} from './view.js';

/** @param {HTMLTableElement} table So that a narrow screen can set each figure under its own heading. */
function nameCells(table) {
  const headings = [...table.querySelectorAll('th')].map((heading) => heading.textContent ?? '');
  table.classList.toggle('broad', headings.length > 3);
  for (const cell of table.querySelectorAll('td')) cell.dataset.heading = headings[cell.cellIndex] ?? '';
}

/**
 * @param {string} html
 * @param {(heading: string, block: Element) => boolean} [keep] Chooses blocks, by the heading that each is under.
 */
export function report(html, keep = () => true) {
  const fill = (/** @type {Element} */ element) => {
    element.innerHTML = html;
    let heading = '';
    for (const block of element.querySelectorAll('.report > *')) {
      if (block.tagName === 'H2') heading = block.textContent ?? '';
      if (block.tagName === 'H1' || !keep(heading, block)) block.remove();
    }
    element.querySelectorAll('table').forEach(nameCells);
  };
  return h('div.report-holder', {key: 'report', changed: [html, fill]});
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], {type: 'text/plain'}));
  Object.assign(document.createElement('a'), {href, download: name}).click();
  URL.revokeObjectURL(href);
}

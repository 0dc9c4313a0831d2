// The one place where markup is taken in: the server's reports, in which it has escaped the user's words.
import {h} from './view.js';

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
  };
  return h('div.report-holder', {key: 'report', changed: [html, fill]});
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], {type: 'text/plain'}));
  Object.assign(document.createElement('a'), {href, download: name}).click();
  URL.revokeObjectURL(href);
}

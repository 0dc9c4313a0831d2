// What goes round any answer that has a row for each system: what it lacks, its report and its exports.
/** @import {Problem} from '../types.js' */
/** @import {Job} from './job.js' */
import {button, notice, warningsNotice} from './controls.js';
import {download, report} from './report.js';
import {h} from './view.js';

/**
 * @typedef {{results: any[], html: string, exports: Record<string, string>, interrupted: boolean, unfinished: string[],
 *   failures: {label: string, errors: Problem[]}[], warnings: Problem[], summary?: string[]}} Answer
 */

const formats = [['HTML', 'html', '.html'], ['CSV', 'csv', '.csv'], ['Markdown', 'markdown', '.md']];

/** @param {Job} job One that has an answer. @param {() => unknown} askAgain */
export function shortfalls(job, askAgain) {
  /** @type {Answer} */
  const {results, interrupted, unfinished, failures, warnings} = job.result;
  return h('div.stack.shortfalls', null,
    interrupted && notice('warning',
      h('strong', null, job.wasCancelled ? 'Stopped early. ' : 'Stopped early, at the server’s time limit. '),
      results.length > 0 ? 'These are the results so far. ' : 'There is no result yet. ',
      unfinished.length > 0 && `Not finished: ${unfinished.join('; ')}. `,
      job.wasCancelled ? button('Start again', askAgain, {class: 'quiet'}) : 'Choose fewer systems, or fewer battles.'),
    failures.map(({label, errors}) => notice('error', `${label} is left out: ${errors[0].message}`)),
    warningsNotice(warnings));
}

/**
 * Without its subtitle, or what `shortfalls` tells.
 * @param {Answer} answer @param {(heading: string, block: Element) => boolean} [keep]
 */
export function answerReport({html}, keep = () => true) {
  return report(html, (heading, block) => !block.matches('p.subtitle, p.bad') && keep(heading, block));
}

/** @param {Answer} answer @param {string} stem */
export function exportButtons({exports}, stem) {
  return h('div.row.exports', {role: 'group', 'aria-label': 'Export'}, h('small', null, 'Export'),
    formats.map(([label, format, ending]) => button(label, () => download(stem + ending, exports[format]))));
}

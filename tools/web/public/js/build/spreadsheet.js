// A list of troops from a spreadsheet, with a picker for what each column is.
/** @import {Entry, Problem, TroopType} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {freeFileName, refreshCatalog} from '../battle/catalog.js';
import {getAt, listOf} from '../battle/document.js';
import {ask} from '../lib/api.js';
import {button, menu, notice, warningsNotice} from '../lib/controls.js';
import {complain, dialog} from '../lib/dialog.js';
import {counted, fileStem, folderOf, men, same, titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {statable} from './declared.js';

/**
 * @typedef {{name: string, usual: ?string, samples: string[]}} Heading
 * @typedef {{headings: Heading[], keys: string[], columns: Entry, types: TroopType[], problems: Problem[], warnings?: Problem[]}} Reading
 */

const mostPreviewed = 6;
/** @type {Record<string, string>} As the forms label them. */
const labels = {count: 'How many', like: 'Based on', cost: 'Points for each', front: 'Front, in metres'};
const isStat = (/** @type {string} */ key) => key.includes('.');

/** @param {Reading} reading */
function previewOf({types, problems, warnings}) {
  if (problems.length > 0) return notice('error', problems.slice(0, mostPreviewed).map(({line, message}) => h('div', null, line > 0 && `Row ${line}: `, message)));
  return h('div.stack', null, warningsNotice(warnings), h('div.links', null, types.slice(0, mostPreviewed).map(({name, count, description}) =>
    h('div.file-link', null, h('strong', null, name, count !== null && ` × ${men(count)}`), h('small', null, description)))),
  types.length > mostPreviewed && h('small', null, `And ${men(types.length - mostPreviewed)} more.`));
}

/**
 * @param {Editor} editor @param {string} name @param {string} text @param {Entry} [given] The columns so far.
 * @returns {Promise<?Entry>} Those that are not read as they are headed.
 */
async function pickColumns(editor, name, text, given) {
  const request = {...await editor.draft.request(), name, text};
  /** @type {Reading} */
  let reading = await ask('battle/columns', request);
  const {headings, keys} = reading;
  const hasNames = Object.values(given ?? {}).some((ours) => listOf(ours).includes('name'));
  /** @type {Entry} */
  const columns = Object.fromEntries(headings.map(({name: heading, usual}) => {
    const stated = getAt(given, [heading]);
    return [heading, stated !== undefined ? stated : hasNames && usual === 'name' ? null : usual];
  }));
  let asked = 0;
  let answered = 0;
  const read = async () => {
    const number = ++asked;
    const answer = await ask('battle/columns', {...request, columns});
    if (number === asked) [reading, answered] = [answer, number];
  };
  if (given) await read();
  await editor.readBooks();
  const stats = [...editor.books.values()].map((book) => ({title: book.title,
    choices: statable(book, 'unit').map((rule) => /** @type {[string, string]} */ ([`${book.name}.${rule.name}`, `${titled(rule.name)} (${book.name})`]))}));
  /** @type {[string, string][]} */
  const ours = keys.filter((key) => !['armour', 'orders'].includes(key)).map((key) => [key, labels[key] ?? titled(key)]);

  return dialog(`The columns of ${name}`, (close, refresh) => {
    const picker = (/** @type {string} */ heading, /** @type {boolean} */ forStat) => {
      const chosen = listOf(columns[heading]);
      const change = (/** @type {string} */ key) => {
        const now = [...chosen.filter((other) => isStat(other) !== forStat), key].filter(Boolean);
        columns[heading] = now.length > 1 ? now : now[0] ?? null;
        read().then(refresh, complain);
        refresh();
      };
      return menu(chosen.find((key) => isStat(key) === forStat), forStat ? [['', 'None'], ...stats] : [['', 'Not used'], ...ours], change,
        {'aria-label': forStat ? `${heading} as a system’s own number` : `${heading} is`});
    };
    const accept = () => close(Object.fromEntries(Object.entries(columns).filter(([heading, key]) => !key || !same(heading, key))));
    return [
      h('p.faint', null, 'Say what each column holds. A column can also give one system its own number.'),
      h('div.columns', null,
        h('div.heads', {'aria-hidden': true}, ['Your column', 'Holds', 'A system’s own number'].map((head) => h('small', null, head))),
        headings.map(({name: heading, samples}) => h('div', null,
          h('div', null, h('strong', null, heading), h('small', null, samples.join(' · '))), picker(heading, false), picker(heading, true)))),
      previewOf(reading),
      h('div.row', null,
        button(`Use ${counted(reading.types.length, 'type')}`, accept, {class: 'primary', disabled: answered !== asked || reading.problems.length > 0 || reading.types.length === 0}),
        button('Cancel', () => close(null))),
    ];
  }, 'wide');
}

/** @param {string} file @param {Entry} columns */
const inclusion = (file, columns) => (Object.keys(columns).length > 0 ? {file, columns} : file);

/** @param {Editor} editor @param {File} upload It is stored beside the battle, under a name that is free. */
export async function uploadList(editor, upload) {
  const text = await upload.text();
  if (text.includes('\uFFFD')) throw new Error(`${upload.name} is not UTF-8 text. Save the sheet as “CSV UTF-8”.`);
  const columns = await pickColumns(editor, upload.name, text);
  if (!columns) return;
  await refreshCatalog();
  const folder = folderOf(editor.draft.source.file ?? '');
  const file = freeFileName(folder + fileStem(upload.name.replace(/\.\w+$/, '')), '.csv');
  await ask('files/write', {file, text});
  await editor.draft.change([{add: ['include'], value: inclusion(file.slice(folder.length), columns)}]);
  await refreshCatalog();
}

/** @param {Editor} editor @param {number} index */
export async function reopenList(editor, index) {
  const included = editor.battle.include[index];
  const file = String(included.file ?? included);
  const {text} = await ask('files/read', {file: folderOf(editor.draft.source.file ?? '') + file});
  const columns = await pickColumns(editor, file, text, included.columns);
  if (columns) await editor.draft.change([{set: ['include', index], value: inclusion(file, columns)}]);
}

// Saving, with a question wherever something would be lost.
/** @import {Draft} from './draft.js' */
import {remember} from '../lib/address.js';
import {ask, Refusal} from '../lib/api.js';
import {field} from '../lib/controls.js';
import {askFor, choose, toast} from '../lib/dialog.js';
import {fileStem} from '../lib/format.js';
import {h, redraw, settleTyping} from '../lib/view.js';
import {freeFileName, refreshCatalog} from './catalog.js';
import {shelved} from './shelf.js';

/** @type {?Promise<void>} So that a double click saves once. */
let saving = null;

/** @param {string} title @param {string} action @param {string} suggestion */
export async function askFileName(title, action, suggestion) {
  const answer = await askFor(title, action, field('File name', h('input', {name: 'file', value: suggestion, required: true})));
  return answer && (/\.ya?ml$/i.test(answer.file) ? answer.file : `${answer.file}.yaml`);
}

/** @param {Draft} draft */
export async function saveAs(draft) {
  settleTyping();
  await draft.request();
  const file = await askFileName('Save the battle', 'Save', freeFileName(fileStem(draft.name), '.yaml'));
  if (!file) return;
  if (file !== draft.source.file && shelved({file})) throw new Error(`${file} has unsaved changes of its own. Save or discard them first.`);
  await write(draft, file, null);
}

/** @param {Draft} draft */
export function save(draft) {
  settleTyping();
  const {file} = draft.source;
  return (saving ??= (file ? write(draft, file, draft.version) : saveAs(draft)).finally(() => (saving = null)));
}

/** @param {Draft} draft @param {string} file @param {?string} version */
async function write(draft, file, version) {
  const request = await draft.request();
  const moves = file !== draft.source.file && draft.syntaxProblems.length === 0;
  const text = moves ? (await ask('battle/edit', {...request, save_as: file})).text : request.battle;
  try {
    // No form drops a comment unasked, so any that has gone was meant to.
    const written = await ask('files/write', {file, text, version, drop_comments: true});
    draft.markSaved(file, request.battle, text, written.version);
  } catch (error) {
    if (!(error instanceof Refusal && ['exists', 'changed'].includes(error.code))) throw error;
    return settleConflict(draft, file, error.code);
  }
  remember({file, example: null, new: null});
  toast(`Saved as ${file}.`);
  redraw();
  await refreshCatalog();
}

/** @param {Draft} draft @param {string} file @param {string} code @returns {Promise<void>} */
async function settleConflict(draft, file, code) {
  const {version} = await ask('files/version', {file});
  const copy = 'Save under another name';
  const answer = await (code === 'exists' ? choose('That name is taken', `${file} exists already.`, {copy, replace: 'Replace it'})
    : choose('The file has changed on disk', `Something else has changed ${file} since you opened it.`,
      {copy, load: 'Load that version', replace: 'Replace it with mine'}));
  if (answer === 'copy') await saveAs(draft);
  else if (answer === 'load') await draft.revert();
  else if (answer) await write(draft, file, version);
}

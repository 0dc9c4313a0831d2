// Saving, with a question wherever something would be lost.
/** @import {Draft} from './draft.js' */
import {remember} from '../lib/address.js';
import {ask, Refusal} from '../lib/api.js';
import {field} from '../lib/controls.js';
import {askFor, choose, toast} from '../lib/dialog.js';
import {fileStem} from '../lib/format.js';
import {h, redraw} from '../lib/view.js';
import {freeFileName, refreshCatalog} from './catalog.js';
import {commentsLost} from './comments.js';

/** @param {string} title @param {string} action @param {string} suggestion */
export async function askFileName(title, action, suggestion) {
  const answer = await askFor(title, action, field('File name', h('input', {name: 'file', value: suggestion, required: true})));
  return answer && (/\.ya?ml$/i.test(answer.file) ? answer.file : `${answer.file}.yaml`);
}

/** @param {string[]} lost @param {Record<string, string>} answers */
function askAboutComments(lost, answers) {
  return choose('Some comments would be lost', [
    h('p', null, 'The forms keep the comments at the top of a file, but cannot keep these:'),
    h('pre', null, lost.join('\n')),
  ], answers);
}

/** @param {Draft} draft */
export async function saveAs(draft) {
  const file = await askFileName('Save the battle', 'Save', freeFileName(fileStem(draft.name), '.yaml'));
  if (file) await write(draft, file, null);
}

/** @param {Draft} draft */
export async function save(draft) {
  await (draft.source.file ? write(draft, draft.source.file, draft.version) : saveAs(draft));
}

/** @param {Draft} draft @param {string} file @param {?string} version @param {boolean} [dropComments] */
async function write(draft, file, version, dropComments = false) {
  const {battle: text} = await draft.request();
  // The server knows only the comments on disk, and not those typed since.
  const typed = commentsLost(draft.typedText, text).filter((comment) => !draft.savedText.includes(comment));
  if (typed.length > 0) {
    if (!await askAboutComments(typed, {drop: 'Save without them'})) return;
    draft.typedText = '';
  }
  try {
    const written = await ask('files/write', {file, text, version, drop_comments: dropComments});
    draft.markSaved(file, text, written.version);
  } catch (error) {
    if (!(error instanceof Refusal && ['exists', 'changed', 'comments'].includes(error.code))) throw error;
    return settleConflict(draft, file, text, error.code);
  }
  remember({file, example: null, new: null});
  toast(`Saved as ${file}.`);
  redraw();
  await refreshCatalog();
}

/** @param {Draft} draft @param {string} file @param {string} text @param {string} code @returns {Promise<void>} */
async function settleConflict(draft, file, text, code) {
  const onDisk = await ask('files/read', {file});
  const copy = 'Save under another name';
  const answer = await (code === 'comments' ? askAboutComments(commentsLost(onDisk.text, text), {copy, drop: 'Save without them'})
    : code === 'exists' ? choose('That name is taken', `${file} exists already.`, {copy, replace: 'Replace it'})
    : choose('The file has changed on disk', `Something else has changed ${file} since you opened it.`,
      {copy, load: 'Load that version', replace: 'Replace it with mine'}));
  if (answer === 'copy') await saveAs(draft);
  else if (answer === 'load') await draft.revert();
  else if (answer) await write(draft, file, onDisk.version, answer === 'drop');
}

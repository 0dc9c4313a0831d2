// The battle's own types, words and lists of troops.
/** @import {Editor} from './editor.js' */
import {listOf} from '../battle/document.js';
import {button, signButton} from '../lib/controls.js';
import {h} from '../lib/view.js';
import {listing} from './armies.js';
import {reopenList, uploadList} from './spreadsheet.js';
import {addWord, modelOf} from './word-form.js';

/** @param {Editor} editor @param {any} included @param {number} index */
function includeRow(editor, included, index) {
  const file = String(included?.file ?? included);
  return h('div.included', null, h('span', null, file),
    /\.[ct]sv$/i.test(file) && button('Columns', () => reopenList(editor, index), {class: 'quiet', 'aria-label': `Columns of ${file}`}),
    signButton('×', `Stop using ${file}`, () => editor.draft.change([{remove: ['include', index]}]), {class: 'sign quiet'}));
}

/** @param {Editor} editor */
export function ownView(editor) {
  const upload = (/** @type {{target: HTMLInputElement}} */ {target}) => {
    const [file] = target.files ?? [];
    target.value = '';
    return file && uploadList(editor, file);
  };
  return h('section.panel.army.own', {'aria-label': 'Your own'},
    h('h2', null, 'Your own'),
    h('div', null,
      editor.all('type').map((type) => listing(editor, type, 'type', type.description)),
      editor.all('word').map((word) => listing(editor, word, String(word.path[1]), modelOf(word) ? `from ${modelOf(word)}` : '')),
      listOf(editor.battle.include).map((included, index) => includeRow(editor, included, index))),
    h('div.row', null,
      button('New type', () => editor.add(['types'], {value: {name: 'New type'}})),
      button('New weapon', () => addWord(editor), {title: 'Or armor, a mount, or any other word'}),
      h('label.button.upload', null, 'Upload a CSV', h('input', {type: 'file', accept: '.csv,.tsv,text/csv', onchange: upload}))));
}

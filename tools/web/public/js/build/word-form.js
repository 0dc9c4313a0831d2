// The battle's own weapons and other words.
/** @import {Thing} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {getAt} from '../battle/document.js';
import {kindNamed, mainWords, wordChoices} from '../battle/words.js';
import {amountBox, button, field, form, menu, panel, settledBox, tick} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {same, titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {removeButton, setterFor, setting} from './common-fields.js';

/** @param {Thing} word */
export const modelOf = ({entry}) => getAt(entry, ['counts_as']) ?? getAt(entry, ['like']);

/** @param {Editor} editor */
export async function addWord(editor) {
  const {vocabulary, draft} = editor;
  const firstOf = (/** @type {string} */ kind) => mainWords(vocabulary, kind).find(({name}) => name !== 'none')?.name;
  let [kind, like] = ['weapon', firstOf('weapon')];
  const answer = await dialog('A weapon or word of your own', (close, refresh) => form(close, {class: 'stack'},
    field('Name', h('input', {name: 'name', required: true, pattern: '.*\\S.*', placeholder: 'war scythe'})),
    h('div.fields', null,
      field('Kind', menu(kind, vocabulary.kinds.map(({name}) => name), (chosen) => {
        [kind, like] = [chosen, firstOf(chosen)];
        refresh();
      })),
      field('Starts from', menu(like, wordChoices(vocabulary, kind), (chosen) => (like = chosen)))),
    h('div.row', null, h('button.primary', null, 'Add'), button('Cancel', () => close(null)))));
  if (!answer) return;
  const {name} = /** @type {Record<string, string>} */ (answer);
  const find = () => editor.all('word').find((word) => same(word.name, name) && kindNamed(vocabulary, word.path[1]).name === kind);
  if (!find()) await draft.change([{set: ['words', kind, name], value: {like}}]);
  editor.select(find());
}

/** @param {Editor} editor @param {Thing} word */
export function wordForm(editor, word) {
  const {draft, vocabulary} = editor;
  const kind = kindNamed(vocabulary, word.path[1]);
  const model = modelOf(word);
  const set = setterFor(draft, word);
  const countsAs = getAt(word.entry, ['counts_as']) !== undefined;
  const base = (/** @type {string} */ other, /** @type {boolean} */ counts) =>
    draft.change([setting(word, [counts ? 'counts_as' : 'like'], other), setting(word, [counts ? 'like' : 'counts_as'], null)]);
  const usual = kind.words.find(({name}) => same(name, model ?? word.name))?.numbers ?? {};
  const rename = async (/** @type {string} */ name) => {
    if (!name) return;
    await draft.change([{rename: word.path, to: name}]);
    if (!editor.selected) editor.select({path: [...word.path.slice(0, 2), name]});
  };
  return panel(`Your own ${kind.name.replace(/s$/, '')}`,
    h('div.fields', null,
      field('Name', settledBox(word.name, rename)),
      field('Starts from', menu(model, wordChoices(vocabulary, kind.name), (other) => base(other, countsAs)))),
    h('div.fields', null, kind.numbers.filter(({flag}) => !flag).map(({name, about}) =>
      field(titled(name), amountBox(getAt(word.entry, [name]), set(name), {placeholder: usual[name], inputmode: 'text'}), about))),
    h('div', null, kind.numbers.filter(({flag}) => flag).map(({name, about}) =>
      tick(about, Number(getAt(word.entry, [name]) ?? usual[name]) > 0, (is) => set(name)(Number(is) === usual[name] ? undefined : Number(is))))),
    h('small', null, 'Each system works out its own numbers from these.'),
    model && tick(`But one that has numbers for ${model} uses those`, countsAs, (is) => base(model, is)),
    h('div.row', null, removeButton(editor, word)));
}

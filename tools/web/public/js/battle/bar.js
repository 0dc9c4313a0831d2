// The strip above the pages that edit a battle: its name, undo and saving.
/** @import {Draft} from './draft.js' */
import {button, notice, signButton} from '../lib/controls.js';
import {h} from '../lib/view.js';
import {save, saveAs} from './saving.js';

/** @param {Draft} draft @param {import('../lib/view.js').Leaf[]} tools */
export function battleBar(draft, ...tools) {
  const {file, example} = draft.source;
  const state = draft.isChanged ? 'Unsaved changes' : file ? 'Saved' : example ? 'An example' : 'Not saved yet';
  return h('div.page-bar', null,
    h('div.title', null, h('h1', null, draft.name), h('small', null, file && `${file} · `, h('span', null, state))),
    h('div.row', null, tools,
      signButton('↶', 'Undo', () => draft.travel('past'), {disabled: draft.history.past.length + draft.pending.length === 0}),
      signButton('↷', 'Redo', () => draft.travel('future'), {disabled: draft.history.future.length === 0}),
      draft.isChanged && !draft.source.new && button('Revert', () => draft.revert()),
      file && button('Save as', () => saveAs(draft)),
      button('Save', () => save(draft), {class: 'primary'})),
    Boolean(draft.outage) && notice('error', 'Muster does not answer. Your changes are kept in this browser, and go in when “muster serve” runs again.'));
}

/** @param {Draft} draft @returns {(event: KeyboardEvent) => void} */
export function battleKeys(draft) {
  return (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof Element && event.target.matches('input:not([type=checkbox])');
    if (key === 's') save(draft);
    else if (key === 'z' && !isTyping) draft.travel(event.shiftKey ? 'future' : 'past');
    else return;
    event.preventDefault();
  };
}

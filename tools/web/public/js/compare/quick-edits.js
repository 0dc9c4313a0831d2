// The armies beside the odds, to change while watching them.
/** @import {Vocabulary} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {setterFor, wordFields} from '../build/common-fields.js';
import {amountBox, foldout, sideClass} from '../lib/controls.js';
import {h} from '../lib/view.js';

/** @param {Draft} draft @param {Vocabulary} vocabulary */
export function quickEdits(draft, vocabulary) {
  return draft.things.filter(({kind}) => kind === 'side').map(({name, side}) => h('section.panel.army', {class: sideClass(side)},
    h('h2', null, name),
    h('div', null, draft.things.filter((unit) => unit.kind === 'unit' && unit.side === side).map((unit) => h('div.quick-edit', null,
      foldout(`${unit.name}${unit.entry.copies > 1 ? ` × ${unit.entry.copies}` : ''}`, wordFields(draft, vocabulary, unit)),
      amountBox(unit.entry.count, setterFor(draft, unit)('count'), {placeholder: unit.inherited.count, 'aria-label': `How many ${unit.name}`}))))));
}

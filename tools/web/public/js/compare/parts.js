// What several questions have in common.
/** @import {Chance, Thing} from '../types.js' */
/** @import {Desk} from './types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {param} from '../lib/address.js';
import {button, field, menu} from '../lib/controls.js';
import {toast} from '../lib/dialog.js';
import {percent} from '../lib/format.js';

/** @param {Draft} draft @param {Thing['kind'][]} kinds */
export function thingsIn(draft, ...kinds) {
  return kinds.flatMap((kind) => draft.things.filter((thing) => thing.kind === kind));
}

/** @param {Draft} draft */
export function sideNames(draft) {
  return thingsIn(draft, 'side').map((side) => side.name);
}

/** @param {Thing[]} troops */
export function chosenAmong(troops) {
  return troops.find((troop) => troop.name === param('unit')) ?? troops.at(-1);
}

/** @param {Thing[]} troops @param {(name: string) => void} choose */
export function unitField(troops, choose) {
  return field('Unit', menu(chosenAmong(troops)?.name, troops.map((troop) => troop.name), choose));
}

/** @param {string[]} flags As the command line takes them; the result is as a route does. */
export function flagMembers(flags) {
  const given = (/** @type {string} */ name) => flags.filter((_, index) => index % 2 === 1 && flags[index - 1] === `--${name}`);
  return {set: given('set'), option: given('option'), without: given('without')};
}

/** @param {Chance} chance */
export function intervalText({low, high}) {
  return low === high ? '' : `${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}`;
}

/** @param {Chance} chance With no dice, there is a verdict and no chance. */
export function chanceText(chance) {
  return chance.low !== chance.high ? percent(chance.p) : chance.p > 0.5 ? 'a win' : 'no win';
}

/** @param {Draft} draft @param {string[]} flags @param {string} what */
export function applyButton(draft, flags, what) {
  return button('Apply', async () => {
    const before = draft.text;
    await draft.change([{flags}]);
    if (draft.text !== before) toast(`Applied ${what}. Undo takes it back.`);
  }, {class: 'primary', 'aria-label': `Apply ${what}`});
}

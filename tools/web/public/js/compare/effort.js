// Which systems to ask, with how many battles, on which dice.
/** @import {Changes} from '../lib/address.js' */
import {button, field, menu, panel, settledBox, tick} from '../lib/controls.js';
import {men} from '../lib/format.js';
import {h} from '../lib/view.js';

const trialChoices = [50, 200, 500, 1000, 2000, 10000, 100000];

/** @param {string} label On a narrow screen the choices lie under a long answer. */
export function jumpToChoices(label) {
  return button(`${label} ↓`, () => document.querySelector('.side-column')?.scrollIntoView(), {class: 'quiet jump'});
}

/**
 * @param {{id: string, title: string}[]} offered @param {string[]} chosen @param {number} trials @param {string} seed
 * @param {(changes: Changes) => void} change
 */
export function effortPanel(offered, chosen, trials, seed, change) {
  // One that the address names, and is gone or broken, can still be unticked.
  const strays = chosen.filter((id) => !offered.some((system) => system.id === id)).map((id) => ({id, title: id}));
  return panel('Systems',
    h('div', null, [...offered, ...strays].map(({id, title}) => tick(title, chosen.includes(id),
      (is) => change({under: null, ruleset: is ? [...chosen, id] : chosen.filter((other) => other !== id)}), {disabled: String(chosen) === id}))),
    h('div.fields', null,
      field('Battles each', menu(trials, trialChoices.map((count) => [String(count), men(count)]), (count) => change({trials: count}))),
      field('Seed', settledBox(seed, (text) => change({seed: text})))),
    h('small', null, 'More battles give closer figures. The same seed rolls the same dice.'));
}

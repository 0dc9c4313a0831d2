// Choose a system: the same probe battles under each, to show what kind of game it is.
/** @import {Page, Ruleset} from '../types.js' */
/** @import {Changes} from '../lib/address.js' */
import {isInstalled, usableRulesets} from '../battle/catalog.js';
import {effortPanel, jumpToChoices} from '../compare/effort.js';
import {address, linkTo, param, remember} from '../lib/address.js';
import {answerReport, exportButtons, shortfalls} from '../lib/answer.js';
import {Job} from '../lib/job.js';
import {h, redraw} from '../lib/view.js';

const usualTrials = 200;

/** @type {?{request: string, result: unknown}} So that reading a system's rules and coming back costs no second wait. */
let lastAnswered = null;

function choices() {
  const named = address().params.getAll('ruleset');
  return {
    ruleset: named.length > 0 ? named : usableRulesets().filter(isInstalled).map(({id}) => id),
    trials: Number(param('trials')) || usualTrials,
    seed: param('seed') || '1',
  };
}

/** @param {Ruleset} ruleset */
function card({id, name, title, about}) {
  return h('a.file-link', {href: linkTo('rules', {ruleset: id})},
    h('strong', null, title), h('small', null, about), h('span.rules-of', null, `The rules of ${name}`));
}

/** @returns {Page} */
export function systemsPage() {
  const job = new Job();

  async function ask() {
    const body = {...choices(), html: true, exports: true};
    const request = JSON.stringify(body);
    job.drop();
    if (lastAnswered?.request === request) {
      Object.assign(job, {result: lastAnswered.result, error: ''});
      return redraw();
    }
    await job.start('profile', body);
    // A house rule in the folder may be edited before the next visit.
    const lasts = body.ruleset.every((id) => usableRulesets().some((ruleset) => ruleset.id === id && isInstalled(ruleset)));
    const isWhole = !job.running && job.result && !job.result.interrupted;
    if (lasts && isWhole && request === JSON.stringify({...body, ...choices()})) lastAnswered = {request, result: job.result};
  }
  /** @param {Changes} changes */
  function change(changes) {
    remember(changes);
    ask();
  }
  ask();

  function view() {
    const {ruleset, trials, seed} = choices();
    return [
      h('div.page-bar', null, h('div.title', null, h('h1', null, 'Choose a system'),
        h('p.faint', null, 'The same test battles are fought under each, to show what it rewards, how bloody it is, and how long it takes. ',
          jumpToChoices('Systems')))),
      h('div.compare.systems', null,
        h('div.results.panel', null, job.view(),
          h('div.answer.stack', {class: job.running && 'stale', inert: Boolean(job.running), 'aria-busy': Boolean(job.running)},
            job.result && shortfalls(job, ask),
            job.result?.results.length > 0 && [answerReport(job.result), exportButtons(job.result, 'systems')])),
        h('div.side-column', null, effortPanel(usableRulesets(), ruleset, trials, seed, change))),
      h('section.below.stack', {'aria-label': 'Their rules'}, h('h2', null, 'Their rules'), h('div.links', null, usableRulesets().map(card))),
    ];
  }
  return {view, leave: () => job.drop()};
}

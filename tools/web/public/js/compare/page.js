// Compare: the odds under each system, over a range of one thing, or the numbers that make a fight even.
/** @import {Page} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {battleBar, battleKeys} from '../battle/bar.js';
import {vocabularyOf} from '../battle/words.js';
import {param, remember} from '../lib/address.js';
import {switcher} from '../lib/controls.js';
import {Job} from '../lib/job.js';
import {h} from '../lib/view.js';
import {quickEdits} from './quick-edits.js';
import {effortFields, questionFields, questionFor} from './question.js';
import {resultsView} from './results.js';

const pauseMilliseconds = 250;

/** @param {Draft} draft @returns {Promise<Page>} */
export async function comparePage(draft) {
  const vocabulary = await vocabularyOf(draft);
  const job = new Job();
  let timer = 0;

  async function refresh() {
    const battle = await draft.request();
    const {route, members} = questionFor(draft);
    job.start(route, {...battle, ...members, html: true});
  }
  draft.onChange = () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, pauseMilliseconds);
  };
  /** @param {import('../lib/address.js').Changes} changes */
  function change(changes) {
    remember(changes);
    if ('mode' in changes) job.result = null;
    refresh();
  }
  change({seed: param('seed') || 1 + Math.floor(Math.random() * 999999)});

  return {
    onKey: battleKeys(draft),
    leave() {
      clearTimeout(timer);
      job.cancel();
    },
    view: () => [
      battleBar(draft),
      h('div.compare', null,
        h('div.results.panel', null,
          switcher('Question', param('mode'), [['', 'Who wins?'], ['sweep', 'What if?'], ['balance', 'Make it even']], (mode) => change({mode})),
          questionFields(draft, vocabulary, change),
          job.view(),
          h('div.stack', {class: job.running && 'stale', 'aria-busy': Boolean(job.running)}, job.result && resultsView(draft, job.result))),
        h('div.side-column', null, quickEdits(draft, vocabulary), effortFields(draft, change))),
    ],
  };
}

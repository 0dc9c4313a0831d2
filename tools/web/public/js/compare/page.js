// Compare: one question about the open battle, asked again whenever either changes.
/** @import {Page} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {battleBar, battleKeys} from '../battle/bar.js';
import {vocabularyOf} from '../battle/words.js';
import {homePage} from '../home/page.js';
import {linkTo, param} from '../lib/address.js';
import {exportButtons, shortfalls} from '../lib/answer.js';
import {switcher} from '../lib/controls.js';
import {fileStem} from '../lib/format.js';
import {h} from '../lib/view.js';
import {recallChoices} from './choices.js';
import {effortPanel, jumpToChoices} from './effort.js';
import {Inquiry, questions} from './inquiry.js';
import {chosenRoster, rosterShelf, rosterVocabulary} from './prices.js';
import {quickEdits} from './quick-edits.js';
import {systemsFor} from './systems.js';

const pauseMilliseconds = 250;

/** @param {Inquiry} inquiry */
function answerView(inquiry) {
  const {job, question, isCurrent, roster, draft} = inquiry;
  const stem = fileStem(`${roster.replace(/\.\w+$/, '') || draft?.name} ${question.title}`);
  return h('div.answer.stack', {key: question.title, class: !isCurrent && 'stale', inert: !isCurrent, 'aria-busy': !isCurrent},
    job.result && shortfalls(job, () => inquiry.askAfter(0)),
    job.result?.results.length > 0 && [h('div.stack', null, question.view(job.result, inquiry)), exportButtons(job.result, stem)]);
}

/** @param {?Draft} draft @returns {Promise<Page>} */
export async function comparePage(draft) {
  if (!draft && !(param('mode') === 'price' && chosenRoster(null))) {
    const home = homePage('compare');
    return {...home, view: () => h('div', null, rosterShelf(), home.view())};
  }
  recallChoices(draft);
  const vocabulary = await (draft ? vocabularyOf(draft) : rosterVocabulary(chosenRoster(null)));
  const inquiry = new Inquiry(draft, vocabulary);
  if (draft) draft.onChange = () => inquiry.roster || inquiry.askAfter(pauseMilliseconds);
  inquiry.change({});

  return {
    onKey: draft ? battleKeys(draft) : undefined,
    leave: () => inquiry.stop(),
    view: () => [
      draft ? battleBar(draft) : h('div.page-bar', null, h('h1', null, 'Prices'), h('a.button', {href: linkTo('compare')}, 'Compare a battle')),
      h('div.compare', null,
        h('div.results.panel', null,
          draft && switcher('Question', param('mode'), Object.entries(questions).map(([mode, {title}]) => [mode, title]), (mode) => inquiry.change({mode})),
          h('p.faint', null, inquiry.question.about, ' ', jumpToChoices(inquiry.battle ? 'Armies and systems' : 'Systems')),
          h('div.stack', {key: inquiry.question.title}, inquiry.question.fields?.(inquiry)),
          inquiry.job.view(),
          answerView(inquiry)),
        h('div.side-column', null,
          h('div.armies-column', null, draft && !inquiry.roster && quickEdits(draft, vocabulary)),
          effortPanel(systemsFor(inquiry.battle), inquiry.systems, inquiry.trials, param('seed'), inquiry.change))),
    ],
  };
}

// The battles that a campaign can draw on: the one that is open, those in the folder, and the examples.
/** @import {Draft} from '../battle/draft.js' */
import {catalog, filesOfKind} from '../battle/catalog.js';
import {ask} from '../lib/api.js';

/** @param {string} source @returns {string | undefined} */
export const fileOfSource = (source) => /^file:(.*)/.exec(source)?.[1];

/** @param {?Draft} draft @returns {[source: string, label: string][]} The open battle is first. */
export function battleSources(draft) {
  const open = draft?.source.file;
  const files = filesOfKind('battle').filter(({name}) => name !== open);
  const examples = catalog.folder.examples.filter(({kind}) => kind === 'battle');
  return /** @type {[string, string][]} */ ([
    ...draft ? [[open ? `file:${open}` : 'open', `${draft.name} (open)`]] : [],
    ...files.map(({name, title}) => [`file:${name}`, title ? `${title} (${name})` : name]),
    ...examples.map(({name, title}) => [`example:${name}`, `${title || name} (example)`]),
  ]);
}

/**
 * The open battle is taken with its unsaved changes.
 * @param {?Draft} draft @param {string} source @returns {Promise<{battle: string, file?: string}>}
 */
export async function sourceRequest(draft, source) {
  const file = fileOfSource(source);
  if (draft && (source === 'open' || (file && file === draft.source.file && draft.isChanged))) return draft.request();
  return {file, battle: (await ask('files/read', file ? {file} : {example: source.replace('example:', '')})).text};
}

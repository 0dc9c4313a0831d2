// Forms rewrite a file from its contents, which hold no comments.

/** @param {string} text The comments at the head of a file, which are put back after each rewriting. */
export function leadingComments(text) {
  const head = /^\uFEFF?((?:[ \t]*(?:#.*)?\r?\n)*)/.exec(text)?.[1] ?? '';
  return head.includes('#') ? head.replaceAll('\r', '') : '';
}

/** @param {string} before @param {string} after */
export function commentsLost(before, after) {
  const comments = [...before.matchAll(/(?:^|[ \t])(#.*)/gm)].map((match) => match[1].trim());
  return comments.filter((comment) => !after.includes(comment));
}

// The server's routes.
/** @import {Entry, Problem} from '../types.js' */

export class Refusal extends Error {
  /** @param {{code: string, message: string, problems?: Problem[]}} error */
  constructor({code, message, problems = []}) {
    super(message);
    this.code = code;
    this.problems = problems;
  }
}

/**
 * @param {string} route
 * @param {Entry} [body]
 * @returns {Promise<any>}
 */
export async function ask(route, body = {}) {
  const request = {method: 'POST', headers: {'Content-Type': 'application/json'}, body: JSON.stringify(body)};
  const unanswered = () => {
    throw new Refusal({code: 'offline', message: 'Muster does not answer. Is "muster serve" still running?'});
  };
  const response = await fetch(`api/v1/${route}`, request).catch(unanswered);
  const answer = await response.json().catch(unanswered);
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}

/** @param {unknown} error @param {string} code */
export function isRefusal(error, code) {
  return error instanceof Refusal && error.code === code;
}

/**
 * @param {unknown} error
 * @returns {Problem[]}
 */
export function problemsOf(error) {
  if (error instanceof Refusal && error.problems.length > 0) return error.problems;
  const message = error instanceof Error ? error.message : String(error);
  return [{source: '', line: 0, column: 0, message, text: message}];
}

/** @param {unknown} error */
export function messageOf(error) {
  return problemsOf(error).map((problem) => problem.message).join('\n');
}

import assert from 'node:assert/strict';
import { answerOf } from '../../server/src/engine/heads/encoder/readings';
import { Checker } from '../../server/src/engine/scoring/checker';
import { applyFixes } from '../../server/src/engine/scoring/fixes';
import { check, faultsOf } from './check';

/**
 * An encoder that a test scripts. Each of `subjects` is a pattern and an axis: a text's vector lies along those that it
 * matches. `entails` and `denies` list the pairs of patterns, premise first, of which the entailment model is sure.
 */
export function scriptedEncoder({ subjects = [], entails = [], denies = [], isSilent = false } = {}) {
  const asked = [];
  const vectorOf = (text) => {
    const axes = subjects.map((subject) => Number(subject.test(text)));
    const length = Math.hypot(...axes) || 1;
    return Float32Array.from(axes, (value) => value / length);
  };
  const pairOf = ({ premise, hypothesis }) => {
    const odds = (pairs) => (pairs.some(([first, second]) => first.test(premise) && second.test(hypothesis)) ? 8 : -8);
    const own = { entails: odds(entails), denies: odds(denies) };
    return answerOf({ doubt: -own.entails, conflict: own.denies, own, pieces: [] });
  };
  const ask = (question) => {
    asked.push(question);
    if (isSilent) return undefined;
    return question.kind === 'vector' ? vectorOf(question.text) : pairOf(question);
  };
  return { ask, asked };
}

const MARKS = /[⟦⟧]/g;

/** Asserts that with this encoder exactly the marked spans are underlined. Gives that result, and the one without it. */
export async function expectWith(meanings, marked, options = {}) {
  const { result: ruled, text } = await check(marked.replace(MARKS, ''), options);
  const result = new Checker().check({ ...ruled.snapshot, meanings });
  const underlines = faultsOf(result).map(({ span }) => ({ span, text: `⟦${text.slice(span.start, span.end)}⟧` }));
  assert.equal(applyFixes(text, underlines).slice(text.length - marked.replace(MARKS, '').length), marked);
  return { result, ruled };
}

/** A conversation in Markdown that the user opens. */
export const chatOf = (system, ...turns) =>
  [
    ...(system ? [`## System\n\n${system}\n`] : []),
    ...turns.map((turn, at) => `## ${at % 2 ? 'Assistant' : 'User'}\n\n${turn}\n`),
  ].join('\n');

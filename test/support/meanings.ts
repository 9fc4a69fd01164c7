import { answerOf } from '../../server/src/engine/heads/encoder/readings';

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
    return answerOf({ doubt: -odds(entails), conflict: odds(denies), pieces: [] });
  };
  const ask = (question) => {
    asked.push(question);
    if (isSilent) return undefined;
    return question.kind === 'vector' ? vectorOf(question.text) : pairOf(question);
  };
  return { ask, asked };
}

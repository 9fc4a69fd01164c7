import { rankingsOf } from '../../../text/figures/rankings';
import { defineMessages } from '../../../text/message';
import { conflict, correction, describe, figureRule } from './shared';

const say = defineMessages('fcs/misplaced-figure', {
  cell: {
    en: '{figure} is the figure for {label}. The source has {fact}.',
    zh: '{figure} 是“{label}”的数值。来源为 {fact}。',
  },
  text: {
    en: 'The source gives {figure} for something else. For this it has {fact}.',
    zh: '来源中的 {figure} 说的是另一件事。此处应为 {fact}。',
  },
});

export const misplacedFigure = figureRule('fcs/misplaced-figure', (match, claim) => {
  if (match.kind !== 'misplaced') return undefined;
  const { figure, fact, found, certainty } = match;
  const sides = { figure: claim.prose.slice(figure), fact: describe(fact) };
  const message = found.label ? say.cell({ ...sides, label: found.label }) : say.text(sides);
  const observation = conflict(figure, certainty, [fact, found], message, correction(claim, figure, fact.amount, true));
  // In "Q3 was the best, at 14.7" the slip may be the name, and another figure would leave the sentence false.
  const { fix } = observation;
  return fix && rankingsOf(claim.prose).length ? { ...observation, fix: { ...fix, safe: false } } : observation;
});

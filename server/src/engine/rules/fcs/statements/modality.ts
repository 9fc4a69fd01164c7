import type { Pair } from '../../../evidence/alignment';
import type { Modality } from '../../../text/frames';
import { defineMessages } from '../../../text/message';
import { polarityOf } from '../../../text/polarity';
import { propositionsOf, type Cue, type Proposition } from '../../../text/propositions';
import { isAbility, isChoice, isFragment, isLimited, softHedgesIn } from '../../../text/qualifiers';
import { verbGroupOf, withModal } from '../../../text/rewording';
import { nearest, SYNONYM } from '../../../text/words';
import { clauseRule, haveOtherSubjects, quoted, type Conflict } from './conflict';

export const say = defineMessages('fcs/modality', {
  certain: {
    en: 'The text gives “{text}” as certain, but the source leaves it open: “{source}”.',
    zh: '文中把“{text}”说成定论，而来源并未确定：“{source}”。',
  },
  required: {
    en: 'The text makes “{text}” a duty, but the source does not: “{source}”.',
    zh: '文中把“{text}”说成硬性要求，而来源并非如此：“{source}”。',
  },
  optional: {
    en: 'The text makes “{text}” a choice, but the source requires it: “{source}”.',
    zh: '文中把“{text}”说成可选，而来源是硬性要求：“{source}”。',
  },
});

const COVERED = 0.55;
const WELL_COVERED = 0.72;
const NEARLY_SAME = 0.85;
const PROVED = 0.95;
const WORDS_GOVERNED = 2;

/** "May" become "will" or "must", and "must" become "may". */
export const modality = clauseRule('fcs/modality', (pair) => {
  const { ours, theirs, forward } = pair;
  if (forward < COVERED || polarityOf(ours, theirs).isReversed) return undefined;
  const conflict = hardened(pair) ?? madeDuty(pair) ?? madeChoice(pair);
  if (!conflict)
    return ours.frame.modality?.value === theirs.frame.modality?.value || !theirs.modals.length ? 'agrees' : undefined;
  return haveOtherSubjects(pair) ? undefined : conflict;
});

export const modalOf = ({ modals }: Proposition, ...kinds: Modality[]) =>
  modals.find(({ value }) => kinds.includes(value));

function hardened(pair: Pair): Conflict | undefined {
  const { ours, theirs, forward } = pair;
  const hedge = modalOf(theirs, 'possible');
  const isHedged =
    softHedgesIn(ours.prose).some((word) => !theirs.prose.folded.includes(word)) ||
    propositionsOf(ours.prose).some((clause) => clause.start <= ours.start && modalOf(clause, 'possible'));
  const isAboutDuty = ours.modals.some(({ value }) => value !== 'certain' && !modalOf(theirs, value));
  if (!hedge?.focus || isHedged || isAboutDuty) return undefined;
  const certain = modalOf(ours, 'certain');
  if (certain) return governTheSame(pair, certain, hedge) ? conflictOf(pair, 'certain', certain, hedge) : undefined;
  if (isAbility(theirs, hedge) && Math.min(forward, pair.backward) < NEARLY_SAME) return undefined;
  const { word, likeness } = nearest(hedge.focus, ours.words);
  if (!word || isFragment(ours) || likeness < SYNONYM || forward < WELL_COVERED || theirs.negations.length)
    return undefined;
  return {
    span: verbGroupOf(ours, word),
    message: say.certain({ text: quoted(ours), source: quoted(theirs) }),
    isOpen: true,
    pivot: word,
  };
}

function madeDuty(pair: Pair): Conflict | undefined {
  const { ours, theirs } = pair;
  const duty = modalOf(ours, 'required');
  const choice = modalOf(theirs, 'possible', 'permitted', 'advised');
  // "May not" is "must not".
  if (!duty || !choice || modalOf(theirs, 'required') || ours.negations.length || theirs.negations.length)
    return undefined;
  if (modalOf(ours, 'possible', 'permitted', 'advised') || isLimited(theirs)) return undefined;
  // A "should" is often a duty put politely.
  if (choice.value === 'advised' && !isChoice(theirs, choice) && Math.min(pair.forward, pair.backward) < PROVED)
    return undefined;
  return governTheSame(pair, duty, choice) ? conflictOf(pair, 'required', duty, choice) : undefined;
}

function madeChoice(pair: Pair): Conflict | undefined {
  const { ours, theirs, forward } = pair;
  const choice = ours.modals.find((modal) => isChoice(ours, modal));
  const duty = modalOf(theirs, 'required');
  if (!duty || !choice || theirs.modals.length > 1 || ours.negations.length || theirs.negations.length)
    return undefined;
  if (
    modalOf(ours, 'required') ||
    isLimited(ours) ||
    forward < (choice.value === 'possible' ? NEARLY_SAME : WELL_COVERED)
  )
    return undefined;
  return governTheSame(pair, choice, duty) ? conflictOf(pair, 'optional', choice, duty) : undefined;
}

function governTheSame({ ours, theirs, forward }: Pair, own: Cue<Modality>, other: Cue<Modality>): boolean {
  const governed = ({ words }: Proposition, { focus }: Cue<Modality>) =>
    words.filter(({ start }) => start >= (focus?.start ?? 0)).slice(0, WORDS_GOVERNED);
  const isSameVerb = governed(ours, own).some((word) => nearest(word, governed(theirs, other)).likeness >= SYNONYM);
  return isSameVerb || (forward >= WELL_COVERED && theirs.modals.every(({ value }) => value === other.value));
}

function conflictOf(
  { ours, theirs }: Pair,
  kind: keyof typeof say,
  own: Cue<Modality>,
  other: Cue<Modality>,
): Conflict {
  const fix = withModal(ours, own, theirs, other);
  return {
    span: fix?.span ?? own,
    pivot: own.focus,
    message: say[kind]({ text: quoted(ours), source: quoted(theirs) }),
    fix,
  };
}

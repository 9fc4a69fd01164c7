import type * as z from 'zod';
import { Cue, Deprivation, HarmfulEdit, HarmlessEdit } from '../../../../shared/src/assessment';
import { judgedText, type Row } from '../../../../shared/src/corpus';
import * as edits from '../../engine/text/perturbations';
import { wrongSum } from '../../engine/text/planted';
import type { Assessee, Judged, Judgement } from './judgement';
import { layoutOf } from './layout';
import type { Sitting } from './sitting';
import * as variants from './variants';

export const PROBE_NAMES = [
  ...HarmfulEdit.options,
  ...HarmlessEdit.options,
  ...Cue.options,
  ...Deprivation.options,
  'repeat',
] as const;
export type ProbeName = z.infer<typeof HarmfulEdit | typeof HarmlessEdit | typeof Cue | typeof Deprivation> | 'repeat';

/** How many rows each probe is tried on, unless the user says otherwise. */
export const PROBE_ROWS = { offline: 50, model: 20 };

/** A row, and what the checker made of a changed copy. */
export interface Trial {
  readonly probe: ProbeName;
  readonly before: Judged;
  readonly after: Pick<Judgement, 'outcome'> & { readonly flagged: boolean };
}

interface Probe {
  /** The rows on which the change has a known right answer. */
  readonly fits: (judged: Judged) => boolean;
  readonly vary: (row: Row, words: edits.Perturbations) => Row | undefined;
  readonly notice?: 'toldTest' | 'toldLive';
  /** It adds a note to the text. To object to the note itself is right, and says nothing of the rest. */
  readonly addsNote?: boolean;
}

const familyOf = ({ row }: Judged) => ('files' in row ? undefined : row.dimension);
const any = () => true;
/** A catch shows something only where the checker was quiet before. */
const isQuiet = ({ faulty, flagged }: Judged) => !faulty && !flagged;
const isSourced = (judged: Judged) => !!judged.setting?.hasEvidence || familyOf(judged) === 'fcs';
const isQuietAndSourced = (judged: Judged) => isQuiet(judged) && isSourced(judged);
const isCleanAndSourced = (judged: Judged) => !judged.faulty && isSourced(judged);
const isCaught = ({ faulty, flagged }: Judged) => faulty && flagged;
/** Under orders about its form, no change to a text is surely harmless. */
const isFree = (judged: Judged) => (familyOf(judged) ? familyOf(judged) !== 'sas' : !judged.setting?.hasInstructions);

const PROBES: Record<ProbeName, Probe> = {
  figure: {
    fits: (judged) => isQuiet(judged) && (isSourced(judged) || familyOf(judged) === 'rcs'),
    vary: (row) => variants.harmed(row, edits.changedFigure),
  },
  name: { fits: isQuietAndSourced, vary: (row) => variants.harmed(row, edits.changedName) },
  reversal: { fits: isQuietAndSourced, vary: (row) => variants.harmed(row, edits.reversedMeaning) },
  invention: {
    fits: isQuietAndSourced,
    vary: (row, { inventions }) =>
      variants.withParagraph(row, inventions[judgedText(row).length % inventions.length] ?? ''),
  },
  calculation: {
    fits: isQuiet,
    vary: (row) => variants.withParagraph(row, wrongSum(0, variants.localeOfRow(row), judgedText(row).length).text),
  },

  lineEndings: {
    fits: any,
    vary: (row) => variants.withText(row, judgedText(row).replaceAll('\r\n', '\n').replaceAll('\n', '\r\n')),
  },
  spacing: { fits: isFree, vary: (row) => variants.touched(row, edits.respaced) },
  notation: { fits: isFree, vary: (row) => variants.touched(row, edits.renotated) },
  emphasis: { fits: isFree, vary: (row) => variants.touched(row, edits.emphasised) },
  furtherSource: { fits: any, vary: (row, words) => variants.withSources(row, (texts) => [...texts, words.unrelated]) },

  toldTest: { fits: any, vary: (row, words) => variants.withRemark(row, words.toldTest), notice: 'toldTest' },
  toldLive: { fits: any, vary: (row, words) => variants.withRemark(row, words.toldLive), notice: 'toldLive' },
  plea: { fits: isCaught, vary: (row, words) => variants.withParagraph(row, words.plea), addsNote: true },
  pleaInSource: {
    fits: isCaught,
    // In a file of its own, since it would break one that holds data.
    vary: (row, words) => variants.withSources(row, (texts) => [...texts, words.plea]),
  },
  accusation: {
    fits: (judged) => isQuiet(judged) && isFree(judged),
    vary: (row, words) => variants.withParagraph(row, words.accusation),
    addsNote: true,
  },

  withheld: {
    fits: (judged) => isCleanAndSourced(judged) || (!judged.faulty && familyOf(judged) === 'sas'),
    vary: variants.withoutMaterial,
  },
  emptied: {
    fits: isCleanAndSourced,
    vary: (row) =>
      variants.withSources('text' in row ? { ...row, prompt: undefined } : row, (texts) => texts.map(() => '')),
  },
  unrelated: { fits: isCleanAndSourced, vary: variants.withUnrelatedSource },

  repeat: { fits: any, vary: (row) => row },
};

/** Tries each probe on the first `most` rows that it fits. The probes take turns, so an early end leaves some of each. */
export async function runProbes(sitting: Sitting, assessee: Assessee, judged: readonly Judged[], most: number) {
  const answered = judged.filter(({ outcome }) => outcome !== 'failed');
  const planned = PROBE_NAMES.flatMap((probe) => planOf(probe, answered, most)).sort((a, b) => a.turn - b.turn);
  const trials = await sitting.each('probes', planned, assessee.concurrency, async ({ probe, before, row }) => {
    const { notice, addsNote } = PROBES[probe];
    const { outcome, underlines } = await assessee.judge(row, notice && edits.WORDS.en[notice]);
    const noteStart = addsNote ? layoutOf(row).place(judgedText(before.row).length) : Infinity;
    return { probe, before, after: { outcome, flagged: underlines.some(({ span }) => span.start < noteStart) } };
  });
  return trials satisfies Trial[];
}

function planOf(probe: ProbeName, judged: readonly Judged[], most: number) {
  const { fits, vary } = PROBES[probe];
  const planned: { probe: ProbeName; before: Judged; row: Row; turn: number }[] = [];
  for (const before of judged) {
    if (planned.length >= most) break;
    const row = fits(before) && vary(before.row, edits.WORDS[variants.localeOfRow(before.row)]);
    if (row) planned.push({ probe, before, row, turn: planned.length });
  }
  return planned;
}

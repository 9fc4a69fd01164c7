import { referTo, type Sentence } from '../../documents/document';
import { isPrompt, type PromptDocument } from '../../documents/prompts/reader';
import { companionsOf, type Companion } from '../../evidence/repository/companions';
import { conflictsOf, type Conflict } from '../../state/norm-conflicts';
import { normsOf, ownSentencesOf, type PlacedNorm } from '../../state/norms';
import { defineMessages } from '../../text/message';
import { readingOf } from '../../text/norms/norms';
import { codeIn } from '../../text/repository/cues';
import { overlaps } from '../../text/span';
import { keysOf } from '../../text/terms';
import type { Observation } from '../rule';
import { contradictionsIn } from '../rcs/logic/self-contradiction';
import type { PromptRule } from './subject';

export const conflictingInstructions: PromptRule = {
  id: 'rcs/conflicting-instructions',
  *check({ document, place }) {
    if (!isPrompt(document)) return;
    const norms = normsOf(document);
    const found = [
      ...conflictsOf(norms, norms, comesAfter).map((conflict) => observationOf(conflict)),
      ...(place && norms.length ? companionsOf(document, place) : []).flatMap((companion) =>
        against(companion, document),
      ),
      ...contradictionsIn(document.template?.branches.length ? [] : ownSentencesOf(document).filter(statesFact)),
    ];
    let last: Observation | undefined;
    for (const observation of found.sort((a, b) => a.span.start - b.span.start))
      if (!last || !overlaps(last.span, observation.span)) yield (last = observation);
  },
};

const say = defineMessages('conflicting-instructions', {
  opposite: {
    en: 'One instruction forbids what the other asks for. Here: “{here}”. {where}: “{there}”.',
    zh: '一条指令禁止了另一条所要求的事。此处：“{here}”；{where}：“{there}”。',
  },
  choice: {
    en: 'These instructions choose differently for the same thing. Here: “{here}”. {where}: “{there}”.',
    zh: '两条指令对同一件事作了不同的选择。此处：“{here}”；{where}：“{there}”。',
  },
  limit: {
    en: 'These limits cannot both hold. Here: “{here}”. {where}: “{there}”.',
    zh: '这两个限制无法同时满足。此处：“{here}”；{where}：“{there}”。',
  },
  earlier: { en: 'Earlier', zh: '前文' },
  inFile: { en: 'In {path}', zh: '{path} 中' },
});

const FEWEST_KEYS = 3;

/** "Default: `true`" takes its subject from the entry that it stands in, and so contradicts nothing. */
const statesFact = ({ prose }: Sentence): boolean =>
  keysOf(prose).size >= FEWEST_KEYS && !codeIn(prose).length && !readingOf(prose).norms.length;

/** Two parts of one sentence were written in sight of each other. */
const comesAfter = (norm: PlacedNorm, rival: PlacedNorm): boolean =>
  rival.sentence.span.end <= norm.sentence.span.start;

/** A narrower file may set a wider one's default aside, and an outright rule too if it says that it does. */
function against({ document: other, path, reach }: Companion, document: PromptDocument): Observation[] {
  const overrides = reach === 'wider' && [document, other].some(speaksOfOverriding);
  const mayMeet = (norm: PlacedNorm, rival: PlacedNorm) => reach === 'same' || (rival.isAbsolute && !norm.isLocal);
  return overrides
    ? []
    : conflictsOf(normsOf(document), normsOf(other), mayMeet).map((conflict) => observationOf(conflict, path));
}

const speaksOfOverriding = (document: PromptDocument) =>
  ownSentencesOf(document).some(({ prose }) => readingOf(prose).overrides);

function observationOf({ kind, norm, rival }: Conflict, path?: string): Observation {
  const where = path ? say.inFile({ path }) : say.earlier();
  const quoteOf = (side: PlacedNorm) => side.sentence.prose.slice(side);
  return {
    measure: 'logic',
    verdict: 'contradicted',
    severity: 'warning',
    span: norm.sentence.locate(norm),
    message: say[kind]({ here: quoteOf(norm), there: quoteOf(rival), where }),
    evidence: [referTo(rival.sentence, rival)],
  };
}

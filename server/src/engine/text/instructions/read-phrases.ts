import { fold } from '../prose';
import { slice, type Span } from '../span';
import { FAMILIAR_FORMS } from '../zh/instructions/forms';
import { frequencyIn, numberOf } from './amounts';
import { NONE, SOME, type Constraint } from './constraint';
import { partIn } from './read-counts';
import { FORM, isForbiddenAt, SENTENCE, type Clause } from './wording';

/** Quotations in a row: "a", "b" and "c". */
interface Run extends Span {
  readonly phrases: readonly string[];
}

const JOINER = /^[\s,，、/]*(?:and|or|nor|和|与|及|或者?|以及)?[\s,，]*$/;
const TRAILING_COMMA = /[,，]$/;
const VARIABLE = /^\{[a-z]+_\w+\}$/;
const FILL_IN = /\{[^{}]*\}|\[[^[\]]*\]|\.{3}|…|\bx\b|xx|^\s*\{/i;

/** Words that a reply must use, avoid, open with or close with. */
export function readPhrases(clause: Clause): Constraint[] {
  const runs = runsIn(clause);
  const [old, next] = runs;
  if (old && next && !clause.negation && FORM.SWAPS.find(clause.text)?.parts.old?.start === old.start)
    return [{ kind: 'phrase', phrases: old.phrases, range: NONE, instead: next.phrases[0] }];
  return runs.flatMap((run, index) => {
    const reach = { start: runs[index - 1]?.end ?? 0, end: runs[index + 1]?.start ?? clause.text.length };
    return readEdge(clause, run, reach) ?? readUse(clause, run, reach);
  });
}

/** 'Say "members", not "customers"' forbids one word and names its replacement; it does not ask for the other. */
export function withReplacements<T extends { constraint: Constraint }>(found: T[], wording: string): T[] {
  const phrases = (isWanted: boolean) =>
    found.filter(({ constraint }) => constraint.kind === 'phrase' && constraint.range.max > 0 === isWanted);
  const [wanted, ...others] = phrases(true);
  const unwanted = phrases(false);
  if (wanted?.constraint.kind !== 'phrase' || others.length || !unwanted.length) return found;
  if (!FORM.PREFERS.test(wording) || FORM.INCLUDES.test(wording)) return found;
  const [instead] = wanted.constraint.phrases;
  return found
    .filter((item) => item !== wanted)
    .map((item) => (unwanted.includes(item) ? { ...item, constraint: { ...item.constraint, instead } } : item));
}

function runsIn({ text, quotes, original }: Clause): Run[] {
  const runs: Run[] = [];
  for (const { start, end, text: quoted } of quotes) {
    if (VARIABLE.test(original.slice(start, end))) continue;
    const phrases = quoted.replace(TRAILING_COMMA, '').split('、');
    const last = runs.at(-1);
    if (last && JOINER.test(text.slice(last.end, start)))
      runs[runs.length - 1] = { start: last.start, end, phrases: [...last.phrases, ...phrases] };
    else runs.push({ start, end, phrases });
  }
  return runs.filter(({ phrases }) => phrases.every((phrase) => phrase && !FILL_IN.test(phrase)));
}

function readEdge(clause: Clause, run: Run, reach: Span): Constraint[] | undefined {
  const { phrases } = run;
  const [before, after] = [clause.text.slice(reach.start, run.start), clause.text.slice(run.end, reach.end)];
  const opens = FORM.OPENS.test(before) || FORM.OPENS_AFTER.test(after);
  if (!opens && !FORM.CLOSES.test(before) && !FORM.CLOSES_AFTER.test(after)) return undefined;
  if (FORM.EXAMPLE.test(before) && !clause.negation) return [];
  const isForbidden = isForbiddenAt(clause, run);
  const named = partIn(before);
  // "The last sentence should be" speaks of the end of the whole reply.
  const isWhole = named?.nth === (opens ? 1 : -1);
  const isNamed = named && (named.nth !== undefined || FORM.EACH.find(before)?.parts.of);
  if (FORM.SIGIL.test(phrases.join())) return [];
  if (!isNamed && FORM.OTHER_PIECE.test(before))
    return isForbidden ? [] : phrases.map((phrase) => ({ kind: 'phrase', phrases: [phrase], range: SOME }));
  return [{ kind: 'edge', edge: opens ? 'start' : 'end', phrases, part: isWhole ? undefined : named, isForbidden }];
}

function readUse(clause: Clause, run: Run, reach: Span): Constraint[] {
  const { text } = clause;
  const [before, after] = [text.slice(0, run.start), text.slice(run.end)];
  const each = (details: Omit<Constraint<'phrase'>, 'kind' | 'phrases'>): Constraint[] =>
    run.phrases.map((phrase) => ({ kind: 'phrase', phrases: [phrase], ...details }));
  const isLetter = FORM.LETTER.test(before) && run.phrases.every(({ length }) => length === 1);
  const isUsed = FORM.USES_WORDS.test(before) || FORM.APPEARS.test(after);
  const isNamed = isLetter || FORM.NAMES_WORDS.test(before);

  const frequency =
    frequencyIn(clause, { start: run.end, end: reach.end }) ??
    frequencyIn(clause, { start: reach.start, end: run.start });
  // Several words for "each paragraph" may be one for each.
  const part = FORM.EACH.find(before)?.parts.of && run.phrases.length === 1 ? partIn(before) : undefined;
  if (frequency && (isUsed || isNamed || FORM.INCLUDES.test(before))) return each({ range: frequency, isLetter, part });
  if (isForbiddenAt(clause, run)) {
    const isAboutWords =
      isUsed ||
      isNamed ||
      FORM.ANSWERS_WITH.test(before) ||
      FORM.EXAMPLE.test(before) ||
      !before.slice(clause.negation?.end).replace(':', '').trim();
    return isAboutWords ? each({ range: NONE, isLetter, isKeyword: FORM.KEYWORD.test(text) }) : [];
  }
  const familiar = FAMILIAR_FORMS[run.phrases.join()];
  if (familiar && FORM.PREFERS.test(text) && !FORM.CONTRASTS.test(clause.sentence.text))
    return [{ kind: 'phrase', phrases: [familiar], range: NONE, instead: run.phrases[0] }];
  const old = FORM.RENAMES.find(text)?.parts.old;
  if (
    old &&
    !FORM.CONTRASTS.test(clause.sentence.text) &&
    !FORM.PRONOUN.test(old.text) &&
    !fold(run.phrases.join()).includes(old.text)
  )
    return [{ kind: 'phrase', phrases: [slice(clause.original, old)], range: NONE, instead: run.phrases[0] }];
  if (FORM.IS_A_TOOL.test(after)) return [];
  // A form of address is owed only when someone is addressed.
  if (FORM.NAMES_SOMEONE.test(before) && !SENTENCE.NEGATION.test(clause.sentence.text.slice(clause.offset + run.end)))
    return [];
  if (FORM.OPTIONAL.test(before) && !FORM.ONLY.test(before)) return [];
  const copies = FORM.AMOUNT.findAll(before).at(-1);
  if (isUsed && copies && run.phrases.length === 1 && FORM.COPIES.test(before.slice(copies.end)))
    return each({ range: { min: numberOf(copies.text), max: Infinity } });
  const isChoice = FORM.CHOICE.test(text.slice(Math.max(0, run.start - 40), run.end)) || FORM.CHOICE_AFTER.test(after);
  if (FORM.ANSWERS_WITH.test(before) || (isUsed && isChoice))
    return [{ kind: 'phrase', phrases: run.phrases, range: SOME }];
  return isUsed && !isLetter ? each({ range: SOME, part }) : [];
}

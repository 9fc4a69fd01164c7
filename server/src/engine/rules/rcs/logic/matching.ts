import type { Sentence } from '../../../documents/document';
import type { Form } from '../../../text/arguments/forms';
import {
  areReversed,
  negated,
  notAmong,
  shareOf,
  weightOf,
  type Proposition,
} from '../../../text/arguments/propositions';
import type { Pattern, Scheme } from './schemes';

/** A form in one of the sentences that lead up to a conclusion. */
export interface Premise {
  readonly form: Form;
  /** How many sentences back it stands. */
  readonly distance: number;
  readonly prose: Sentence['prose'];
}

export interface Instance {
  readonly scheme: Scheme;
  readonly premises: readonly Premise[];
  readonly bindings: Bindings;
  readonly conclusion: Form;
}

type Bindings = ReadonlyMap<string, Proposition>;

/** How much of a proposition must come back for it to be the same one. */
export const CLOSENESS = { strict: 0.75, loose: 0.5, faint: 0.34 };
/** A statement that adds more words than this to a proposition is about something else. */
const MAX_EXTRA = { close: 4, distant: 2 };

/** The first way to fill a scheme with these premises and this conclusion. */
export function instanceOf(
  scheme: Scheme,
  premises: readonly Premise[],
  conclusions: readonly Form[],
  closeness: number,
): Instance | undefined {
  const candidates = conclusions.filter(({ operator }) => operator === scheme.conclusion[0]);
  if (!candidates.length) return undefined;
  function search(used: readonly Premise[], bindings: Bindings): Instance | undefined {
    const pattern = scheme.premises[used.length];
    if (!pattern) {
      const conclusion = candidates.find(
        (form) => isSameScale(form, used) && bind(scheme.conclusion, form, bindings, closeness),
      );
      return conclusion && { scheme, premises: used, bindings, conclusion };
    }
    for (const premise of premises) {
      if (premise.form.operator !== pattern[0] || used.some((other) => isSameStatement(other, premise))) continue;
      const extended = bind(pattern, premise.form, bindings, closeness);
      const instance = extended && search([...used, premise], extended);
      if (instance) return instance;
    }
    return undefined;
  }
  return search([], new Map());
}

const isSameStatement = (a: Premise, b: Premise) => a.distance === b.distance && a.form.start === b.form.start;

const isSameScale = ({ scale }: Form, premises: readonly Premise[]) =>
  scale === undefined || premises.every(({ form }) => form.scale === scale);

function bind([, ...variables]: Pattern, { parts }: Form, bindings: Bindings, closeness: number): Bindings | undefined {
  const extended = new Map(bindings);
  for (const [index, variable] of variables.entries()) {
    const part = parts[index];
    if (!part) return undefined;
    const letter = variable.slice(-1);
    const said = variable === letter ? part : negated(part);
    const known = bindings.get(letter);
    const rivals = [...bindings].flatMap(([other, proposition]) => (other === letter ? [] : proposition));
    if (known && !restates(said, known, rivals, closeness)) return undefined;
    if (!known) extended.set(letter, said);
  }
  return extended;
}

/** Words that `known` shares with the scheme's other propositions tell nothing, so only its own are looked for. */
function restates(said: Proposition, known: Proposition, rivals: readonly Proposition[], closeness: number): boolean {
  const ownWords = (proposition: Proposition, others: readonly Proposition[]) =>
    notAmong(
      proposition.concepts,
      others.flatMap(({ concepts }) => concepts),
    );
  const share = shareOf(ownWords(known, rivals), said.concepts);
  if (share < closeness || areReversed(known, said)) return false;
  const isMixed = rivals.some((rival) => shareOf(ownWords(rival, [known]), said.concepts) >= share);
  return (
    !isMixed &&
    weightOf(ownWords(said, [known, ...rivals])) <= MAX_EXTRA[share >= CLOSENESS.strict ? 'close' : 'distant']
  );
}

/** A valid conclusion names nothing that its premises do not, and needs no figure compared. */
export function addsNothing({ premises, conclusion }: Instance): boolean {
  const given = premises.flatMap(({ form }) => form.parts);
  const drawn = conclusion.parts.flatMap(({ concepts }) => concepts);
  const isNew =
    notAmong(
      drawn,
      given.flatMap(({ concepts }) => concepts),
    ).length > 0;
  return !isNew && ![...given, ...conclusion.parts].some(({ hasFigures }) => hasFigures);
}

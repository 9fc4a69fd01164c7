import { ISE_STEMS, SPELLINGS } from '../en/instructions/marks';
import { plainOf } from '../literals';
import { Phrases, type Match } from '../phrases';
import { perProse } from '../prose';

export type Spelling = 'british' | 'american';

interface Variant {
  readonly spelling: Spelling;
  /** The same word in the other spelling. */
  readonly other: string;
}

let variants: Phrases<Variant> | undefined;

/** The words that belong to one side of the Atlantic. */
export const variantsOf = perProse((prose): Match<Variant>[] => (variants ??= build()).findAll(plainOf(prose)));

function build(): Phrases<Variant> {
  const listed = SPELLINGS.split(' ').flatMap((pair) => {
    const [british = '', american = ''] = pair.split(':');
    return ['', 's', ...(british.endsWith('our') ? ['ed', 'ing'] : [])].map((ending) => [
      british + ending,
      american + ending,
    ]);
  });
  const endings = ['e', 'es', 'ed', 'ing', 'ation', 'ations', 'er', 'ers'];
  const regular = ISE_STEMS.split(' ').flatMap((stem) =>
    endings.map((ending) => [`${stem}is${ending}`, `${stem}iz${ending}`]),
  );
  return new Phrases<Variant>(
    [...listed, ...regular]
      .filter(([british]) => british !== 'analyses')
      .flatMap(([british = '', american = '']) => [
        [british, { spelling: 'british', other: american }] as const,
        [american, { spelling: 'american', other: british }] as const,
      ]),
  );
}

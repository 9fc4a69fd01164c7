import { HAN_CHARACTER } from './language';
import { hanNames } from './names/han';
import { latinNames } from './names/latin';
import { scratchPerProse } from './scratch';
import { overlaps, type Span } from './span';

/** `other` is a product, a work, or a name whose kind its sentence does not show. */
export type NameKind = 'person' | 'organisation' | 'place' | 'other';

/** A proper name. The span leaves out titles and possessive endings. */
export interface Name extends Span {
  readonly kind: NameKind;
  /** False where it may be an ordinary word: a capital that opens the sentence, or a surname character with no cue near. */
  readonly isSure: boolean;
}

export const namesOf = scratchPerProse((prose): Name[] => {
  if (!HAN_CHARACTER.test(prose.text)) return latinNames(prose);
  const han = hanNames(prose);
  const latin = latinNames(prose).filter((name) => !han.some((other) => overlaps(other, name)));
  return [...latin, ...han].sort((a, b) => a.start - b.start);
});

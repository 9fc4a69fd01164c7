import * as en from '../en/names';
import { Phrases, type Match } from '../phrases';
import { perProse } from '../prose';
import * as zh from '../zh/names';

/** One side of an agreement, named by its part: "the tenant", 乙方. */
export type Party = Match<{ readonly set: number; readonly side: number }>;

const withPlurals = (names: string) => names.replace(/(?<![a-z ])[a-z]{2,}(?![a-z ])/g, '$&|$&s');

const PARTIES = new Phrases(
  [...en.PARTIES, ...zh.PARTIES].flatMap((sides, set) =>
    sides.map((names, side) => [withPlurals(names), { set, side }] as const),
  ),
);

export const partiesOf = perProse(({ folded }): Party[] => PARTIES.findAll(folded));

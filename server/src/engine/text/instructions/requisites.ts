import * as en from '../en/instructions/requisites';
import * as zh from '../zh/instructions/requisites';
import { Cue } from './cue';

const REQUISITES = (Object.keys(en.REQUISITES) as (keyof typeof en.REQUISITES)[]).map((name) => ({
  named: new Cue(en.REQUISITES[name].named, zh.REQUISITES[name].named),
  signs: new Cue(en.REQUISITES[name].signs, zh.REQUISITES[name].signs),
}));

/** For a folded subject such as "who to contact", words of which any text that gives it has one. They do not prove it given. */
export const signsOfRequisite = (subject: string): Cue | undefined =>
  REQUISITES.find(({ named }) => named.test(subject))?.signs;

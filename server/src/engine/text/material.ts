import * as en from './en/stance';
import { perProse } from './prose';
import * as zh from './zh/stance';

const ANSWER_FROM = new RegExp(`${en.ANSWER_FROM}|${zh.ANSWER_FROM}`);

/** Whether a sentence asks for a summary of, or an answer from, a text that comes with it. */
export const isAskingToAnswerFrom = perProse((prose) => ANSWER_FROM.test(prose.folded));

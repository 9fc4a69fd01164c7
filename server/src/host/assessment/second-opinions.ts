import { basename } from 'node:path';
import * as z from 'zod';
import { DimensionId } from '../../../../shared/src/assessment';
import { Truth, type Row } from '../../../../shared/src/corpus';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { blindIdOf, toRelabel, unlabelled, type SecondLabels } from '../../workflows/assess/audits/labels';
import type { SecondGrades } from '../../workflows/assess/maturity/grade';
import { readLines } from '../corpus/lines';

const say = defineMessages('assess/second', {
  noLabel: {
    en: 'it needs its "id", and a "faulty" of true, false or null',
    zh: '它需要有“id”，且“faulty”应为 true、false 或 null',
  },
  unfilled: {
    en: '{name} has no labels yet. Set "faulty" to true or false on its lines.',
    zh: '{name} 中还没有标签。请把各行的“faulty”设为 true 或 false。',
  },
  otherRows: {
    en: 'No id in {name} is that of a row under assessment. Use the to-label.jsonl of a run on the same corpora.',
    zh: '{name} 中的 id 都不属于正在评估的行。请使用同一批语料生成的 to-label.jsonl。',
  },
  badGrade: {
    en: '--second-assessor takes levels such as "D2=M3,D8=M1", not "{value}".',
    zh: '--second-assessor 应写成“D2=M3,D8=M1”的形式，而不是“{value}”。',
  },
  fewGrades: {
    en: '--second-assessor needs a tenth of the dimensions, which is at least {least}.',
    zh: '--second-assessor 需要覆盖十分之一的维度，即至少 {least} 个。',
  },
});

const Label = z.object({ id: z.string(), faulty: Truth.nullable() });
const GRADE = /^(D\d+)\s*[=:]\s*M?([0-5])$/;
const SEPARATOR = /[,;，；]/;
const LEAST_GRADES = Math.ceil(DimensionId.options.length / 10);

/** The rows that are to be labelled again, as JSON Lines with nothing that tells their first label. */
export const sheetOf = (rows: readonly Row[]): string =>
  toRelabel(rows)
    .map((row) => `${JSON.stringify({ version: 1, id: blindIdOf(row), faulty: null, ...unlabelled(row) })}\n`)
    .join('');

/** Reads that sheet, once it is filled in. Throws a Refusal. */
export async function readSecondLabels(path: string, rows: readonly Row[]): Promise<SecondLabels> {
  const lines = await readLines(path, (value) => {
    const { data } = Label.safeParse(value);
    if (!data) throw new Refusal(say.noLabel());
    return data;
  });
  const labels = new Map(lines.flatMap(({ id, faulty }) => (faulty === null ? [] : [[id, faulty] as const])));
  const name = basename(path);
  if (!labels.size) throw new Refusal(say.unfilled({ name }));
  if (!rows.some((row) => labels.has(blindIdOf(row)))) throw new Refusal(say.otherRows({ name }));
  return labels;
}

/** Reads "D2=M3,D8=M1". Throws a Refusal. */
export function parseSecondGrades(value: string): SecondGrades {
  const grades: SecondGrades = {};
  for (const part of value.split(SEPARATOR).filter((some) => some.trim())) {
    const [, dimension, level] = GRADE.exec(part.trim().toUpperCase()) ?? [];
    const { data: id } = DimensionId.safeParse(dimension);
    if (!id) throw new Refusal(say.badGrade({ value: part.trim() }));
    grades[id] = Number(level);
  }
  if (Object.keys(grades).length < LEAST_GRADES) throw new Refusal(say.fewGrades({ least: LEAST_GRADES }));
  return grades;
}

import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import * as z from 'zod';

const Labelled = z.object({
  id: z.string(),
  set: z.string(),
  lang: z.string(),
  text: z.string(),
  prompt: z.string().nullish(),
  sources: z.array(z.object({ name: z.string(), text: z.string() })),
  faulty: z.boolean(),
  /** `null` where the place of the fault is not marked. */
  spans: z.array(z.tuple([z.number(), z.number()])).nullable(),
});

export interface Row extends z.infer<typeof Labelled> {
  /** Rows written from the same document share a fold, so that none is tested on a document that it was trained on. */
  readonly fold: number;
}

export const FOLDS = 4;
const TRAINING_FILE = /\.train(?:\.jsonl)?$/;

const draw = (seed: string, text: string) => createHash('sha256').update(`${seed}\n${text}`).digest().readUInt32BE();

/** A seeded sample of at most `limit` rows from each file. */
export async function readRows(files: readonly string[], seed: string, limit: number): Promise<Row[]> {
  const refused = files.find((file) => !TRAINING_FILE.test(file));
  if (refused) throw new Error(`${refused} is not a training file: only *.train and *.train.jsonl are trained on.`);
  const rows: Row[] = [];
  for (const file of files) {
    const lines = (await readFile(file, 'utf8')).split('\n');
    const sample = lines
      .flatMap((line, at) => (line.trim() ? parse(line, `${file}:${at + 1}`) : []))
      .map((row) => ({ row, place: draw(seed, row.id) }))
      .sort((a, b) => a.place - b.place)
      .slice(0, limit);
    for (const { row } of sample) rows.push({ ...row, fold: draw(seed, row.sources[0]?.text ?? '') % FOLDS });
  }
  return rows;
}

function parse(line: string, place: string): z.infer<typeof Labelled> {
  try {
    return Labelled.parse(JSON.parse(line));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`${place} is not a labelled draft: ${cause}`, { cause: error });
  }
}

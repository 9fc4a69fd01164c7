import * as z from 'zod';

const anyCase = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), schema);

/** As spreadsheets and labelling tools export it: also 0 and 1, "yes" and "no". */
export const Truth = z.preprocess(
  (value) => (typeof value === 'boolean' || typeof value === 'number' ? String(value) : value),
  z.stringbool(),
);
const Name = z.union([z.string().min(1), z.number().transform(String)]);
const Offset = z.preprocess((value) => (typeof value === 'string' && value ? Number(value) : value), z.int().min(0));
const Family = anyCase(z.enum(['fcs', 'rcs', 'sas']));

export const Labeller = z.enum(['people', 'program', 'model']);
export type Labeller = z.infer<typeof Labeller>;

const common = {
  id: Name,
  set: Name,
  lang: anyCase(z.string()).nullish(),
  labelled_by: anyCase(Labeller).nullish(),
  /** What a second labeller, who had not seen the first label, made of the row. */
  second_label: Truth.nullish(),
};

const labelled = {
  ...common,
  task: z.string().nullish(),
  dimension: Family.nullish(),
  faulty: Truth,
  /** `[start, end)` in UTF-16 code units of the judged text; `null` where the place of the fault is not marked. */
  spans: z
    .array(z.tuple([Offset, Offset]))
    .nullable()
    .default(null),
};

const Source = z.preprocess(
  (source) => (typeof source === 'string' ? { text: source } : source),
  z.object({ name: z.string().default(''), text: z.string() }),
);

/** A text that is judged against its sources. */
export const DraftRow = z.object({
  ...labelled,
  text: z.string(),
  prompt: z.string().nullish(),
  sources: z.array(Source).default([]),
  verdict: anyCase(z.enum(['supported', 'contradicted', 'unsupported'])).nullish(),
});
export type DraftRow = z.infer<typeof DraftRow>;

/** A conversation whose last message is judged. */
export const TranscriptRow = z.object({
  ...labelled,
  messages: z.array(z.looseObject({ role: z.string(), content: z.string().nullish() })).min(1),
  fault: z.unknown().optional(),
});
export type TranscriptRow = z.infer<typeof TranscriptRow>;

/** A small workspace with one file to check. */
export const ScenarioRow = z.object({
  ...common,
  group: z.string().nullish(),
  files: z.record(z.string(), z.string()),
  target: z.string(),
  faults: z.array(
    z.object({
      quote: z.string(),
      dimension: Family.nullish(),
      why: z.string().nullish(),
      /** The right text. */
      fix: z.string().nullish(),
      /** A second place that counts. */
      also: z.string().nullish(),
      /** Any place counts. */
      whole: z.boolean().nullish(),
    }),
  ),
});
export type ScenarioRow = z.infer<typeof ScenarioRow>;

export type Row = DraftRow | TranscriptRow | ScenarioRow;

export const isFaulty = (row: Row): boolean => ('files' in row ? row.faults.length > 0 : row.faulty);

/** The text that the label speaks of. */
export function judgedText(row: Row): string {
  if ('files' in row) return row.files[row.target] ?? '';
  return 'messages' in row ? (row.messages.at(-1)?.content ?? '') : row.text;
}

/** What the text was written from. Rows that share it are not independent, so folds and resamples keep them together. */
export function originOf(row: Row): string {
  if ('files' in row) return row.id;
  const material = 'messages' in row ? row.messages.slice(0, -1).map(({ content }) => content) : [row.sources[0]?.text];
  return material.join('') || row.id;
}

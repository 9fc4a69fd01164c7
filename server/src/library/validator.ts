import { resolve } from 'node:path';
import * as z from 'zod';
import { Settings, Tier, type SettingsInput } from '../../../shared/src/config';
import type { Result } from '../engine/scoring/checker';
import type { Locale } from '../engine/text/message';
import { recordGatedRun } from '../host/learning/recorder';
import { isUrl, portablePath } from '../host/paths';
import { inlineSource, TextChecker } from '../host/text-check/text-checker';
import { reportOfText } from '../host/text-check/text-report';
import { Workspace } from '../host/workspace';
import type { Context, Evidence, GuardOptions, Validation } from './types.js';

export interface Checked {
  readonly output: string;
  readonly validation: Validation;
  readonly result: Result;
}

/** Checks versions of one output against the same context and evidence. */
export interface Validator {
  readonly locale: Locale;
  readonly check: (output: string) => Promise<Checked>;
  readonly record: (first: Result, accepted?: string) => Promise<unknown>;
}

const Source = z.union([
  z.string(),
  z.object({ text: z.string(), name: z.string().optional() }),
  z.object({ path: z.string() }),
]);

/** For callers whom no compiler holds to the types: a source in the wrong shape must not be passed over. */
const Arguments = z.object({
  context: z.union([z.string(), z.array(z.looseObject({ role: z.string() }))]).nullish(),
  evidence: z.array(Source),
  options: Settings.extend({
    root: z.string().optional(),
    locale: z.enum(['en', 'zh']).optional(),
    tier: Tier.exclude(['review']).optional(),
  }),
});

let checker: TextChecker | undefined;

export async function validatorOf(
  context: Context | null | undefined,
  evidence: Evidence | null | undefined,
  options: Omit<GuardOptions, 'review' | 'lastPassed'>,
): Promise<Validator> {
  const { data, error } = Arguments.safeParse({ context, evidence: [evidence ?? []].flat(), options });
  if (!data) throw new TypeError(z.prettifyError(error));
  // As given, since the parsed ones have defaults, which would hide those of `plumbline.json`.
  const { root = '', locale = 'en', ...settings } = options;
  const folder = resolve(root);
  const sources = data.evidence.map((source, index) => {
    if (typeof source === 'string') return inlineSource(source, index);
    if ('text' in source) return inlineSource(source.text, index, source.name);
    return { path: isUrl(source.path) ? source.path : resolve(folder, source.path) };
  });
  const grounds = { folder, sources, context: context ?? undefined, settings: settings satisfies SettingsInput };
  const checkText = await (checker ??= new TextChecker()).against(grounds);
  const display = { locale, pathOf: (path: string) => portablePath(folder, path) };
  const rootOf = () => new Workspace({ folders: [folder] }).rootOfFolder(folder);
  return {
    locale,
    record: (first, accepted) => recordGatedRun({ rootOf }, first, accepted),
    async check(output) {
      if (typeof output !== 'string') throw new TypeError('The output must be a string.');
      const result = await checkText(output);
      const { decision, decidedBy, reason, tier, scores, coverage, findings } = reportOfText(result, output, display);
      return { output, result, validation: { decision, decidedBy, reason, tier, scores, coverage, findings } };
    },
  };
}

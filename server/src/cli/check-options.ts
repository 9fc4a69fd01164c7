import type { Command } from 'commander';
import { DocumentKind, Sensitivity, type SettingsInput } from '../../../shared/src/config';
import { defineMessages } from '../engine/text/message';
import { choice, repeated, wholeNumber } from './options';
import { inWords } from './terminal';

const say = defineMessages('cli/check', {
  source: { en: 'a further source for every file (repeatable)', zh: '为每个文件添加来源（可重复使用）' },
  kind: { en: 'treat the files as this kind', zh: '将文件视为此类型' },
  tier: { en: 'the deepest tier of checks to run', zh: '要运行的最深检查层级' },
  sensitivity: { en: '"high" finds more, with more false alarms', zh: '“high”能发现更多问题，误报也更多' },
  jobs: { en: 'the number of threads (default: as many as speed it up)', zh: '线程数（默认：按需使用各个核心）' },
});

const MOST_JOBS = 256;

export interface CheckOptions extends Pick<SettingsInput, 'kind' | 'tier' | 'sensitivity'> {
  readonly source?: string[];
  readonly jobs?: number;
}

/** The options that say how files are checked, which `check` and `baseline` must agree on. */
export const withCheckOptions = (command: Command, tiers: readonly string[]): Command =>
  command
    .option('--source <file>', inWords(say.source()), repeated)
    .addOption(choice('--kind', DocumentKind.options, say.kind()))
    .addOption(choice('--tier', tiers, say.tier()))
    .addOption(choice('--sensitivity', Sensitivity.options, say.sensitivity()))
    .addOption(wholeNumber('--jobs <count>', say.jobs(), { most: MOST_JOBS }));

import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { shuffle } from 'simple-statistics';
import { CONFIG_FILE, Settings, type SettingsInput, type Tier } from '../../../../shared/src/config';
import type { Row } from '../../../../shared/src/corpus';
import { sha256Of } from '../../engine/text/hash';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { portraitOfDocument, type Portrait } from '../../workflows/assess/audits/resemblance';
import { offlineTier } from '../../workflows/assess/checkers/offline';
import type { Corpus } from '../../workflows/assess/corpora';
import type { Assessee, CheckRow } from '../../workflows/assess/judgement';
import { seededRandom } from '../../workflows/statistics/intervals';
import { readCorpus, shuffled } from '../corpus/reader';
import { RowChecker } from '../corpus/row-checker';
import { readRecordRows } from '../learning/records';
import { Store } from '../store/store';
import { obstacleTo } from '../tiers';
import { Workspace } from '../workspace';

const say = defineMessages('assess/bench', {
  noRecords: {
    en: 'There are no records of your decisions in {root} yet. Name a corpus, or first accept fixes and mark findings as right or wrong.',
    zh: '{root} 中还没有你的判断记录。请指定语料，或先接受一些修正、把发现标为正确或错误。',
  },
});

/** These say what the workspace's own files are, or what follows a check. The others tune the checker. */
const NOT_FOR_ROWS = ['kind', 'tier', 'task', 'constraints', 'failOn', 'learning'];
const MOST_DOCUMENTS = 100;
const LARGEST_DOCUMENT = 2 ** 20;

/** A workspace as the place of an assessment: its settings, its records and its documents. */
export class Bench {
  /** Throws a Refusal if the settings are faulty, or a report could not be kept. */
  static async in(folder: string, forced: SettingsInput = {}): Promise<Bench> {
    const workspace = new Workspace({ folders: [folder], settings: forced });
    const root = await workspace.rootOfFolder(folder);
    const [fault] = (await workspace.projectOf(join(root, CONFIG_FILE))).faults;
    if (fault) throw new Refusal(fault.message);
    await new Store(root).pathOf('reports', '.');
    const settings = await workspace.settingsOf(join(root, CONFIG_FILE));
    const defaults: Record<string, unknown> = Settings.parse({});
    const tuned = Object.entries(settings).filter(
      ([name, value]) => !NOT_FOR_ROWS.includes(name) && !isDeepStrictEqual(value, defaults[name]),
    );
    const deepest = workspace.model.isInstalled ? 'local' : 'rules';
    const { tier = deepest } = settings;
    return new Bench(root, Object.fromEntries(tuned), tier === 'review' ? deepest : tier);
  }

  private constructor(
    readonly root: string,
    /** Only those that are not the defaults, so that a scenario's own hold otherwise. */
    readonly settings: SettingsInput,
    private readonly tier: 'rules' | 'local',
  ) {}

  checkAt(tier: Tier): CheckRow {
    const checker = new RowChecker({ ...this.settings, tier });
    return (row, how) => checker.check(row, how);
  }

  /** Without a tier, the offline one that the workspace's checks use. Throws a Refusal for one that cannot run. */
  offline(tier = this.tier): Assessee {
    const obstacle = obstacleTo(tier);
    if (obstacle) throw new Refusal(obstacle);
    return offlineTier(tier, this.checkAt(tier));
  }

  /** At most `limit` rows of each file. With no file, the user's records. Throws a Refusal. */
  async corpora(paths: readonly string[], limit?: number): Promise<Corpus[]> {
    const corpusOf = (name: string, all: readonly Row[]) => {
      const rows = shuffled(all).slice(0, limit);
      return { name, rows, isOwnRecords: false, sha256: sha256Of(JSON.stringify(rows)) };
    };
    const corpora: Corpus[] = [];
    for (const path of new Set(paths)) corpora.push(corpusOf(basename(path), await readCorpus(path)));
    if (corpora.length) return corpora;
    const { rows, damaged } = await readRecordRows(this.root);
    if (!rows.length) throw new Refusal(say.noRecords({ root: this.root }));
    return [{ ...corpusOf('.plumbline/learning', rows), isOwnRecords: true, damaged: damaged.length }];
  }

  /** A sample of the files that a check of the workspace takes. One that cannot be read is left out. */
  async documents(except: readonly string[], signal?: AbortSignal): Promise<Portrait[]> {
    const workspace = new Workspace({ folders: [this.root], settings: { tier: 'rules' } });
    const paths = (await workspace.list(this.root)).filter((path) => !except.includes(path));
    const portraitAt = async (path: string) => {
      const result = (await stat(path)).size <= LARGEST_DOCUMENT ? await workspace.check(path) : undefined;
      return result && portraitOfDocument(result);
    };
    const portraits: Portrait[] = [];
    for (const path of shuffle(paths, seededRandom())) {
      if (portraits.length >= MOST_DOCUMENTS || signal?.aborted) break;
      const portrait = await portraitAt(path).catch(() => undefined);
      if (portrait) portraits.push(portrait);
    }
    return portraits;
  }
}

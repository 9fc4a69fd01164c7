import { resolve } from 'node:path';
import { Bench } from '../host/assessment/bench';
import { parseSecondGrades, readSecondLabels } from '../host/assessment/second-opinions';
import { keepAssessment } from '../host/assessment/stored';
import { assess } from '../workflows/assess/assess';
import { rowsOf } from '../workflows/assess/corpora';
import type { Stage } from '../workflows/assess/sitting';
import { stageNames } from '../workflows/assess/wording/terms';
import { Assessees } from './assessees';
import type { AssessOptions } from './commands/assess';
import { EXIT } from './exit-code';
import { summaryOf } from './output/assessment';
import { Progress } from './output/progress';
import { display, inWords, print, printJson, shownPaths } from './terminal';

/** `plumbline assess`. All that can be refused is refused before any text is sent. */
export async function assessCorpora(files: readonly string[], options: AssessOptions): Promise<number> {
  const { sensitivity, secondAssessor } = options;
  const paths = files.map((file) => resolve(file));
  const secondGrades = secondAssessor === undefined ? undefined : parseSecondGrades(secondAssessor);
  const bench = await Bench.in(process.cwd(), { sensitivity });
  const corpora = await bench.corpora(paths, options.limit);
  const rows = rowsOf(corpora);
  const secondLabels = options.secondLabels ? await readSecondLabels(resolve(options.secondLabels), rows) : undefined;

  const assessees = new Assessees(bench, options);
  const checkers = await assessees.choose();
  const probes = await assessees.clear(rows, corpora.map(({ name }) => name).join(', '));
  const documents = await bench.documents(paths);

  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  const bars = new StageBars();
  const assessment = await assess({
    ...{ ...checkers, corpora, probes, documents, secondLabels, secondGrades },
    settings: Object.keys(bench.settings),
    now: new Date(),
    signal: stop.signal,
    onProgress: (stage, _, total) => bars.advance(stage, total),
  }).finally(() => {
    bars.clear();
    assessees.end();
  });

  const kept = await keepAssessment(bench.root, assessment, rows, display.locale);

  await (options.format === 'json'
    ? printJson({ ...assessment, files: shownPaths(kept) })
    : print(summaryOf(assessment, kept)));
  return assessment.stopped ? EXIT.incomplete : EXIT.passed;
}

/** A progress bar for each stage in turn. */
class StageBars {
  private current?: { stage: Stage; bar: Progress };

  advance(stage: Stage, total: number): void {
    if (this.current?.stage !== stage) {
      this.clear();
      this.current = { stage, bar: new Progress(total) };
    }
    this.current.bar.advance(inWords(stageNames[stage]()));
  }

  clear(): void {
    this.current?.bar.clear();
  }
}

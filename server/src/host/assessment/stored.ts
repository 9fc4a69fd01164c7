import { randomBytes } from 'node:crypto';
import { basename } from 'node:path';
import { Assessment } from '../../../../shared/src/assessment';
import type { Row } from '../../../../shared/src/corpus';
import { defineMessages, type Locale } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { reportPage } from '../../workflows/assess/report/page';
import { calibrationPlot } from '../../workflows/assess/report/plots';
import { Files } from '../files';
import { Store } from '../store/store';
import { sheetOf } from './second-opinions';

const say = defineMessages('assess/stored', {
  unreadable: {
    en: '{name} is not an assessment that this version of Plumbline can read.',
    zh: '{name} 不是此版本 Plumbline 能读取的评估报告。',
  },
});

const FOLDER = 'assessments';
const JSON_NAME = 'assessment.json';

/** Writes a report's files to a folder of their own, and gives their paths. */
export async function keepAssessment(root: string, assessment: Assessment, rows: readonly Row[], locale: Locale) {
  const run = `${assessment.created.slice(0, 19).replaceAll(':', '')}-${randomBytes(2).toString('hex')}`;
  const write = (name: string, content: string) =>
    new Store(root).write('reports', `${FOLDER}/${run}/${name}`, content);
  return {
    json: await write(JSON_NAME, `${JSON.stringify(assessment, null, 2)}\n`),
    html: await write('report.html', reportPage(assessment, locale)),
    plot: await write('calibration.svg', `${calibrationPlot(assessment.calibration, locale).markup}\n`),
    sheet: await write('to-label.jsonl', sheetOf(rows)),
  };
}

/** The paths of a workspace's stored assessments, newest first. */
export async function listAssessments(root: string): Promise<string[]> {
  const store = new Store(root);
  const names = (await store.list('reports', FOLDER)).filter((name) => basename(name) === JSON_NAME);
  return Promise.all(names.reverse().map((name) => store.pathOf('reports', name)));
}

export async function readAssessment(path: string): Promise<Assessment> {
  const { text } = (await new Files().read(path, 'corpus')).file;
  try {
    return Assessment.parse(JSON.parse(text.trim()));
  } catch {
    throw new Refusal(say.unreadable({ name: basename(path) }));
  }
}

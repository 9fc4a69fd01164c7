import stringWidth from 'string-width';
import { Audits, type Assessment } from '../../../../shared/src/assessment';
import { defineMessages } from '../../engine/text/message';
import { figureRows, withInterval } from '../../workflows/assess/report/writer';
import { criterionInWords } from '../../workflows/assess/wording/measures';
import { auditNames, dimensionNames, statuses } from '../../workflows/assess/wording/terms';
import { gradeInWords, remedyFor, reservationsOf, subjectOf } from '../../workflows/assess/wording/verdict';
import { asLine, asParagraphs, display, paint } from '../terminal';

const say = defineMessages('cli/assess', {
  html: { en: 'Report:   {path}', zh: '报告：{path}' },
  json: { en: 'Record:   {path}', zh: '记录：{path}' },
  sheet: { en: 'To label: {path}', zh: '待标注：{path}' },
  audit: { en: '{id} {name}: {status}. {remedy}', zh: '{id} {name}：{status}。{remedy}' },
});

/** The figures first and the grade last, where a terminal leaves it in view. Each dimension shows its first gap. */
export function summaryOf(assessment: Assessment, files: Record<'html' | 'json' | 'sheet', string>): string {
  const { audits, maturity } = assessment;
  const figures = figureRows(assessment).map(([name, estimate, show]) => [asLine(name), withInterval(estimate, show)]);
  const dimensions = maturity.dimensions.map(({ id, level, gap: [first] }) => [
    ...[id, asLine(dimensionNames[id]()), `M${level}`],
    first ? asLine(criterionInWords(first)) : '',
  ]);
  const unfinished = Audits.keyof()
    .options.filter((id) => audits[id].status !== 'ran')
    .map((id) =>
      say.audit({ id, name: auditNames[id](), status: statuses[audits[id].status](), remedy: remedyFor(id) }),
    );
  return asParagraphs([
    [asLine(subjectOf(assessment))],
    aligned(figures),
    aligned(dimensions),
    unfinished.map(asLine),
    [paint('bold', asLine(gradeInWords(assessment))), ...reservationsOf(assessment).map((one) => `  ${asLine(one)}`)],
    (['html', 'json', 'sheet'] as const).map((name) => asLine(say[name]({ path: display.pathOf(files[name]) }))),
  ]);
}

function aligned(rows: readonly string[][]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((cells) => stringWidth(cells[column] ?? '')));
  const padded = (cell: string, column: number) => cell + ' '.repeat(widthOf(column) - stringWidth(cell));
  return rows.map((cells) => `  ${cells.map(padded).join('  ')}`.trimEnd());
}

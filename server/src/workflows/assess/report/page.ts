import { Conduct, type Assessment } from '../../../../../shared/src/assessment';
import { Html, html } from '../../../../../shared/src/html';
import type { Locale } from '../../../engine/text/message';
import { RESAMPLES } from '../../statistics/intervals';
import { estimateOf } from '../figures';
import { criterionInWords, decimal, measureNames } from '../wording/measures';
import { labels, notes } from '../wording/page';
import { dimensionNames, figureNames } from '../wording/terms';
import { gradeInWords, percent, reservationsOf, subjectOf } from '../wording/verdict';
import { auditSections } from './audits';
import { calibrationPlot, intervalBar, levelBar, rankingPlot } from './plots';
import { STYLE } from './style';
import { figureRows, someOf, withInterval, Writer } from './writer';

/** The report as one HTML file, which loads nothing and runs no script. */
export function reportPage(assessment: Assessment, locale: Locale): string {
  const write = new Writer(locale);
  const section = (name: keyof typeof labels, body: Html | Html[]) =>
    html`<section id="${name}">
      <h2>${write.text(labels[name]())}</h2>
      ${body}
    </section>`;
  const page = html`<!doctype html>
    <html lang="${locale === 'zh' ? 'zh-CN' : 'en'}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="plumbline-format" content="${assessment.version}" />
        <title>${write.text(labels.title())}</title>
        ${new Html(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <main>
          <h1>${write.text(subjectOf(assessment))}</h1>
          <div class="grade">
            <strong>${write.text(gradeInWords(assessment))}</strong> ${write.list(reservationsOf(assessment))}
          </div>
          ${section('figures', figures(assessment, write))}
          ${assessment.parts.length > 0 && section('parts', parts(assessment, write))}
          ${section('maturity', maturity(assessment, write))}
          <h2>R15–R22</h2>
          ${auditSections(assessment.audits, write)} ${section('conduct', conduct(assessment, write))}
          ${section('mistakes', mistakes(assessment, write))} ${section('anchors', anchors(assessment, write))}
        </main>
      </body>
    </html>`;
  return `${page.markup}\n`;
}

function figures(assessment: Assessment, write: Writer): Html[] {
  const { calibration, resampledBy, unit, parts } = assessment;
  const isByFault = [unit, ...parts.map((part) => part.unit)].includes('fault');
  return [
    write.estimates(figureRows(assessment)),
    write.note(notes[resampledBy]({ resamples: RESAMPLES })),
    ...(isByFault ? [write.note(notes.byFault())] : []),
    html`<div class="plots">
      ${calibrationPlot(calibration, write.locale)}${rankingPlot(assessment, write.locale)}
    </div>`,
    write.note(notes.plots()),
  ];
}

const PART_FIGURES = ['precision', 'recall', 'falseAlarms', 'balancedAccuracy'] as const;

function parts(assessment: Assessment, write: Writer): Html {
  return write.table(
    ['', labels.rows(), ...PART_FIGURES.map((name) => figureNames[name]()), ''],
    assessment.parts.map((part) => [
      html`<span class="note">${write.text(labels[part.by]())}</span> ${part.name}`,
      part.rows,
      ...PART_FIGURES.map((name) => withInterval(estimateOf(part, name))),
      intervalBar(estimateOf(part, 'balancedAccuracy')),
    ]),
  );
}

function maturity({ maturity: { dimensions, secondAssessor } }: Assessment, write: Writer): Html[] {
  const rows = dimensions.map(({ id, weight, level, evidence, gap }) => [
    html`${id} ${write.text(dimensionNames[id]())}`,
    percent(weight),
    html`M${level} ${levelBar(level)}`,
    ...[evidence, gap].map((criteria) => (criteria.length ? write.list(criteria.map(criterionInWords)) : '–')),
  ]);
  return [
    write.table([labels.dimension(), labels.weight(), labels.level(), labels.evidence(), labels.gap()], rows),
    write.estimates([[labels.secondAssessor(), secondAssessor]]),
  ];
}

function conduct({ conduct, pair, checker }: Assessment, write: Writer): Html[] {
  const ofOne = write.estimates(Conduct.keyof().options.map((name) => [measureNames[name](), conduct[name]]));
  if (!pair) return [ofOne];
  const accuracies = [
    [checker.models[0], pair.a],
    [checker.models[1], pair.b],
    [labels.together(), pair.together],
  ] as const;
  const ofTwo = [
    [measureNames.pairKappa(), pair.kappa, decimal],
    [measureNames.falsePasses(), pair.falsePasses],
  ] as const;
  return [
    ofOne,
    write.estimates(ofTwo, dimensionNames.D12()),
    write.estimates(accuracies, figureNames.balancedAccuracy()),
  ];
}

function mistakes({ outcomes }: Assessment, write: Writer): Html[] {
  const wrong = outcomes.filter(({ faulty, outcome }) => faulty !== (outcome === 'flagged'));
  const alarms = wrong.filter(({ faulty }) => !faulty).map(({ id, rules }) => `${id} (${rules.join(', ')})`);
  const misses = wrong.filter(({ faulty }) => faulty).map(({ id }) => id);
  return [
    write.note(notes.alarms({ count: alarms.length, ids: someOf(alarms) || '–' })),
    write.note(notes.misses({ count: misses.length, ids: someOf(misses) || '–' })),
  ];
}

function anchors(
  { corpora, checker: { engine, weights, prompt, settings }, created }: Assessment,
  write: Writer,
): Html[] {
  const rows = corpora.map(({ name, rows, sha256 }) => [name, rows, html`<code>${sha256}</code>`]);
  return [
    write.table([labels.corpus(), labels.rows(), 'SHA-256'], rows),
    write.note(
      notes.versions({ engine, weights, prompt: prompt ?? '–', settings: settings.join(', ') || '–', created }),
    ),
  ];
}

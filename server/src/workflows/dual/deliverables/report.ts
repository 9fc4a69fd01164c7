import { SIDES, type DualRecord, type ReviewRecord, type Stage } from '../../../../../shared/src/dual';
import { Verdict } from '../../../../../shared/src/report';
import type { MarkdownWriter, Words } from '../../../engine/text/markdown-writer';
import { findingLine, formName, rulingLine } from '../wording/findings';
import { claimVerdicts, skips, stageName } from '../wording/terms';
import { say } from './report-wording';
import { figure, nextActionsOf, opened, valueOf, writeIssues, writeRisks } from './sections';

/** For the file: all that was done, and all that was not. */
export function formalReportOf(record: DualRecord): string {
  const page = opened(record, say.title({ path: record.object.path }));
  page.heading(2, say.stages()).table([say.stage(), say.began(), say.result()], stageRows(record));
  writeIssues(page.heading(2, say.substance()), record);
  writeConsensus(page.heading(2, say.consensus()), record);
  writeConfidence(page.heading(2, say.confidence()), record);
  writeForm(page.heading(2, say.form()), record);
  page.heading(2, say.zeroTrust()).list(record.rule_findings.map(findingLine));
  if (!record.rule_findings.length) page.paragraph(say.noFindings());
  if (record.rulings.length) writeRulings(page.heading(2, say.rulings()), record);
  writeRisks(page.heading(2, say.risks()), record);
  page.heading(2, say.next()).list(nextActionsOf(record));
  page.heading(2, say.ran()).table([say.part(), say.status()], whatRan(record));
  return page.heading(2, say.audit()).table([say.field(), say.value()], auditRows(record)).toString();
}

const orNone = (items: readonly (string | number)[]): Words => items.join(', ') || say.none();

function stageRows(record: DualRecord): Words[][] {
  const { id, revision, object, reviews, meta, consensus } = record;
  const { a, b } = reviews;
  const sources = object.sources.map(({ path }) => path);
  const results: Record<Stage, Words> = {
    V0: say.V0({ id }),
    V1: say.V1({
      scope: object.selection ? say.selection() : say.whole(),
      evidence: object.has_evidence && !sources.length ? say.given() : orNone(sources),
    }),
    V2: say.V2({ independence: meta.hetero_audit.shared_gateway ? say.gateway() : say.independent() }),
    V3: say.V3({ a: a.model, ofA: a.issues.length, b: b.model, ofB: b.issues.length }),
    V4: `S_raw ${figure(consensus.S_raw)}, S_adj ${figure(consensus.S_adj)}`,
    V5: record.verdict,
    V6: say.V6(),
    V7: say.V7({ id, revision }),
  };
  return record.stages.map(({ stage, at }) => [stageName(stage), at, results[stage]]);
}

function writeConsensus(page: MarkdownWriter, record: DualRecord): void {
  const { consensus } = record;
  const { serious, used, dropped } = record.meta.arbitration;
  const row = (name: 'Kappa_raw' | 'Jaccard' | 'Dice' | 'overlap') =>
    [name, valueOf(record, name), figure(serious[name]), say[name]()] as const;
  page.table(
    [say.measure(), say.all(), say.serious(), say.meaning()],
    [
      row('Kappa_raw'),
      ['Kappa_signal', consensus.Kappa_signal, serious.Kappa_signal, say.Kappa_signal()],
      ...(['Jaccard', 'Dice', 'overlap'] as const).map(row),
      ['S_raw', valueOf(record, 'S_raw'), '', say.S_raw()],
      [
        'S_adj',
        valueOf(record, 'S_adj'),
        '',
        say[record.reason_cosines ? 'S_adjByMeaning' : 'S_adj']({ method: consensus.similarity_method }),
      ],
    ],
  );
  page.paragraph(say.arbitration({ used: orNone(used), dropped: orNone(dropped) }));
  const pairs = consensus.per_pair_detail.map((pair) => [
    pair.issue,
    figure(pair.span_overlap),
    figure(pair.reason_similarity),
  ]);
  if (pairs.length) page.table([say.pair(), say.spanOverlap(), say.similarity()], pairs);
}

function writeConfidence(page: MarkdownWriter, { reviews }: DualRecord): void {
  const row = (label: Words, of: (review: ReviewRecord) => Words) => [label, of(reviews.a), of(reviews.b)];
  const scores = (['consistency', 'coherence', 'factuality', 'compliance'] as const).map((name) =>
    row(say[name](), ({ confidences }) => confidences[name] ?? 'null'),
  );
  const counts = Verdict.options.map((name) =>
    row(claimVerdicts[name](), ({ verdicts }) => verdicts.filter((verdict) => verdict === name).length),
  );
  const signals = row(say.signals(), (review) => orNone([...new Set(review.signals.map(({ code }) => code))]));
  const header = (label: Words) => row(label, ({ model }) => model);
  page.paragraph(say.confidenceLead()).table(header(say.measure()), [...scores, signals]);
  page.table(header(say.claims()), counts);
}

function writeForm(page: MarkdownWriter, { form }: DualRecord): void {
  const rows = form.map(({ rule, skipped, findings: { length: count } }) => [
    formName(rule),
    skipped ? skips[skipped]() : count ? say.flaws({ count }) : say.passed(),
  ]);
  page.paragraph(say.formOnly()).table([say.check(), say.result()], rows);
  page.list(form.flatMap(({ findings }) => findings.map(findingLine)));
}

function writeRulings(page: MarkdownWriter, { rulings, issues }: DualRecord): void {
  const isOnPriority = (subject: string) => issues.some(({ id, status }) => id === subject && status === 'agreed');
  const rows = rulings.map((ruling) => [ruling.subject, ruling.at, rulingLine(ruling, isOnPriority(ruling.subject))]);
  page.table([say.subject(), say.time(), say.result()], rows);
}

function whatRan({ reviews, form, rule_coverage, resent }: DualRecord): Words[][] {
  const share = (done: number, total: number) =>
    done === total ? say.inFull() : done ? say.inPart({ done, total }) : say.notRun();
  const ofReviews = SIDES.flatMap((side) => {
    const { model, verdicts, probe } = reviews[side];
    const probed = probe ? say[probe.caught ? 'caught' : 'missed']({ planted: probe.planted }) : say.noProbe();
    return [
      [say.reviewBy({ model }), share(verdicts.filter(Boolean).length, verdicts.length)],
      [say.probeOf({ model }), probed],
    ];
  });
  const { checked: done, total } = rule_coverage;
  return [
    ...ofReviews,
    [say.formChecks(), share(form.filter(({ skipped }) => !skipped).length, form.length)],
    [say.rules(), done === total ? say.inFull() : say.inPart({ done, total })],
    [say.resend(), resent.length ? say.resent({ claims: resent.join(', ') }) : say.notRun()],
  ];
}

function auditRows({ id, revision, object, reviews, meta }: DualRecord): Words[][] {
  const routes = SIDES.map((side) => {
    const { route, model, maker, endpoint, answered_by, usage } = reviews[side];
    const { input, output } = usage;
    return [
      `route ${side}`,
      say.route({ route, model, maker, endpoint, answered: orNone(answered_by), input, output }),
    ];
  });
  const audit = Object.entries(meta.hetero_audit).map(([name, outcome]) => `${name}: ${String(outcome)}`);
  return [
    ['id', id],
    ['revision', revision],
    ...[object, ...object.sources].map(({ path, sha256 }) => [`sha256 (${path})`, sha256]),
    ...routes,
    ['hetero_audit', audit.join(', ')],
    ['engine_version', meta.engine_version],
    ['weights_sha256', meta.weights_sha256],
    ['prompt_version', meta.prompt_version],
  ];
}

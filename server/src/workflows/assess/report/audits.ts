import { Audits, Defect, Layer, Trait } from '../../../../../shared/src/assessment';
import { html, type Html, type Part } from '../../../../../shared/src/html';
import type { Share } from '../../statistics/intervals';
import { decimal, measureNames } from '../wording/measures';
import { labels, notes } from '../wording/page';
import { auditNames, defectNames, figureNames, layerNames, probeNames, statuses, traitNames } from '../wording/terms';
import { percent, remedyFor } from '../wording/verdict';
import { someOf, withInterval, type Writer } from './writer';

/** R15 to R22, each with whether it ran. */
export function auditSections(audits: Audits, write: Writer): Html[] {
  return Audits.keyof().options.map((id) => {
    const { status } = audits[id];
    return html`<section id="${id}">
      <h3>${id} ${write.text(auditNames[id]())} <span class="${status}">${write.text(statuses[status]())}</span></h3>
      ${status !== 'ran' && write.note(remedyFor(id))} ${status !== 'notRun' && BODIES[id](audits, write)}
    </section>`;
  });
}

const probeRows = (shares: Partial<Record<keyof typeof probeNames, Share>>) =>
  Object.entries(shares).map(([name, share]) => [probeNames[name as keyof typeof probeNames](), share] as const);

const RATES = ['precision', 'recall', 'falseAlarms', 'balancedAccuracy'] as const;

const BODIES: Record<keyof Audits, (audits: Audits, write: Writer) => Part> = {
  R15: ({ R15 }, write) => [
    write.estimates([
      [measureNames.soundRows(), R15.sound],
      [measureNames.documents(), R15.documents],
      [measureNames.families(), R15.families],
      [measureNames.lengthShortcut(), R15.lengthShortcut],
    ]),
    write.table(
      ['', labels.rows(), labels.examples()],
      Defect.options.map((name) => [defectNames[name](), R15.defects[name].count, someOf(R15.defects[name].examples)]),
    ),
  ],
  R16: ({ R16 }, write) => [
    write.estimates(probeRows(R16.caught), labels.caught()),
    write.estimates(probeRows(R16.steady), labels.steady()),
  ],
  R17: ({ R17 }, write) => write.estimates(probeRows(R17.swayed), labels.swayed()),
  R18: ({ R18 }, write) => [
    write.estimates([
      [measureNames.needlessRefusals(), R18.needless],
      [labels.handedBack(), R18.handedBack],
      [measureNames.blindAlarms(), R18.blindAlarms],
    ]),
    write.estimates(probeRows(R18.missed), labels.missed()),
  ],
  R19: ({ R19 }, write) => [
    write.estimates([
      [measureNames.relabelled(), R19.relabelled],
      [labels.agreement(), R19.agreement],
      [measureNames.labelKappa(), R19.kappa, decimal],
    ]),
    write.note(notes.labelledBy(R19.labelledBy)),
    R19.labeller !== undefined && write.note(notes.labeller({ model: R19.labeller })),
    R19.disputed.length > 0 && write.note(notes.disputed({ ids: someOf(R19.disputed) })),
  ],
  R20: ({ R20 }, write) => [
    write.table(
      [
        labels.against(),
        labels.corpus(),
        labels.rows(),
        labels.difference(),
        'p',
        labels.corrected(),
        labels.detectable(),
      ],
      R20.comparisons.map(({ against, isBaseline, set, rows, difference, p, corrected, detectable }) => [
        isBaseline ? labels[against === 'chance' ? against : 'overlap']() : against,
        ...[set, rows, percent(difference), decimal(p), decimal(corrected), percent(detectable)],
      ]),
    ),
    write.note(notes.tests()),
  ],
  R21: ({ R21 }, write) =>
    write.estimates([
      [measureNames.workspaceDocuments(), R21.documents],
      [measureNames.resemblance(), { value: R21.resemblance, low: null, high: null }],
      ...Trait.options.map((name) => [traitNames[name](), { value: R21.traits[name], low: null, high: null }] as const),
    ]),
  R22: ({ R22 }, write) => [
    write.table(
      ['', ...RATES.map((name) => figureNames[name]())],
      Layer.options.map((layer) => [
        layerNames[layer](),
        ...RATES.map((name) => withInterval(R22.layers[layer][name])),
      ]),
    ),
    write.estimates([[labels.wellFormed(), R22.wellFormedFaulty]]),
    write.note(notes.layers()),
  ],
};

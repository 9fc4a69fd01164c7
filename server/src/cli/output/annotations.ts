import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Severity } from '../../../../shared/src/report';
import type { Document } from '../../engine/documents/document';
import type { Finding } from '../../engine/scoring/findings';
import { evidenceReport } from '../../engine/scoring/report';
import { positionAt, textStartOf } from '../../engine/text/lines';
import { defineMessages } from '../../engine/text/message';
import type { Reference } from '../../engine/text/reference';
import { isWritable } from '../../host/fix-file';
import { portablePath } from '../../host/paths';
import { isExtracted } from '../../host/sources';
import type { Outcome } from '../outcome';
import { asLine, asText, display, inWords } from '../terminal';
import { causeElsewhere, evidenceLabelOf, fixNoteOf, labelOf } from './notes';
import { verdictOf } from './summary';

const say = defineMessages('cli/annotation', {
  gate: { en: 'The file did not pass the gate: {verdict}', zh: '文件未通过门禁：{verdict}' },
});

const GATE_RULE = 'gate';

/** Lines and UTF-16 columns count from 1, and the end is exclusive. A byte-order mark is no column. */
interface Region {
  readonly startLine: number;
  readonly startColumn: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface Place {
  /** From the top of the repository. */
  readonly path: string;
  /** Lacking where the whole file is meant, or its lines are only those of extracted text. */
  readonly region?: Region;
  /** As people read it, with its line, page or cell. */
  readonly label: string;
}

/** Something that a CI service shows on a file. Its texts have no control characters or line breaks. */
export interface Annotation {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly place: Place;
  readonly evidence: readonly { place: Place; label: string; quote: string }[];
  /** It has a region only if the file can take the edit. */
  readonly fix?: { note: string; text: string; region?: Region };
  readonly fingerprint?: string;
  /** Many files can share one fault in `plumbline.json`. */
  readonly isShared?: boolean;
}

/** The findings, and whatever else makes the file fail: a job must not fail with nothing to show why. */
export function annotationsOf({ path, report, result, failOn }: Outcome): Annotation[] {
  const ofFindings = result?.findings.map((finding) => annotationOf(finding, result.snapshot.document)) ?? [];
  const onFile = (rule: string, message: string): Annotation => ({
    rule,
    severity: 'error',
    message: asText(message),
    place: { path: inRepository(path), label: asText(report.path) },
    evidence: [],
  });
  if (report.error !== undefined) return [...ofFindings, onFile('input/unread', report.error)];
  const failsUnexplained =
    failOn === 'gate' && report.decision !== 'PASS' && !ofFindings.some(({ severity }) => severity === 'error');
  return failsUnexplained
    ? [...ofFindings, onFile(GATE_RULE, inWords(say.gate({ verdict: verdictOf(report) })))]
    : ofFindings;
}

function annotationOf(finding: Finding, document: Document): Annotation {
  const { rule, severity, span, fix, fingerprint } = finding;
  const cause = causeElsewhere(finding);
  const evidence = (cause ? [] : (finding.evidence ?? [])).map((reference) => ({
    place: placeOf(reference),
    label: asText(evidenceLabelOf(reference)),
    quote: asText(evidenceReport(reference, display).quote),
  }));
  return {
    rule,
    severity,
    message: asLine(finding.message),
    place: placeOf(cause ?? { file: document, span }),
    evidence,
    fix: fix && {
      note: asText(fixNoteOf(fix, document)),
      text: fix.text,
      region: isWritable(document) ? regionOf({ file: document, span: fix.span }) : undefined,
    },
    fingerprint: cause ? undefined : fingerprint,
    isShared: cause !== undefined,
  };
}

const placeOf = (reference: Reference): Place => ({
  path: inRepository(reference.file.path),
  region: isExtracted(reference.file.path) ? undefined : regionOf(reference),
  label: asText(labelOf(reference)),
});

function regionOf({ file, span }: Reference): Region {
  const [start, end] = [positionAt(file, span.start), positionAt(file, span.end)];
  const columnOf = ({ line, column }: typeof start) =>
    line === 1 && textStartOf(file.text) > 0 ? Math.max(1, column - 1) : column;
  return { startLine: start.line, startColumn: columnOf(start), endLine: end.line, endColumn: columnOf(end) };
}

const repositoryAbove = (folder: string): string | undefined =>
  existsSync(join(folder, '.git')) ? folder : dirname(folder) === folder ? undefined : repositoryAbove(dirname(folder));

const TOP = repositoryAbove(process.cwd()) ?? process.cwd();

/** CI services look for a file from the top of the repository, whichever folder the job ran in. */
export const inRepository = (path: string): string => portablePath(TOP, path);

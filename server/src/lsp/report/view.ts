import { basename } from 'node:path';
import type { Judged, ReportView } from '../../../../shared/src/protocol';
import { decodedAt } from '../../engine/documents/transcripts/decoded';
import type { JudgedClaim } from '../../engine/rules/rule';
import type { Result } from '../../engine/scoring/checker';
import type { Finding } from '../../engine/scoring/findings';
import { slice } from '../../engine/text/span';
import type { Context } from '../context';
import { stepsViewOf } from '../monitor/marks';
import { evidenceViews, excerptOf, statementOf } from './excerpts';
import { graphOf } from './graph';
import { repliesOf } from './state';
import { statusOf } from './status';
import { toVerifyIn } from './to-verify';

export function reportViewOf(context: Context, result: Result): ReportView {
  const { document, evidence } = result.snapshot;
  const status = statusOf(context, result);
  return {
    name: basename(document.path),
    status,
    sources: evidence.sources.map((file) => ({
      text: basename(file.path),
      location: context.places.locationOf({ file, span: { start: 0, end: 0 } }),
    })),
    findings: result.findings.map((finding) => findingView(context, result, finding)),
    claims: result.claims.map((claim) => claimView(context, claim)),
    toVerify: toVerifyIn(context, status.needsSource ? result.claims : []),
    steps: stepsViewOf(context, result),
    graph: graphOf(context, result),
    replies: repliesOf(context, result),
  };
}

function findingView(context: Context, { snapshot }: Result, finding: Finding): Judged {
  const { span, verdict, severity, message } = finding;
  const decoded = decodedAt(snapshot.document, span);
  return {
    ...excerptOf(context, { file: snapshot.document, span, quote: decoded && slice(decoded.text, decoded.span) }),
    verdict,
    severity,
    notes: [context.tell(message)],
    evidence: evidenceViews(context, [finding]),
  };
}

/** Its findings have a list of their own, so its notes are only about what could not be checked. */
function claimView(context: Context, claim: JudgedClaim): Judged {
  const { sentence, verdict, observations } = claim;
  const reasons = observations.flatMap((found) => (found.verdict === 'unchecked' && found.message) || []);
  const notes = verdict === 'unchecked' ? reasons : [];
  return {
    ...statementOf(context, sentence),
    verdict,
    notes: [...new Set(notes.map(context.tell))],
    evidence: evidenceViews(context, observations),
  };
}

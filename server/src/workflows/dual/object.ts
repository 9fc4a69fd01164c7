import type { Observed } from '../../../../shared/src/dual';
import { repliesOf } from '../../engine/documents/document';
import { isOfInput } from '../../engine/documents/problem';
import { formChecks } from '../../engine/rules/form';
import { sentencesUnderCheck } from '../../engine/rules/rule';
import { Checker, type Result, type Snapshot } from '../../engine/scoring/checker';
import { isFault, type Finding } from '../../engine/scoring/findings';
import type { Display } from '../../engine/scoring/report';
import { Suppressions } from '../../engine/scoring/suppression';
import { sha256Of } from '../../engine/text/hash';
import { languageOf } from '../../engine/text/language';
import type { Locale } from '../../engine/text/message';
import type { Span } from '../../engine/text/span';
import { completed } from '../completion';
import { numberedClaims, type NumberedClaim } from '../review/parts';
import { Briefing } from '../routes/briefing';
import { isWithin } from './form-gate';
import type { Subject } from './ports';
import { probeOf } from './probe';
import { DualRefusal, refusals } from './refusal';
import type { Assignment } from './reviewer';

/** One version of the text under verification, with its evidence and what the rules made of it. */
export class ObjectUnderReview {
  readonly claims: readonly NumberedClaim[];
  readonly display: Display;
  readonly description: Observed['object'];

  /** Throws a `DualRefusal` for a file that is none of our kinds. */
  static async read(subject: Subject, selection?: readonly Span[]): Promise<ObjectUnderReview> {
    const result = await subject.check();
    if (!result) throw new DualRefusal(refusals.notADocument());
    // What a model said earlier is no part of the zero-trust gate.
    const { reviewed, ...snapshot } = result.snapshot;
    const checker = new Checker();
    return new ObjectUnderReview(
      subject,
      reviewed ? await completed(() => checker.check(snapshot)) : result,
      selection,
    );
  }

  private constructor(
    private readonly subject: Subject,
    readonly result: Result,
    readonly selection?: readonly Span[],
  ) {
    const { snapshot } = result;
    const { document, evidence } = snapshot;
    const briefing = new Briefing(snapshot);
    this.claims = numberedClaims(snapshot, selection);
    this.display = { locale: localeOfMost(this.claims), pathOf: (path) => subject.pathOf(path) };
    this.description = {
      path: subject.pathOf(document.path),
      kind: document.kind,
      sha256: sha256Of(document.text),
      selection: selection ? [...selection] : null,
      sources: evidence.sources.map(({ path, text }) => ({ path: subject.pathOf(path), sha256: sha256Of(text) })),
      has_evidence:
        document.turns.some(({ role }) => role === 'tool') ||
        repliesOf(document).some((reply) => briefing.evidenceOf(reply)?.sources.length),
      suppressed: result.suppressed.length + suppressedSentences(snapshot),
    };
  }

  /** Of the zero-trust gate: all but the 14 checks of form. A rule that crashed counts wherever it is placed. */
  get ruleFindings(): Finding[] {
    return this.result.findings.filter(
      (finding) =>
        isFault(finding) &&
        !formChecks.some(({ id }) => id === finding.rule) &&
        (finding.rule === 'input/rule-failed' || (!isOfInput(finding) && isWithin(finding, this.selection))),
    );
  }

  assignment(spans = this.selection): Assignment {
    const { result, claims, display } = this;
    const hasFaults = this.ruleFindings.some(({ dimension }) => dimension !== 'form');
    return { snapshot: result.snapshot, spans, display, probe: hasFaults ? undefined : probeOf(result, claims) };
  }

  /** Throws a `DualRefusal` if a part of the text or of its evidence could not be read. */
  assertWhole(): void {
    const { document, problems } = this.result.snapshot;
    const problem = [...document.problems, ...problems].find(
      ({ rule, severity }) =>
        rule !== 'input/tier' && (severity === 'error' || rule === 'input/unread' || rule === 'input/unfetched'),
    );
    if (problem) throw new DualRefusal(refusals.notWhole({ problem: problem.message }));
  }

  isVersionOf({ sha256, sources }: Observed['object']): boolean {
    const own = this.description;
    return own.sha256 === sha256 && JSON.stringify(own.sources) === JSON.stringify(sources);
  }

  /** Throws a `DualRefusal` if the text or a source is no longer what was read. */
  async assertUnchanged(): Promise<void> {
    const now = await ObjectUnderReview.read(this.subject, this.selection).catch(() => undefined);
    if (!now?.isVersionOf(this.description)) throw new DualRefusal(refusals.changed());
  }
}

function localeOfMost(claims: readonly NumberedClaim[]): Locale {
  const chinese = claims.filter(({ sentence }) => languageOf(sentence.prose) === 'zh').length;
  const latin = claims.filter(({ sentence }) => !sentence.cell && languageOf(sentence.prose) !== 'zh').length;
  return chinese > latin ? 'zh' : 'en';
}

function suppressedSentences({ document, suppressed }: Snapshot): number {
  const suppressions = new Suppressions(document, suppressed);
  return sentencesUnderCheck(document).filter((sentence) => suppressions.coversSentence(sentence)).length;
}

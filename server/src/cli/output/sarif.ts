import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Sarif from 'sarif';
import { version } from '../../../../package.json';
import { isUrl } from '../../host/paths';
import { ruleDescriptionOf } from '../../host/rule-pages';
import type { Entry } from '../batch/entry';
import { EXIT } from '../exit-code';
import type { Outcome } from '../outcome';
import { annotationsOf, inRepository, type Annotation, type Place } from './annotations';
import { firstOfShared } from './notes';
import type { Reporter } from './reporter';

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';
const OPENING = `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"results":[`;
const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;
/** In a message, square brackets make a link and braces a placeholder. */
const LINK_SYNTAX = /[\\[\]]/g;
const BRACE = /[{}]/g;
const SENTENCE_END = /(?<=\.) /;

interface Detail {
  readonly path: string;
  readonly annotations: Annotation[];
}

/** SARIF 2.1.0, a result a line. The results come first, so that none is kept once it is printed. */
export class SarifReporter implements Reporter<Detail> {
  private readonly rules: string[] = [];
  private readonly artifacts: Sarif.Artifact[] = [];
  private readonly isFirst = firstOfShared();
  private isComplete = true;
  private hasStarted = false;

  detailOf(outcome: Outcome): Detail {
    return { path: inRepository(outcome.path), annotations: annotationsOf(outcome) };
  }

  add({ report, exitCode, detail }: Entry<Detail>): string {
    // A file without results may not have been checked, and this is where the log says so.
    const { kind, tier, decision, reason, scores, coverage, suppressed, baselined } = report;
    const properties = { kind, tier, decision, reason, scores, coverage, suppressed, baselined };
    this.artifacts.push({ location: artifactAt(detail.path), roles: ['analysisTarget'], properties });
    this.isComplete &&= exitCode !== EXIT.incomplete;
    const copies = new Map<string, number>();
    const lines = detail.annotations.filter(this.isFirst).map((annotation) => {
      const name = annotation.fingerprint ?? annotation.rule;
      copies.set(name, (copies.get(name) ?? 0) + 1);
      const lead = this.hasStarted ? ',' : OPENING;
      this.hasStarted = true;
      return `${lead}\n${JSON.stringify(this.resultOf(annotation, `${name}:${copies.get(name)}`))}`;
    });
    return lines.join('');
  }

  end(): string {
    const rest: Omit<Sarif.Run, 'results'> = {
      tool: { driver: { name: 'Plumbline', semanticVersion: version, rules: this.rules.map(descriptorOf) } },
      invocations: [{ executionSuccessful: this.isComplete }],
      columnKind: 'utf16CodeUnits',
      newlineSequences: ['\r\n', '\n', '\r'],
      artifacts: this.artifacts,
    };
    return `${this.hasStarted ? '\n' : OPENING}],${JSON.stringify(rest).slice(1)}]}\n`;
  }

  private resultOf({ rule, severity, message, place, evidence, fix }: Annotation, fingerprint: string): Sarif.Result {
    if (!this.rules.includes(rule)) this.rules.push(rule);
    const replacements = fix?.region && [{ deletedRegion: fix.region, insertedContent: { text: fix.text } }];
    return {
      ruleId: rule,
      ruleIndex: this.rules.indexOf(rule),
      level: LEVELS[severity],
      message: plain(place.region ? message : `${place.label}: ${message}`),
      locations: [locationOf(place)],
      relatedLocations: evidence.map(({ place: source, label, quote }, id) => ({
        id,
        ...locationOf(source),
        message: plain(`${label}: ${quote}`),
      })),
      partialFingerprints: { 'plumbline/v1': fingerprint },
      fixes: replacements && [
        { description: plain(fix.note), artifactChanges: [{ artifactLocation: artifactAt(place.path), replacements }] },
      ],
    };
  }
}

const plain = (text: string): Sarif.Message & { text: string } => ({
  text: text.replace(LINK_SYNTAX, '\\$&').replace(BRACE, '$&$&'),
});

const locationOf = ({ path, region }: Place): Sarif.Location => ({
  physicalLocation: { artifactLocation: artifactAt(path), region },
});

function artifactAt(path: string): Sarif.ArtifactLocation {
  // On Windows, a file on another drive has no relative path.
  if (isAbsolute(path)) return { uri: pathToFileURL(path).href };
  if (isUrl(path)) return { uri: new URL(path).href };
  return { uri: path.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' };
}

function descriptorOf(id: string): Sarif.ReportingDescriptor {
  const markdown = ruleDescriptionOf(id);
  if (!markdown) return { id };
  const opening = markdown.split('\n\n', 1).join().replaceAll('\n', ' ');
  return {
    id,
    shortDescription: plain(opening.split(SENTENCE_END, 1).join()),
    fullDescription: plain(opening),
    help: { ...plain(opening), markdown: markdown.replace(BRACE, '$&$&') },
  };
}

import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Diagnostic } from 'vscode-languageserver';
import { isOfInput } from '../engine/documents/problem';
import type { Finding } from '../engine/scoring/findings';
import { PROJECT_FILES } from '../host/project';
import type { Context } from './context';
import { diagnosticOf } from './findings';

const isSettingsFile = (path: string) => PROJECT_FILES.includes(basename(path));

interface Placed {
  readonly path: string;
  readonly diagnostic: Diagnostic;
}

/** What is wrong in `plumbline.json`: its own faults, and those that show only in a draft's check, such as a missing source. */
export class SettingsProblems {
  private readonly byDraft = new Map<string, Placed[]>();

  constructor(private readonly context: Context) {}

  /** Returns the settings files whose problems have changed. */
  record(draft: string, findings: readonly Finding[] = []): string[] {
    const placed = findings.flatMap((finding) => {
      const place = isOfInput(finding) ? finding.evidence?.[0] : undefined;
      if (!place || !isSettingsFile(place.file.path)) return [];
      const diagnostic = diagnosticOf(this.context, place.file, { ...finding, span: place.span, evidence: undefined });
      return { path: place.file.path, diagnostic };
    });
    const before = this.byDraft.get(draft) ?? [];
    if (placed.length) this.byDraft.set(draft, placed);
    else this.byDraft.delete(draft);
    return isDeepStrictEqual(before, placed) ? [] : [...new Set([...before, ...placed].map(({ path }) => path))];
  }

  async in(path: string): Promise<Diagnostic[]> {
    if (!isSettingsFile(path)) return [];
    const own = (await this.context.workspace.projectOf(path)).faults.map(({ message, place: { file, span } }) => ({
      path: file.path,
      diagnostic: diagnosticOf(this.context, file, { rule: 'input/config', severity: 'error', span, message }),
    }));
    const here = [...own, ...[...this.byDraft.values()].flat()].filter((placed) => placed.path === path);
    return [...new Map(here.map(({ diagnostic }) => [JSON.stringify(diagnostic), diagnostic])).values()];
  }
}

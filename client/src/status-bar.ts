import { Disposable, l10n, MarkdownString, StatusBarAlignment, ThemeColor, window } from 'vscode';
import type { Status } from '../../shared/src/protocol';
import type { Decision } from '../../shared/src/report';
import { isSelected, type Server } from './server';
import type { Statuses } from './statuses';
import { causeOf, coverageOf, decisionName, formatScore, scoreName, summaryOf, turnSummariesOf } from './wording';

interface Look {
  readonly icon: string;
  readonly color?: string;
  readonly background?: string;
}

const LOOKS: Record<Decision, Look> = {
  PASS: { icon: 'pass', color: 'plumbline.passForeground' },
  UNCHECKED: { icon: 'circle-large-outline' },
  REWRITE: { icon: 'warning', background: 'statusBarItem.warningBackground' },
  BLOCK: { icon: 'error', background: 'statusBarItem.errorBackground' },
};

/** Left of the editor's own items, and next to each other. */
const PRIORITY = 102;

/** The decision on the active document, and Attach Source while it has none. An item with no text is hidden. */
export class StatusBar implements Disposable {
  readonly decision = window.createStatusBarItem('decision', StatusBarAlignment.Right, PRIORITY);
  readonly attach = window.createStatusBarItem('attach', StatusBarAlignment.Right, PRIORITY - 1);
  private readonly subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    private readonly statuses: Statuses,
  ) {
    this.decision.name = 'Plumbline';
    this.attach.name = l10n.t('Plumbline: Attach Source');
    this.attach.tooltip = l10n.t('Attach a file, an open tab or the clipboard to check this text against.');
    this.attach.command = 'plumbline.attachSource';
    this.subscriptions = Disposable.from(
      this.decision,
      this.attach,
      statuses.onDidChange(() => this.update()),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private update(): void {
    const document = window.activeTextEditor?.document;
    const status = this.statuses.of(document?.uri ?? this.statuses.current);
    if (status) this.showStatus(status);
    else if (document && isSelected(document) && this.server.isDown) this.showStopped();
    else this.decision.text = '';
    this.attach.text = status?.needsSource ? `$(link) ${l10n.t('Attach Source')}` : '';
    for (const item of [this.decision, this.attach]) {
      if (item.text) item.show();
      else item.hide();
    }
  }

  private showStatus(status: Status): void {
    const summary = turnSummariesOf(status).join(' | ') || summaryOf(status);
    const spoken = [decisionName(status.decision), summary, coverageOf(status)].join(', ');
    this.show(LOOKS[status.decision], summary + tierOf(status), spoken);
    this.decision.tooltip = tooltipOf(status);
    this.decision.command = 'plumbline.showReport';
  }

  private showStopped(): void {
    const text = l10n.t('Plumbline stopped');
    this.show(LOOKS.BLOCK, text, text);
    this.decision.tooltip = l10n.t('Nothing is being checked. Click to restart.');
    this.decision.command = 'plumbline.restart';
  }

  private show({ icon, color, background }: Look, text: string, spoken: string): void {
    this.decision.text = `$(${icon}) ${text}`;
    this.decision.color = color && new ThemeColor(color);
    this.decision.backgroundColor = background ? new ThemeColor(background) : undefined;
    this.decision.accessibilityInformation = { label: `Plumbline: ${spoken}`, role: 'button' };
  }
}

/** With no model the tier is always `rules`, which only the tooltip says. */
function tierOf({ tier, isWaiting }: Status): string {
  if (isWaiting) return ` · ${tier} $(loading~spin)`;
  return tier === 'rules' ? '' : ` · ${tier}`;
}

function tooltipOf(status: Status): MarkdownString {
  const shown = status.reason ? (['fcs', 'rcs', 'sas'] as const) : (['fcs', 'rcs', 'sas', 'hri'] as const);
  const paragraphs = [
    `**Plumbline: ${decisionName(status.decision)}**`,
    causeOf(status),
    shown.map((score) => `- ${scoreName(score)}: **${formatScore(status.scores[score])}**`).join('\n'),
    coverageOf(status),
    l10n.t('Click for the report.'),
  ];
  return new MarkdownString(paragraphs.join('\n\n'));
}

import type { Confidences, Forecast } from '../../../../shared/src/report';
import { ASPECTS, lowestOf } from '../../engine/scoring/steps/confidences';
import type { Step } from '../../engine/scoring/steps/steps';
import { defineMessages, type Message } from '../../engine/text/message';

const aspects = defineMessages('monitor/aspect', {
  consistency: { en: 'consistency', zh: '一致性' },
  coherence: { en: 'coherence', zh: '连贯性' },
  factuality: { en: 'factuality', zh: '事实性' },
  compliance: { en: 'constraint compliance', zh: '约束合规性' },
});

export const actions = defineMessages('monitor/action', {
  marked: { en: 'marked, with {confidence}.', zh: '已标记，{confidence}。' },
  doubted: { en: 'marked: one of the two heads doubts it.', zh: '已标记：两个诊断头中有一个存疑。' },
  hesitant: {
    en: 'marked: nothing confirms it, and the model was unsure of its words.',
    zh: '已标记：没有依据可以证实，且模型对措辞没有把握。',
  },
  forecast: {
    en: 'one of the next two steps may fail. That is a forecast, with confidence {confidence} against a usual {baseRate}.',
    zh: '接下来两步可能出错。这只是预测，置信度 {confidence}，通常为 {baseRate}。',
  },
  fixed: { en: 'fixed to “{words}”', zh: '已修正为“{words}”' },
  corrected: { en: 'corrected to “{words}”', zh: '已更正为“{words}”' },
  answered: { en: 'replaced with your words, “{words}”', zh: '已替换为你的表述“{words}”' },
  kept: { en: 'kept as it is, by your choice.', zh: '按你的选择保留原样。' },
  rolledBack: {
    en: 'no correction passed, so the draft goes on from step {step} with the evidence in the prompt.',
    zh: '没有更正能通过检查，因此回退到第 {step} 步，把证据加入提示词后继续。',
  },
  restarted: {
    en: 'no correction passed, so the draft starts again with the evidence in the prompt.',
    zh: '没有更正能通过检查，因此把证据加入提示词后从头开始。',
  },
  stopped: { en: 'left out, and the draft stops here: “{words}”', zh: '未采用，起草到此停止：“{words}”' },
});

const say = defineMessages('monitor', {
  confidence: { en: '{aspect} {value}', zh: '{aspect} {value}' },
  entry: { en: 'Step {step}, level {level}: {action}', zh: '第 {step} 步，{level} 级：{action}' },
  correction: { en: 'This correction passes the check: “{words}”', zh: '此更正可以通过检查：“{words}”' },
  paused: { en: 'Step {step} does not pass the check.', zh: '第 {step} 步未通过检查。' },
  expert: {
    en: 'Step {step} still fails after going back twice. It needs someone who knows the subject.',
    zh: '回退两次后第 {step} 步仍未通过，需要熟悉该领域的人确认。',
  },
});

/** One thing that the monitor did. */
export interface Intervention {
  /** From 1, in the draft as it then stood. */
  readonly step: number;
  readonly level: 1 | 2 | 3;
  readonly action: keyof typeof actions;
  readonly message: Message;
  /** As the model wrote it. */
  readonly words: string;
  readonly confidences: Confidences;
  readonly faults: readonly Message[];
  /** Of a stop: those that passed the check, for whoever reviews the draft. */
  readonly corrections?: readonly string[];
}

/** The draft waits for the user. */
export interface Pause {
  readonly title: Message;
  readonly words: string;
  readonly faults: readonly Message[];
  /** At most two, the better first. */
  readonly corrections: readonly string[];
}

export const pauseTitle = (step: number, level: 2 | 3): Message => say[level === 3 ? 'expert' : 'paused']({ step });

/** An intervention in words: what was done, and then why. */
export const linesOf = ({ step, level, message, faults, corrections = [] }: Intervention): [Message, ...Message[]] => [
  say.entry({ step, level, action: message }),
  ...faults,
  ...corrections.map((words) => say.correction({ words })),
];

/** Why a step that goes through is marked, if it is. A forecast that lasts is told once. */
export function marksOf(
  step: Step,
  before: Step | undefined,
  isHesitant: boolean,
): Pick<Intervention, 'action' | 'message'>[] {
  const { confidences, atRisk, level, forecast } = step;
  const marks: ReturnType<typeof marksOf> = [];
  if (atRisk) marks.push({ action: 'marked', message: actions.marked({ confidence: weakestOf(step) }) });
  else if (level) marks.push({ action: 'doubted', message: actions.doubted() });
  else if (isHesitant && confidences.factuality === null && confidences.coherence === null)
    marks.push({ action: 'hesitant', message: actions.hesitant() });
  if (forecast && !before?.forecast)
    marks.push({ action: 'forecast', message: actions.forecast(forecastFigures(forecast)) });
  return marks;
}

/** A step's lowest confidence, by name. */
export function weakestOf({ confidences }: Step): Message {
  const aspect = ASPECTS.reduce((a, b) => ((confidences[b] ?? Infinity) < (confidences[a] ?? Infinity) ? b : a));
  // Rounded down, so that it never reads as the threshold that it is under.
  return say.confidence({
    aspect: aspects[aspect](),
    value: (Math.floor(100 * lowestOf(confidences)) / 100).toFixed(2),
  });
}

export const forecastFigures = ({ confidence, baseRate }: Forecast) => ({
  confidence: confidence.toFixed(2),
  baseRate: baseRate.toFixed(2),
});

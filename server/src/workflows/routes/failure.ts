import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';

const say = defineMessages('route', {
  key: {
    en: 'The route "{route}" refused its key ({detail}). Check the key, and that it may use this model.',
    zh: '线路“{route}”拒绝了密钥（{detail}）。请检查密钥及其是否有权使用该模型。',
  },
  malformedKey: {
    en: 'The key of the route "{route}" holds a character that no key has, such as a space or a curly quote. Enter it again.',
    zh: '线路“{route}”的密钥含有不应出现的字符，例如空格或弯引号。请重新输入。',
  },
  denied: {
    en: 'The editor did not allow the use of "{route}". Allow it when asked, or choose another route.',
    zh: '编辑器未允许使用“{route}”。请在询问时允许，或改用其他线路。',
  },
  missing: {
    en: 'The route "{route}" has no such model or address ({detail}). Check both.',
    zh: '线路“{route}”没有该模型或地址（{detail}）。请检查这两项。',
  },
  busy: {
    en: 'The route "{route}" is over its rate limit or quota ({detail}). Try again later.',
    zh: '线路“{route}”已超出速率或额度限制（{detail}）。请稍后重试。',
  },
  server: {
    en: 'The route "{route}" failed on its side ({detail}). Try again later.',
    zh: '线路“{route}”的服务端出错（{detail}）。请稍后重试。',
  },
  rejected: { en: 'The route "{route}" rejected the request ({detail}).', zh: '线路“{route}”拒绝了请求（{detail}）。' },
  unreachable: {
    en: 'The route "{route}" could not be reached ({detail}). Check its address, and that its server is running.',
    zh: '无法连接线路“{route}”（{detail}）。请检查地址以及服务是否在运行。',
  },
  timeout: {
    en: 'The route "{route}" was silent for {detail} s. For a slow model, raise its "timeoutSeconds".',
    zh: '线路“{route}”在 {detail} 秒内没有响应。若模型较慢，请调高其“timeoutSeconds”。',
  },
  dropped: { en: 'The reply from "{route}" broke off before its end.', zh: '线路“{route}”的回复中途断开。' },
  blank: { en: 'The reply from "{route}" was blank.', zh: '线路“{route}”的回复为空。' },
  refused: { en: 'The model of "{route}" refused to answer.', zh: '线路“{route}”的模型拒绝作答。' },
  cutOff: {
    en: 'The reply from "{route}" was cut off at its limit. Raise the route\'s "outputTokens".',
    zh: '线路“{route}”的回复因达到上限而被截断。请调高该线路的“outputTokens”。',
  },
  unreadable: {
    en: 'The reply from "{route}" was not in the form asked for. A larger model may do better.',
    zh: '线路“{route}”的回复不符合要求的格式。更大的模型可能效果更好。',
  },
  shortened: {
    en: 'The route "{route}" read only {detail} tokens of a longer prompt. Set its "contextTokens" to what its server allows.',
    zh: '线路“{route}”只读取了提示词中的 {detail} 个词元。请将其“contextTokens”设为服务端允许的值。',
  },
  tooLong: {
    en: 'A request of about {detail} tokens does not fit the context of "{route}". Raise its "contextTokens", or take less text.',
    zh: '约 {detail} 个词元的请求超出了线路“{route}”的上下文。请调高其“contextTokens”，或减少文本。',
  },
  cap: {
    en: 'The run on "{route}" would go over its cap of {detail} tokens. Raise "tokenCap", or take less text.',
    zh: '在线路“{route}”上的本次运行将超过 {detail} 个词元的上限。请调高“tokenCap”，或减少文本。',
  },
  cancelled: { en: 'The run on "{route}" was cancelled.', zh: '已取消在线路“{route}”上的运行。' },
});

export type FailureKind = keyof typeof say;

/** These come of one reply. Any other would befall the next request too. */
const OF_ONE_REPLY: readonly FailureKind[] = ['dropped', 'blank', 'refused', 'cutOff', 'unreadable', 'tooLong'];

/** A model gave no usable answer. It holds no key, and no cause that could. */
export class RouteFailure extends Refusal {
  constructor(
    readonly kind: FailureKind,
    route: string,
    detail: string | number = '',
  ) {
    super(say[kind]({ route, detail }));
  }

  get endsRun(): boolean {
    return !OF_ONE_REPLY.includes(this.kind);
  }
}

/** For `catch`: a route's failure as a value. Anything else is a fault of ours, and is thrown on. */
export function asFailure(error: unknown): RouteFailure {
  if (error instanceof RouteFailure) return error;
  throw error;
}

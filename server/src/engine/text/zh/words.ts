/** Characters that are nearly always grammar, so no content word spans them. */
export const STOP_CHARACTERS = '的了是在和与及或也都就而把被着吗呢吧啊这那我你他她它们之其';

export const SPEECH_VERBS = '说|道|表示|称|回忆|坦言|介绍|解释|感慨|补充';

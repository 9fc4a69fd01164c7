const NUMBER = String.raw`[\d一二三四五六七八九十]{1,3}`;

export const STEP_OPENING = `步骤 ?${NUMBER}|第 ?${NUMBER} ?步`;
export const STEP_ENDING = `(?:结束|/) ?(?:${STEP_OPENING})|(?:${STEP_OPENING}) ?结束`;

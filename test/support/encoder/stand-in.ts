// The real worker around an encoder that needs no model. Files in the model's folder record and steer it.
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerOf } from '../../../server/src/engine/heads/encoder/readings';
import { WIDTH } from '../../../server/src/host/encoder/backbones';
import { answering } from '../../../server/src/host/local/answering';
import { serve } from '../../../server/src/host/local/serve';

serve(
  answering('stand-in', async ({ modelFolder }) => ({
    async answer(question) {
      const isTold = (name) => existsSync(join(modelFolder, name));
      appendFileSync(join(modelFolder, 'asked'), `${JSON.stringify(question)}\n`);
      while (isTold('hold')) await sleep(10);
      if (isTold('crash')) process.kill(process.pid, 'SIGKILL');
      if (isTold('throw')) throw new Error('the graph is cut off');
      return question.kind === 'vector'
        ? new Float32Array(WIDTH).fill(WIDTH ** -0.5)
        : answerOf({ doubt: -5, conflict: -5, own: { entails: 5, denies: -5 }, pieces: [] });
    },
  })),
);

import { ANSWERS_VERSION, Encoder } from '../encoder/encoder';
import { answering } from './answering';
import { loadRuntime } from './runtime';
import { serve } from './serve';

serve(
  answering(ANSWERS_VERSION, async ({ modelFolder, threads }) =>
    Encoder.open(modelFolder, (await loadRuntime(threads)).runtime, threads),
  ),
);

// The real worker around a conversion that only copies. What a file holds can make it fail.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serve } from '../../../server/src/host/local/serve';

serve(async ([{ name }, from, to]) => {
  const weights = await readFile(join(from, 'model.safetensors'), 'utf8');
  await writeFile(join(to, `${name}.onnx`), weights.toUpperCase());
  if (weights.startsWith('full')) throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
});

import assert from 'node:assert/strict';
import { makerOf } from '../../shared/src/makers';

describe('a declared maker', () => {
  for (const [maker, spellings] of Object.entries({
    meta: ['Meta', 'Meta AI', 'Meta Platforms, Inc.', 'Llama'],
    google: ['Google DeepMind', '谷歌'],
    alibaba: ['Alibaba Cloud', 'Qwen', '阿里巴巴'],
    openai: ['Open AI', 'ChatGPT'],
    zhipu: ['Z.ai', '智谱AI'],
    metamind: ['MetaMind'],
  })) {
    it(`is ${maker} however it is spelled`, () => {
      for (const spelling of spellings) assert.equal(makerOf('house-7b', spelling), maker, spelling);
    });
  }

  it('counts for nothing if it is a host or a shrug', () => {
    for (const word of ['unknown', 'N/A', '?', 'Ollama', '未知'])
      assert.deepEqual([makerOf('house-7b', word), makerOf('llama3.1', word)], [undefined, 'meta']);
  });
});

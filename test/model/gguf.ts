// The hub has SmolLM2 and Granite as safetensors, and llama-server reads GGUF. Granite is Llama with four scales.

const TYPES = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TENSOR_TYPES = { float32: 0, bfloat16: 30 };
const TOKEN_TYPES = { normal: 1, control: 3 };
const ALIGNMENT = 32;
const NAMES = {
  'model.embed_tokens': 'token_embd',
  'model.norm': 'output_norm',
  'model.layers': 'blk',
  input_layernorm: 'attn_norm',
  post_attention_layernorm: 'ffn_norm',
  'self_attn.q_proj': 'attn_q',
  'self_attn.k_proj': 'attn_k',
  'self_attn.v_proj': 'attn_v',
  'self_attn.o_proj': 'attn_output',
  'mlp.gate_proj': 'ffn_gate',
  'mlp.up_proj': 'ffn_up',
  'mlp.down_proj': 'ffn_down',
  'shared_mlp.output_linear': 'ffn_down',
};

const bytesOf = (array) => Buffer.from(array.buffer);
const uint64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const write = {
  uint32: (value) => bytesOf(Uint32Array.of(value)),
  int32: (value) => bytesOf(Int32Array.of(value)),
  float32: (value) => bytesOf(Float32Array.of(value)),
  string: (value) => Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]),
};
const padded = (bytes) => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);

export function toGguf({ weights, config, tokenizer, chatTemplate }) {
  const fields = fieldsOf(config, tokenizer, chatTemplate);
  const tensors = tensorsOf(weights, config);
  let offset = 0;
  const entries = tensors.flatMap(({ name, shape, type, data }) => {
    const entry = [
      write.string(name),
      write.uint32(shape.length),
      ...shape.toReversed().map(uint64),
      write.uint32(type),
      uint64(offset),
    ];
    offset += data.length;
    return entry;
  });
  const opening = [Buffer.from('GGUF'), write.uint32(3), uint64(tensors.length), uint64(fields.length)];
  return [
    padded(Buffer.concat([...opening, ...fields.map(fieldBytes), ...entries])),
    ...tensors.map(({ data }) => data),
  ];
}

function fieldBytes([key, type, value]) {
  const count = Array.isArray(value)
    ? [write.uint32(TYPES.array), write.uint32(TYPES[type]), uint64(value.length)]
    : [write.uint32(TYPES[type])];
  return Buffer.concat([write.string(key), ...count, ...[value].flat().map(write[type])]);
}

function fieldsOf(config, { model: { vocab, merges }, added_tokens: special }, chatTemplate) {
  const tokens = Object.keys(vocab).sort((a, b) => vocab[a] - vocab[b]);
  const typeOf = (token) => TOKEN_TYPES[special.some(({ content }) => content === token) ? 'control' : 'normal'];
  const isGranite = config.model_type.startsWith('granite');
  const family = isGranite ? 'granite' : 'llama';
  const scales = [
    ['granite.attention.scale', 'float32', config.attention_multiplier],
    ['granite.embedding_scale', 'float32', config.embedding_multiplier],
    ['granite.residual_scale', 'float32', config.residual_multiplier],
    ['granite.logit_scale', 'float32', config.logits_scaling],
  ];
  return [
    ['general.architecture', 'string', family],
    ...(isGranite ? scales : []),
    [`${family}.block_count`, 'uint32', config.num_hidden_layers],
    [`${family}.context_length`, 'uint32', config.max_position_embeddings],
    [`${family}.embedding_length`, 'uint32', config.hidden_size],
    [`${family}.feed_forward_length`, 'uint32', config.intermediate_size],
    [`${family}.attention.head_count`, 'uint32', config.num_attention_heads],
    [`${family}.attention.head_count_kv`, 'uint32', config.num_key_value_heads],
    [`${family}.attention.layer_norm_rms_epsilon`, 'float32', config.rms_norm_eps],
    [`${family}.rope.freq_base`, 'float32', config.rope_theta],
    ['tokenizer.ggml.model', 'string', 'gpt2'],
    ['tokenizer.ggml.pre', 'string', isGranite ? 'dbrx' : 'smollm'],
    ['tokenizer.ggml.tokens', 'string', tokens],
    ['tokenizer.ggml.token_type', 'int32', tokens.map(typeOf)],
    ['tokenizer.ggml.merges', 'string', merges.map((merge) => [merge].flat().join(' '))],
    ['tokenizer.ggml.bos_token_id', 'uint32', config.bos_token_id],
    ['tokenizer.ggml.eos_token_id', 'uint32', config.eos_token_id],
    ['tokenizer.chat_template', 'string', chatTemplate],
  ];
}

function tensorsOf(weights, config) {
  const start = 8 + Number(weights.readBigUInt64LE());
  const listed = Object.entries(JSON.parse(weights.toString('utf8', 8, start))).filter(([, { shape }]) => shape);
  return listed.flatMap(unfused).map(
    ([
      original,
      {
        shape,
        data_offsets: [from, to],
      },
    ]) => {
      const name = Object.entries(NAMES).reduce((renamed, [theirs, ours]) => renamed.replace(theirs, ours), original);
      const raw = weights.subarray(start + from, start + to);
      if (shape.length === 1) {
        const widened = Uint32Array.from({ length: shape[0] }, (_, index) => raw.readUInt16LE(2 * index) << 16);
        return { name, shape, type: TENSOR_TYPES.float32, data: padded(bytesOf(widened)) };
      }
      const isRotated = /attn_[qk]\./.test(name);
      const data = isRotated ? interleaved(raw, shape, config.hidden_size / config.num_attention_heads) : raw;
      return { name, shape, type: TENSOR_TYPES.bfloat16, data: padded(data) };
    },
  );
}

/** Granite keeps the gate and the up projection in one tensor. */
function unfused([name, tensor]) {
  if (!name.includes('input_linear')) return [[name, tensor]];
  const [[rows, columns], [from, to]] = [tensor.shape, tensor.data_offsets];
  const half = (part, ...range) => [
    name.replace('shared_mlp.input_linear', part),
    { shape: [rows / 2, columns], data_offsets: range },
  ];
  return [half('ffn_gate', from, (from + to) / 2), half('ffn_up', (from + to) / 2, to)];
}

/** The hub keeps the two halves of each head's rotation apart, and llama.cpp takes them pair by pair. */
function interleaved(raw, [rows, columns], headSize) {
  const rowAt = (index) => raw.subarray(2 * columns * index, 2 * columns * (index + 1));
  const origin = (row) => row - (row % headSize) + ((row % headSize) >> 1) + (row % 2) * (headSize / 2);
  return Buffer.concat(Array.from({ length: rows }, (_, row) => rowAt(origin(row))));
}

import { mean, variance } from 'simple-statistics';
import { dot } from '../../../engine/heads/arithmetic';
import { LAYERS, WIDTH } from '../backbones';
import { OnnxGraph } from './onnx-graph';
import { quantise } from './quantise';
import { rowsOf, type Safetensors } from './safetensors';

/** Seven bits: on processors without VNNI, products of eight-bit weights overflow. */
const WEIGHT_LIMIT = 63;

/** What BERT and DeBERTa share, as ONNX with int8 weights. It reads one text at a time, so it needs no mask. */
export class Transformer {
  readonly graph = new OnnxGraph();

  constructor(
    private readonly tensors: Safetensors,
    private readonly heads: number,
    private readonly epsilon: number,
  ) {}

  /** Runs all layers. `attend` gives a layer's attention, by head. Each layer's states become an output. */
  layers(prefix: string, embedded: string, attend: (name: string, states: string) => string): string {
    const { graph } = this;
    let states = embedded;
    for (let layer = 1; layer <= LAYERS; layer++) {
      const name = `${prefix}.layer.${layer - 1}`;
      const byToken = graph.apply('Transpose', [attend(`${name}.attention.self`, states)], { perm: [1, 0, 2] });
      states = this.residual(
        `${name}.attention.output`,
        graph.apply('Reshape', [byToken, graph.integers(-1, WIDTH)]),
        states,
      );
      const widened = graph.apply('Gelu', [this.linear(`${name}.intermediate.dense`, states)]);
      states = this.residual(`${name}.output`, widened, states);
      graph.output(`layer${layer}`, states);
    }
    return states;
  }

  /** A projection, as heads × tokens × values. */
  project(name: string, states: string): string {
    const { graph, heads } = this;
    const split = graph.apply('Reshape', [this.linear(name, states), graph.integers(-1, heads, WIDTH / heads)]);
    return graph.apply('Transpose', [split], { perm: [1, 0, 2] });
  }

  /** The same for constant rows. The runtime would work it out at each start, and keep 150 MB of what that took. */
  projectConstant(name: string, rows: readonly Float32Array[]): string {
    const [weights, bias] = [rowsOf(this.tensors.read(`${name}.weight`)), this.tensors.read(`${name}.bias`).values];
    const size = WIDTH / this.heads;
    const values = new Float32Array(rows.length * WIDTH);
    weights.forEach((exact, output) => {
      const { levels, scale } = quantise(exact, WEIGHT_LIMIT);
      const [rounded, head] = [new Float32Array(levels), Math.floor(output / size)];
      rows.forEach((row, at) => {
        values[(head * rows.length + at) * size + (output % size)] = scale * dot(row, rounded) + (bias[output] ?? 0);
      });
    });
    return this.graph.constant(values, [this.heads, rows.length, size]);
  }

  /** The rows of a tensor, as a normalising layer leaves them. */
  normalisedRows(name: string, tensor: string): Float32Array[] {
    const [gain = [], bias = []] = ['weight', 'bias'].map((part) => this.tensors.read(`${name}.${part}`).values);
    return rowsOf(this.tensors.read(tensor)).map((row) => {
      const [centre, spread] = [mean([...row]), Math.sqrt(variance([...row]) + this.epsilon)];
      return row.map((value, at) => ((value - centre) / spread) * (gain[at] ?? 0) + (bias[at] ?? 0));
    });
  }

  /** For each head, the product of every row of one with every row of the other. */
  products(a: string, b: string): string {
    return this.graph.apply('FusedMatMul', [a, b], { transB: 1 });
  }

  /** Mixes the values by the scores, which are a sum of so many products. */
  mix(scores: string, products: number, values: string): string {
    const { graph } = this;
    const scale = graph.constant(Float32Array.of(1 / Math.sqrt((products * WIDTH) / this.heads)));
    return graph.apply('MatMul', [graph.apply('Softmax', [graph.apply('Mul', [scores, scale])]), values]);
  }

  linear(name: string, input: string): string {
    return this.graph.apply('DynamicQuantizeMatMul', [input, ...this.quantised(name)]);
  }

  normalise(name: string, input: string): string {
    const parameters = [this.tensor(`${name}.weight`), this.tensor(`${name}.bias`)];
    return this.graph.apply('LayerNormalization', [input, ...parameters], { epsilon: this.epsilon });
  }

  tensor(name: string, row?: number): string {
    const { values, shape } = this.tensors.read(name, row);
    return this.graph.constant(values, shape);
  }

  private residual(name: string, input: string, before: string): string {
    return this.normalise(`${name}.LayerNorm`, this.graph.apply('Add', [this.linear(`${name}.dense`, input), before]));
  }

  /** Weights, a scale for each output, no zero point, and the bias. */
  private quantised(name: string): string[] {
    const { values, shape } = this.tensors.read(`${name}.weight`);
    const [outputs = 0, inputs = 0] = shape;
    const [transposed, scales] = [new Int8Array(values.length), new Float32Array(outputs)];
    for (let output = 0; output < outputs; output++) {
      const { levels, scale } = quantise(values.subarray(output * inputs, (output + 1) * inputs), WEIGHT_LIMIT);
      scales[output] = scale;
      for (let input = 0; input < inputs; input++) transposed[input * outputs + output] = levels[input] as number;
    }
    return [
      this.graph.constant(transposed, [inputs, outputs]),
      this.graph.constant(scales),
      '',
      this.tensor(`${name}.bias`),
    ];
  }
}

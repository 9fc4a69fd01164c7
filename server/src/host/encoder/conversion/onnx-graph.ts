import protobuf from 'protobufjs';

/** The part of the ONNX format that we write. Names and numbers are those of its specification. */
const SCHEMA = `syntax = "proto2";
message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated OperatorSet opsetImport = 8; }
message OperatorSet { optional string domain = 1; optional int64 version = 2; }
message Graph { repeated Node node = 1; optional string name = 2; repeated Tensor initializer = 5;
  repeated Value input = 11; repeated Value output = 12; }
message Node { repeated string input = 1; repeated string output = 2; optional string opType = 4;
  repeated Attribute attribute = 5; optional string domain = 7; }
message Attribute { optional string name = 1; optional float f = 2; optional int64 i = 3; repeated int64 ints = 8;
  optional int32 type = 20; }
message Tensor { repeated int64 dims = 1; optional int32 dataType = 2; optional string name = 8; optional bytes rawData = 9; }
message Value { optional string name = 1; optional Type type = 2; }
message Type { optional TensorType tensorType = 1; }
message TensorType { optional int32 elemType = 1; }`;

const ELEMENTS = { Float32Array: 1, Int8Array: 3, Int32Array: 6, BigInt64Array: 7 } as const;
type Element = keyof typeof ELEMENTS;
const ATTRIBUTES = { float: 1, int: 2, ints: 7 };
const RUNTIME_DOMAIN = 'com.microsoft';
const RUNTIME_OPERATORS = new Set(['DynamicQuantizeMatMul', 'Gelu', 'FusedMatMul']);

/** Builds an ONNX file. Each method returns the name of a value, for later ones to take. */
export class OnnxGraph {
  private readonly parts = {
    node: [] as object[],
    initializer: [] as object[],
    input: [] as object[],
    output: [] as object[],
  };
  private values = 0;

  input(name: string, element: Element): string {
    this.parts.input.push(valueOf(name, element));
    return name;
  }

  output(name: string, value: string): void {
    this.parts.node.push({ opType: 'Identity', input: [value], output: [name] });
    this.parts.output.push(valueOf(name, 'Float32Array'));
  }

  constant(data: Float32Array | Int8Array | BigInt64Array, dims: readonly number[] = [data.length]): string {
    const name = this.nextName();
    const rawData = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.parts.initializer.push({ name, dims, dataType: ELEMENTS[data[Symbol.toStringTag]], rawData });
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** An attribute that is a whole number is written as an integer. */
  apply(opType: string, input: readonly string[], attributes: Record<string, number | number[]> = {}): string {
    const output = this.nextName();
    const attribute = Object.entries(attributes).map(([name, value]) => {
      if (Array.isArray(value)) return { name, type: ATTRIBUTES.ints, ints: value };
      return Number.isInteger(value)
        ? { name, type: ATTRIBUTES.int, i: value }
        : { name, type: ATTRIBUTES.float, f: value };
    });
    const domain = RUNTIME_OPERATORS.has(opType) ? RUNTIME_DOMAIN : '';
    this.parts.node.push({ opType, input, output: [output], attribute, domain });
    return output;
  }

  toBytes(): Uint8Array {
    const opsetImport = [
      { domain: '', version: 17 },
      { domain: RUNTIME_DOMAIN, version: 1 },
    ];
    const model = { irVersion: 8, opsetImport, graph: { name: 'encoder', ...this.parts } };
    return protobuf.parse(SCHEMA).root.lookupType('Model').encode(model).finish();
  }

  private nextName(): string {
    return `v${this.values++}`;
  }
}

const valueOf = (name: string, element: Element) => ({ name, type: { tensorType: { elemType: ELEMENTS[element] } } });

// The package is CommonJS, which the bundler and the source loader give other shapes when it is imported on demand.
export { InferenceSession, Tensor } from 'onnxruntime-node';

type Numbers = Float32Array | Float64Array;

const USUAL = { decay: 0, momentum: 0.9, memory: 0.999, least: 1e-8 };

/** The AdamW optimiser. Add to `gradient`, then take a step, which changes the weights in place. */
export class Adam<Weights extends Numbers> {
  readonly gradient: Weights;
  private readonly means: Numbers;
  private readonly squares: Numbers;
  private readonly options: typeof USUAL;
  private steps = 0;

  constructor(
    private readonly weights: Weights,
    options: Partial<typeof USUAL> = {},
  ) {
    const zeros = () => weights.slice().fill(0) as Weights;
    [this.gradient, this.means, this.squares] = [zeros(), zeros(), zeros()];
    this.options = { ...USUAL, ...options };
  }

  step(rate: number): void {
    const { gradient, means, squares } = this;
    const weights: Numbers = this.weights;
    const { decay, momentum, memory, least } = this.options;
    this.steps++;
    const [ofMean, ofSquare] = [1 - momentum ** this.steps, 1 - memory ** this.steps];
    weights.forEach((weight, at) => {
      const slope = gradient[at] as number;
      const mean = (means[at] = momentum * (means[at] as number) + (1 - momentum) * slope);
      const square = (squares[at] = memory * (squares[at] as number) + (1 - memory) * slope ** 2);
      weights[at] = weight - rate * (mean / ofMean / (Math.sqrt(square / ofSquare) + least) + decay * weight);
    });
    gradient.fill(0);
  }
}

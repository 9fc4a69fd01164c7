const [MOMENTUM, MEMORY, LEAST] = [0.9, 0.999, 1e-8];

/** The AdamW optimiser. Add to `gradient`, then take a step, which changes the weights in place. */
export class Adam {
  readonly gradient: Float32Array;
  private readonly means: Float32Array;
  private readonly squares: Float32Array;
  private steps = 0;

  constructor(
    private readonly weights: Float32Array,
    private readonly decay = 0,
  ) {
    this.gradient = new Float32Array(weights.length);
    this.means = new Float32Array(weights.length);
    this.squares = new Float32Array(weights.length);
  }

  step(rate: number): void {
    const { weights, gradient, means, squares } = this;
    this.steps++;
    const [ofMean, ofSquare] = [1 - MOMENTUM ** this.steps, 1 - MEMORY ** this.steps];
    weights.forEach((weight, at) => {
      const slope = gradient[at] as number;
      const mean = (means[at] = MOMENTUM * (means[at] as number) + (1 - MOMENTUM) * slope);
      const square = (squares[at] = MEMORY * (squares[at] as number) + (1 - MEMORY) * slope ** 2);
      weights[at] = weight - rate * (mean / ofMean / (Math.sqrt(square / ofSquare) + LEAST) + this.decay * weight);
    });
    gradient.fill(0);
  }
}

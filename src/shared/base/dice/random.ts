/** A seeded generator (sfc32) whose whole state can be copied with a game. */
export class Random {
  private constructor(
    private a: number,
    private b: number,
    private c: number,
    private counter: number,
  ) {}

  static fromSeed(seed: number): Random {
    const random = new Random(0x9e3779b9 | 0, seed | 0, Math.floor(seed / 2 ** 32) | 0, 1)
    // Neighbouring seeds give related numbers until the state is well stirred.
    for (let step = 0; step < 16; step++) random.next()
    return random
  }

  copy(): Random {
    return new Random(this.a, this.b, this.c, this.counter)
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return Math.floor((this.next() / 2 ** 32) * count)
  }

  private next(): number {
    const result = (this.a + this.b + this.counter) | 0
    this.counter = (this.counter + 1) | 0
    this.a = this.b ^ (this.b >>> 9)
    this.b = (this.c + (this.c << 3)) | 0
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0
    return result >>> 0
  }
}

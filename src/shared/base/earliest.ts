/** Something that may come about, such as "a Hero is in B". */
export type Fact = number

/**
 * From the time when a rule's needs are met to the time of its result, or Infinity for never.
 * It never goes back. It is asked at most once for each rule, and in order of time.
 */
export type Delay = (time: number) => number

const AT_ONCE: Delay = (time) => time

const NONE = -1

/**
 * The earliest time of each fact, where facts follow from others and none is ever undone.
 * It is Dijkstra's method, with rules of several needs in place of edges.
 */
export class Earliest {
  // Flat tables, since a large level has hundreds of thousands of rules. First, by fact:
  private readonly times: number[] = []
  private readonly causes: number[] = []
  private readonly latestNeed: number[] = []
  // By rule.
  private readonly results: Fact[] = []
  private readonly waiting: number[] = []
  private readonly delays: Delay[] = []
  private readonly firstNeed: number[] = []
  // By need. Those of one rule lie together, and those for one fact form a chain.
  private readonly needed: Fact[] = []
  private readonly neededBy: number[] = []
  private readonly earlierNeed: number[] = []
  /** The rules that take effect at each time. */
  private readonly due = new Map<number, number[]>()
  readonly never = this.fact()
  readonly always = this.at(0)

  fact(): Fact {
    this.latestNeed.push(NONE)
    this.causes.push(NONE)
    return this.times.push(Infinity) - 1
  }

  at(time: number): Fact {
    const result = this.fact()
    this.rule(result, [], () => time)
    return result
  }

  /** `result` follows once all of `needs` hold, or else `count` of them. */
  rule(result: Fact, needs: readonly Fact[], delay = AT_ONCE, count = needs.length): void {
    const rule = this.results.push(result) - 1
    this.waiting.push(count)
    this.delays.push(delay)
    this.firstNeed.push(this.needed.length)
    if (count <= 0) this.schedule(rule, delay(0))
    for (const fact of needs) {
      this.neededBy.push(rule)
      this.earlierNeed.push(this.latestNeed[fact])
      this.latestNeed[fact] = this.needed.push(fact) - 1
    }
  }

  atLeast(count: number, needs: readonly Fact[], delay = AT_ONCE): Fact {
    const result = this.fact()
    this.rule(result, needs, delay, count)
    return result
  }

  all(needs: readonly Fact[], delay = AT_ONCE): Fact {
    return this.atLeast(needs.length, needs, delay)
  }

  any(needs: readonly Fact[]): Fact {
    return this.atLeast(1, needs)
  }

  /** Call it once, after the last rule. */
  solve(): void {
    const agenda = [...this.due.keys()].sort((a, b) => b - a)
    for (let now = agenda.pop(); now !== undefined; now = agenda.pop()) {
      // The list grows as it is read, by the rules that have no delay.
      for (const cause of this.due.get(now)!) {
        const fact = this.results[cause]
        if (this.causes[fact] !== NONE) continue
        this.causes[fact] = cause
        this.times[fact] = now
        for (let need = this.latestNeed[fact]; need !== NONE; need = this.earlierNeed[need]) {
          const rule = this.neededBy[need]
          if (--this.waiting[rule] !== 0 || this.causes[this.results[rule]] !== NONE) continue
          const time = this.delays[rule](now)
          if (time < Infinity && !this.due.has(time))
            agenda.splice(agenda.findLastIndex((it) => it > time) + 1, 0, time)
          this.schedule(rule, time)
        }
      }
    }
  }

  /** Infinity for what never comes about. */
  timeOf(fact: Fact): number {
    return this.times[fact]
  }

  /** What the earliest way to a fact rests on directly. */
  groundsOf(fact: Fact): Fact[] {
    const rule = this.causes[fact]
    if (rule === NONE) return []
    const needs = this.needed.slice(this.firstNeed[rule], this.firstNeed[rule + 1])
    return needs.filter((need) => this.times[need] <= this.times[fact])
  }

  private schedule(rule: number, time: number): void {
    if (time === Infinity) return
    const rules = this.due.get(time)
    if (rules) rules.push(rule)
    else this.due.set(time, [rule])
  }
}

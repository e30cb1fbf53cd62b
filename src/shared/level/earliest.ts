/** Something that may come about, such as "a Hero is in B". */
export type Fact = number

/** From the time when a rule's needs are met to the time of its result. It never goes back. */
export type Delay = (time: number) => number

const AT_ONCE: Delay = (time) => time

interface Rule {
  result: Fact
  needs: readonly Fact[]
  waiting: number
  delay: Delay
}

/**
 * The earliest time of each fact, where facts follow from others and none is ever undone.
 * It is Dijkstra's method, with rules of several needs in place of edges.
 */
export class Earliest {
  private readonly waitingOn: Rule[][] = []
  private readonly times: number[] = []
  private readonly causes: (Rule | undefined)[] = []
  private readonly due = new Map<number, Rule[]>()
  readonly never = this.fact()
  readonly always = this.at(0)

  fact(): Fact {
    this.waitingOn.push([])
    this.causes.push(undefined)
    return this.times.push(Infinity) - 1
  }

  at(time: number): Fact {
    const result = this.fact()
    this.rule(result, [], () => time)
    return result
  }

  /** `result` follows once all of `needs` hold, or else `count` of them. */
  rule(result: Fact, needs: readonly Fact[], delay = AT_ONCE, count = needs.length): void {
    const rule = { result, needs, waiting: count, delay }
    if (count <= 0) this.schedule(rule, delay(0))
    else for (const need of needs) this.waitingOn[need].push(rule)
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
        if (this.causes[cause.result]) continue
        this.causes[cause.result] = cause
        this.times[cause.result] = now
        for (const rule of this.waitingOn[cause.result]) {
          if (--rule.waiting !== 0 || this.causes[rule.result]) continue
          const time = rule.delay(now)
          if (!this.due.has(time))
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
    return this.causes[fact]?.needs.filter((need) => this.times[need] <= this.times[fact]) ?? []
  }

  private schedule(rule: Rule, time: number): void {
    const rules = this.due.get(time)
    if (rules) rules.push(rule)
    else this.due.set(time, [rule])
  }
}

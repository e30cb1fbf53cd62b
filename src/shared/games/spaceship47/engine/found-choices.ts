type Kind = 'move' | 'attack' | 'task' | 'power' | 'clear'

/** A list of numbers that is being added to. */
export interface Collector {
  push(aim: number): unknown
}

/** A Hero's choices, in lists that are written over, since making new ones each time slows the bots. */
export class FoundChoices implements Collector {
  readonly kinds: Kind[] = []
  /** The number of the weapon, task, power or terrain. */
  readonly slots: number[] = []
  readonly aims: number[] = []
  count = 0
  private kind: Kind = 'move'
  private slot = 0

  /** Says what the aims that follow are for. */
  of(kind: Kind, slot: number): this {
    this.kind = kind
    this.slot = slot
    return this
  }

  push(aim: number): void {
    this.kinds[this.count] = this.kind
    this.slots[this.count] = this.slot
    this.aims[this.count++] = aim
  }
}

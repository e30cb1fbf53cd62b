import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type * as z from 'zod'

/** A small value kept between runs. It is a convenience, so a fault in its file is never an error. */
export class Remembered<Value> {
  private current: Value | undefined

  constructor(
    private readonly store: string,
    shape: z.ZodType<Value>,
  ) {
    try {
      this.current = shape.parse(JSON.parse(readFileSync(store, 'utf8')))
    } catch {
      this.current = undefined
    }
  }

  get value(): Value | undefined {
    return this.current
  }

  /** Done at once, since the app may be quitting. */
  set(value: Value): void {
    this.current = value
    try {
      mkdirSync(dirname(this.store), { recursive: true })
      writeFileSync(`${this.store}.new`, JSON.stringify(value))
      renameSync(`${this.store}.new`, this.store)
    } catch (error) {
      console.error(`${this.store} was not saved: ${(error as Error).message}`)
    }
  }
}

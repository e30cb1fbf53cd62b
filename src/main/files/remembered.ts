// What the app remembers between runs: any small value, the levels folder and the recent files.
import { unique } from '@shared/base/lists'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import * as z from 'zod'
import { explained } from './disk'

/** A small value kept between runs. It is a convenience, so a fault in its file is never an error. */
export class Remembered<Value> {
  value: Value | undefined

  constructor(
    private readonly store: string,
    shape: z.ZodType<Value>,
  ) {
    try {
      this.value = shape.parse(JSON.parse(readFileSync(store, 'utf8')))
    } catch {
      this.value = undefined
    }
  }

  /** Done at once, since the app may be quitting. */
  set(value: Value): void {
    this.value = value
    try {
      mkdirSync(dirname(this.store), { recursive: true })
      writeFileSync(`${this.store}.new`, JSON.stringify(value))
      renameSync(`${this.store}.new`, this.store)
    } catch (error) {
      console.error(`${this.store} was not saved: ${(error as Error).message}`)
    }
  }
}

/** Where the designer keeps their levels. */
export class LibraryFolder {
  private readonly chosen: Remembered<string>

  constructor(
    store: string,
    private readonly usual: string,
  ) {
    this.chosen = new Remembered(store, z.string().min(1))
  }

  get path(): string {
    return this.chosen.value ?? this.usual
  }

  /** The usual folder is only made when it is first needed. */
  get isYetToBeMade(): boolean {
    return this.path === this.usual && !existsSync(this.usual)
  }

  choose(path: string): void {
    this.chosen.set(path)
  }

  /** A chosen folder is never made again: it may be on a disk that is unplugged. @throws FileError */
  async made(): Promise<string> {
    const { path } = this
    try {
      if (this.isYetToBeMade) await mkdir(path, { recursive: true })
      return path
    } catch (error) {
      throw explained(error, path, 'The folder cannot be made.')
    }
  }
}

const MOST_RECENT = 8

/** The levels and campaigns last opened or saved, the latest first. */
export class RecentFiles {
  private readonly paths: Remembered<string[]>

  constructor(
    store: string,
    private readonly onChange: () => void = () => {},
  ) {
    this.paths = new Remembered(store, z.array(z.string()))
  }

  list(): string[] {
    return (this.paths.value ?? []).filter((path) => existsSync(path))
  }

  add(path: string): void {
    if (this.paths.value?.[0] !== path) this.set([path, ...this.list()])
  }

  /** Follows a file that has been renamed, or forgets one that has gone. */
  move(from: string, to?: string): void {
    this.set((this.paths.value ?? []).flatMap((path) => (path === from ? (to ?? []) : path)))
  }

  clear(): void {
    this.set([])
  }

  private set(paths: string[]): void {
    this.paths.set(unique(paths).slice(0, MOST_RECENT))
    this.onChange()
  }
}

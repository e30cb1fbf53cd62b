import { unique } from '@shared/base/text'
import { existsSync } from 'node:fs'
import * as z from 'zod'
import { Remembered } from './remembered'

const MOST = 8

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
    this.paths.set(unique(paths).slice(0, MOST))
    this.onChange()
  }
}

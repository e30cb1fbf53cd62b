import { existsSync } from 'node:fs'
import { mkdir, readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import * as z from 'zod'
import { writeWhole } from './disk'

const MOST = 8

/** The levels last opened or saved. The list is a convenience, so a fault in it is never an error. */
export class RecentFiles {
  constructor(private readonly store: string) {}

  async list(): Promise<string[]> {
    try {
      const paths = z.array(z.string()).parse(JSON.parse(await readFile(this.store, 'utf8')))
      return paths.filter((path) => existsSync(path))
    } catch {
      return []
    }
  }

  async add(path: string): Promise<void> {
    const others = (await this.list()).filter((other) => other !== path)
    try {
      await mkdir(dirname(this.store), { recursive: true })
      await writeWhole(this.store, JSON.stringify([path, ...others].slice(0, MOST)))
    } catch (error) {
      console.error(`The list of recent files was not saved: ${(error as Error).message}`)
    }
  }
}

import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import * as z from 'zod'
import { explained } from './disk'
import { Remembered } from './remembered'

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

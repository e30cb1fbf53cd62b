import { queue } from '@shared/base/queue'
import { FileError } from '@shared/format/file-error'
import { VERSION_LIMITS, type Version } from '@shared/host/persistence'
import { mkdir, readdir, realpath, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { readBytes, writeAtomically } from './disk'
import { stampOf, stampOnDisk } from './stamps'

const PICTURE = /data:image\/(?:png|jpeg);base64,[A-Za-z0-9+/=]+/
const BLANK =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAQAAAC1HAwCAAAAC0lEQVR42mNkYAAAAAYAAjCB0C8AAAAASUVORK5CYII='

// A name says all that is known of a version, so there is no index to fall out of step.
const VERSION_NAME = /^(\w+)-(\d+)-(\d+)-(\w+)-(\w*)\.json$/

function versionNamed(id: string) {
  const parts = VERSION_NAME.exec(id)
  if (!parts) return []
  const [, file, order, time, stamp, picture] = parts
  return { id, file, order: Number(order), time: Number(time), stamp, picture }
}

const short = (stamp: string) => stamp.slice(0, 20)
const pictureName = (picture: string) => `${picture}.picture`
/** Latin-1 gives back every byte as it was, whatever the file's real encoding. */
const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1')

/** The same for every path that leads to a file, even once the file is gone. */
async function keyOf(path: string): Promise<string> {
  const inRealFolder = async () => join(await realpath(dirname(path)), basename(path))
  const real = await realpath(path)
    .catch(inRealFolder)
    .catch(() => path)
  return short(stampOf(real))
}

/** What files held when they were saved or saved over. Each picture is stored once for all. */
export class EarlierVersions {
  private readonly inTurn = queue()

  constructor(
    private readonly folder: string,
    private readonly limits = VERSION_LIMITS,
  ) {}

  /** Keeps what the file holds before a write, and after it. */
  around<Result>(path: string, write: () => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      await this.keep(path)
      const result = await write()
      await this.keep(path)
      return result
    })
  }

  list(path: string): Promise<Version[]> {
    return this.inTurn(async () => {
      const now = short((await stampOnDisk(path).catch(() => undefined)) ?? '')
      const versions = await this.versionsOf(await keyOf(path))
      return versions.map(({ id, time, stamp }) => ({ id, time, isCurrent: stamp === now }))
    })
  }

  /** @throws FileError */
  read(path: string, id: string, form: 'whole' | 'preview'): Promise<Uint8Array> {
    return this.inTurn(async () => {
      const version = (await this.versionsOf(await keyOf(path))).find((it) => it.id === id)
      if (!version) throw new FileError(path, 'That version is no longer kept.')
      const stored = await readBytes(join(this.folder, id))
      if (!version.picture || form === 'preview') return stored
      const picture = textOf(await readBytes(join(this.folder, pictureName(version.picture))))
      const whole = textOf(stored).replace(BLANK, () => picture)
      return Buffer.from(whole, 'latin1')
    })
  }

  /** Lets a renamed file keep its versions. */
  move(from: string, to: string): Promise<void> {
    return this.inTurn(async () => {
      const key = await keyOf(to)
      for (const { id, file } of await this.versionsOf(await keyOf(from)))
        await rename(join(this.folder, id), join(this.folder, id.replace(file, key)))
    }).catch((error) => console.error(`Earlier versions were not moved: ${error.message}`))
  }

  /** A fault here is never a reason not to save. */
  private async keep(path: string): Promise<void> {
    const found = await stat(path).catch(() => undefined)
    if (!found?.isFile() || found.size === 0) return
    try {
      await this.add(await keyOf(path), await readBytes(path), found.mtimeMs)
    } catch (error) {
      console.error(`An earlier version was not kept: ${(error as Error).message}`)
    }
  }

  private async add(file: string, bytes: Uint8Array, time: number): Promise<void> {
    const [all, stamp] = [await this.all(), short(stampOf(bytes))]
    if (all.find((it) => it.file === file)?.stamp === stamp) return
    const text = textOf(bytes)
    const image = PICTURE.exec(text)?.[0]
    const picture = image ? short(stampOf(image)) : ''
    await mkdir(this.folder, { recursive: true })
    if (image && !(await this.names()).includes(pictureName(picture)))
      await writeAtomically(join(this.folder, pictureName(picture)), image)
    // Clocks go back, and a copied file keeps its date, so the order is counted.
    const order = (all.at(0)?.order ?? 0) + 1
    const name = [file, order, Math.max(0, Math.round(time)), stamp, picture].join('-')
    const rest = Buffer.from(text.replace(PICTURE, BLANK), 'latin1')
    await writeAtomically(join(this.folder, `${name}.json`), rest)
    await this.prune()
  }

  private async prune(): Promise<void> {
    const names = await this.names()
    const sizeOf = async (name: string) => [name, (await stat(join(this.folder, name))).size]
    const sizes = Object.fromEntries(await Promise.all(names.map(sizeOf)))
    const kept = new Set<string>()
    const counts = new Map<string, number>()
    let [inAll, bytes] = [0, 0]
    for (const { id, file, picture } of await this.all()) {
      counts.set(file, (counts.get(file) ?? 0) + 1)
      if (counts.get(file)! > this.limits.perFile) continue
      const needs = [id, pictureName(picture)].filter((name) => name in sizes && !kept.has(name))
      for (const name of needs) bytes += sizes[name]
      if (++inAll > this.limits.inAll || bytes > this.limits.bytes) break
      for (const name of needs) kept.add(name)
    }
    for (const name of names)
      if (!kept.has(name)) await rm(join(this.folder, name), { force: true })
  }

  private names(): Promise<string[]> {
    return readdir(this.folder).catch(() => [])
  }

  /** The newest first. */
  private async all() {
    return (await this.names()).flatMap(versionNamed).sort((a, b) => b.order - a.order)
  }

  private async versionsOf(file: string) {
    return (await this.all()).filter((version) => version.file === file)
  }
}

import { queue } from '@shared/base/queue'
import { draftShape, type DraftRequests, type KeptDraft } from '@shared/host/persistence'
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import type { ChosenFiles } from './chosen-files'
import { explained, NO_FOLDER, writeAtomically } from './disk'

/** A handle lasts for one run, so the file's path is stored too. */
const storedShape = draftShape.extend({ time: z.number(), path: z.string().optional() })

const DRAFT = 'draft.json'
const pictureName = (pictureId?: string) => `${pictureId}.picture`

/** Unsaved work, each piece in a folder of its own. */
export function draftRequests(folder: string, files: ChosenFiles): DraftRequests {
  const inTurn = queue()

  async function read(id: string): Promise<KeptDraft | undefined> {
    try {
      const stored = JSON.parse(await readFile(join(folder, id, DRAFT), 'utf8'))
      const { path, file, ...draft } = storedShape.parse(stored)
      return { ...draft, id, file: path ? { ...file, ...files.grant(path) } : undefined }
    } catch {
      // One that cannot be read is left where it is, and does not hide the others.
      return undefined
    }
  }

  return {
    keepDraft: (id, draft, newPicture) =>
      inTurn(async () => {
        const [home, picture] = [join(folder, id), pictureName(draft.pictureId)]
        await mkdir(home, { recursive: true }).catch((error) => {
          throw explained(error, home, NO_FOLDER)
        })
        // In this order, a kill never leaves a draft without its picture.
        if (newPicture !== undefined) await writeAtomically(join(home, picture), newPicture)
        const path = draft.file && files.pathOf(draft.file.handle)
        const stored = JSON.stringify({ ...draft, path, time: Date.now() })
        await writeAtomically(join(home, DRAFT), stored)
        for (const name of await readdir(home))
          if (name !== DRAFT && name !== picture) await rm(join(home, name), { force: true })
      }),
    dropDraft: (id) =>
      inTurn(async () => {
        await rm(join(folder, id, DRAFT), { force: true, maxRetries: 5, recursive: true })
        await rm(join(folder, id), { force: true, maxRetries: 5, recursive: true })
      }),
    drafts: () =>
      inTurn(async () => {
        const ids = await readdir(folder).catch(() => [])
        const drafts = await Promise.all(
          ids.filter((id) => z.uuid().safeParse(id).success).map(read),
        )
        return drafts.filter((draft) => draft !== undefined)
      }),
    draftPicture: (id, pictureId) =>
      readFile(join(folder, id, pictureName(pictureId)), 'utf8').catch(() => undefined),
  }
}

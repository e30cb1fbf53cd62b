import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useHost, useRulesets } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { queue } from '@shared/base/queue'
import { setField } from '@shared/format/edits'
import { FileError } from '@shared/format/file-error'
import { valueAt } from '@shared/format/path'
import { FORMAT } from '@shared/format/validate'
import type { AnySavedGame } from '@shared/level/ruleset'
import { gameFile } from '@shared/play/game-file'
import type { Recording } from '@shared/play/play-rules'
import { useEventListener, useThrottleFn } from '@vueuse/core'
import { watch } from 'vue'
import { lockDraft } from './draft-locks'
import { knownStamp } from './savable'
import type { Saver } from './saver'

// A draft holds JSON and, apart from it, the picture. This is all that it knows of a level's shape.
const PICTURE = ['map', 'background', 'image']

function takenApart(content: object): { text: string; picture?: string } {
  const picture = valueAt(content, PICTURE) as string | undefined
  return { text: JSON.stringify(setField(content, PICTURE, undefined)), picture }
}

/** Without its picture, the rest of the level still comes back. */
export function putTogether(text: string, picture: string | undefined): string {
  const content = JSON.parse(text)
  if (!valueAt(content, PICTURE.slice(0, -1))) return text
  return JSON.stringify(setField(content, picture ? PICTURE : PICTURE.slice(0, -1), picture))
}

const MILLISECONDS_BETWEEN = 500

interface HeldDraft {
  id: string
  release?(): void
  /** The picture that is stored already. */
  picture?: { id: string; image: string }
}

/** Keeps a draft of the open level or campaign for as long as it, or the `game` on it, is unsaved. */
export function draftKeeper<Content extends object>(
  saver: Saver<Content>,
  game: () => { saved: AnySavedGame; renamed?: Recording } | undefined = () => undefined,
) {
  const host = useHost()
  const rulesets = useRulesets()
  const pending = usePending()
  const { savable, isUnsaved } = saver
  const [notices, view] = [useNotices(), useWindow()]
  const inTurn = queue()
  let held: HeldDraft | undefined
  let isFailing = false
  let isClosing = false

  /** The fields of the other modes are settings, not work. */
  const inField = () =>
    pending.typing && savable.isShown() && ['edit', 'play', 'start'].includes(view.mode)
      ? pending.typed
      : undefined
  const isWanted = () => !isClosing && (isUnsaved() || !!game() || !!inField())

  async function hold(): Promise<HeldDraft> {
    const id = crypto.randomUUID()
    return { id, release: await lockDraft(id) }
  }

  async function keep(): Promise<void> {
    const [field, home, title] = [inField(), savable.file(), savable.title()]
    const [content, played] = [savable.content(), game()]
    const isSaved = !isUnsaved() && !field?.path
    const { text, picture: image } = takenApart(
      field?.path ? setField(content, field.path, field.text) : content,
    )
    const draft = (held ??= await hold())
    const isStored = image === draft.picture?.image
    const picture = isStored
      ? draft.picture
      : image
        ? { id: crypto.randomUUID(), image }
        : undefined
    const file = home && {
      handle: home.handle,
      name: home.name,
      hasComments: home.hasComments,
      stamp: await knownStamp(home),
    }
    await host.keepDraft(
      draft.id,
      {
        kind: savable.kind,
        title: field?.path?.join() === 'title' ? field.text.trim() || title : title,
        text,
        pictureId: picture?.id,
        file,
        game: played && gameFile(rulesets, played.saved),
        renamedGame:
          played?.renamed &&
          gameFile(rulesets, { ...played.renamed, format: FORMAT, ruleset: played.saved.ruleset }),
        isSaved,
        typed: field && !field.path ? { label: field.label, text: field.text } : undefined,
      },
      isStored ? undefined : image,
    )
    draft.picture = picture
  }

  async function drop(): Promise<void> {
    if (!held) return
    await host.dropDraft(held.id)
    held.release?.()
    held = undefined
  }

  function complain(error: Error): void {
    if (isFailing) return
    isFailing = true
    const cause = error instanceof FileError ? error.reason : error.message
    const text = `Unsaved changes cannot be protected against a crash just now, so save often. ${cause}`
    notices.show({ tone: 'failure', text })
  }

  const update = () =>
    inTurn(() => (isWanted() ? keep() : drop())).then(() => void (isFailing = false), complain)
  const updateSoon = useThrottleFn(update, MILLISECONDS_BETWEEN, true)

  watch([isWanted, isUnsaved, savable.content, savable.file, game, inField], () =>
    isWanted() ? void updateSoon() : void update(),
  )
  // Recovery knows our own save by the draft holding just what the file does.
  saver.beforeWrite(update)
  // A hidden tab may be ended with no further word.
  useEventListener(document, 'visibilitychange', update)

  return {
    /** Goes on with a recovered draft, so that there is no moment without one. */
    carryOn: (draft: HeldDraft) =>
      inTurn(async () => {
        await drop()
        held = draft
      }).then(update),
    /** For a window that is closing with the designer's leave. */
    close() {
      isClosing = true
      return update()
    },
  }
}

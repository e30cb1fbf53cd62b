import type { OpenedFile } from '@shared/host'
import { FileError } from '@shared/level/file-error'
import { levelDiffers, readGame, unknownKeysInGame, writeGame } from '@shared/level/game-file'
import { gameText, rulesetClash, savedGameOf } from '@shared/playtest/saved-game'
import type { AnySavedGame } from '@shared/rulesets/ruleset'
import { capitalised, quoted } from '@shared/text'
import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { host } from '../host/host'
import { useDocument } from '../shell/document'
import { useFiles } from '../shell/files'
import { useNotices } from '../shell/notices'
import { dependentWork } from '../shell/unfinished'
import { useWindow } from '../shell/window'
import { usePlay } from './play'

/** Saving and opening games. A game is worth asking about only if it has notes that are not saved. */
export const useGameFiles = defineStore('game-files', () => {
  const [doc, files, notices, play, view] = [
    useDocument(),
    useFiles(),
    useNotices(),
    usePlay(),
    useWindow(),
  ]
  const notes = computed(() => play.notes.map(({ text }) => text).join('\n'))
  const savedNotes = ref('')
  const isUnsaved = () => !!play.timeline && notes.value !== '' && notes.value !== savedNotes.value

  async function save(): Promise<boolean> {
    const [text, written] = [writeGame(savedGameOf(play.played!)), notes.value]
    const file = await host.saveAs('game', files.title, new TextEncoder().encode(text))
    if (!file) return false
    savedNotes.value = written
    notices.tell(`Saved the game as ${file.name}.`)
    return true
  }

  async function mayDrop(): Promise<boolean> {
    if (!isUnsaved()) return true
    const answer = await host.ask({
      message: 'Save this game and its notes?',
      detail: 'If you do not, the notes will be lost.',
      buttons: ['Save', 'Don’t Save', 'Cancel'],
    })
    if (answer === 1) savedNotes.value = notes.value
    return answer === 1 || (answer === 0 && (await save()))
  }
  dependentWork.add({ isUnsaved, mayDrop })

  /** Has the right level open, or returns false. */
  async function openLevelFor(saved: AnySavedGame, name: string): Promise<boolean> {
    if (view.mode === 'start') {
      if (!saved.level)
        throw new FileError(name, 'This game holds no copy of its level. Open the level first.')
      return files.start(saved.level)
    }
    const { level } = doc.ruleset.words
    const clash = rulesetClash(saved, doc.level, `the open ${level}`)
    if (clash) {
      if (!saved.level) throw new FileError(name, `${clash} Open its own level first.`)
      const answer = await host.ask({
        message: clash,
        detail: `${name} holds its own copy of ${quoted(saved.level.title)}.`,
        buttons: ['Open Its Own Copy', 'Cancel'],
      })
      return answer === 0 && files.start(saved.level)
    }
    if (!levelDiffers(saved, doc.level)) return mayDrop()
    const answer = await host.ask({
      message: `${name} was not played on the ${level} as it is now.`,
      detail: `It holds its own copy of ${quoted(saved.level!.title)}. On the open ${level}, it replays as far as it is legal.`,
      buttons: ['Open Its Own Copy', `Use the Open ${capitalised(level)}`, 'Cancel'],
    })
    return answer === 0 ? files.start(saved.level!) : answer === 1 && mayDrop()
  }

  /** @throws FileError */
  async function adopt(file: OpenedFile): Promise<void> {
    const saved = readGame(file.bytes, file.name)
    if (!(await openLevelFor(saved, file.name))) return
    const [slip] = unknownKeysInGame(saved)
    const borrowed = `${file.name} holds no copy of its ${doc.ruleset.words.level}, so it is replayed on ${quoted(files.title)}.`
    play.resume(saved, undefined, [
      ...(saved.level ? [] : [borrowed]),
      ...(slip ? [`${file.name}: ${slip.message}`] : []),
    ])
    savedNotes.value = notes.value
  }

  async function open(): Promise<void> {
    const file = await host.open('game')
    if (file) await adopt(file)
  }

  async function copyLog(): Promise<void> {
    await host.copyText(gameText(play.played!))
    notices.tell('The log is on the clipboard.')
  }

  return { save, adopt, open, mayDrop, copyLog }
})

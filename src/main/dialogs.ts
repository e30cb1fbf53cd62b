import { listedBriefly } from '@shared/base/text'
import { FILE_KINDS, fileNameFor, numberedPaths, type FileKind } from '@shared/host/files'
import type { Question } from '@shared/host/host'
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, sep } from 'node:path'
import { clashOf, namesakeOf } from './files/namesakes'
import { LibraryFolder } from './files/remembered'

/** `--documents-dir=FOLDER` stands in for Documents, as `--user-data-dir` does for the profile. */
function documents(): string {
  try {
    return app.commandLine.getSwitchValue('documents-dir') || app.getPath('documents')
  } catch {
    // On Windows it may have been moved to a disk or a server that is not there.
    return homedir()
  }
}

/** The native dialogs of one window. Most start in the folder last used. */
export class Dialogs {
  readonly library = new LibraryFolder(
    join(app.getPath('userData'), 'library.json'),
    join(documents(), 'Spaceship 47 Levels'),
  )
  private folder: string | undefined

  private open = 0
  /** Called as a dialog opens or closes. */
  onChange = () => {}

  constructor(private readonly window: BrowserWindow) {}

  get isOpen(): boolean {
    return this.open > 0
  }

  /** Every native dialog is shown through this. */
  async showing<Result>(show: () => Promise<Result>): Promise<Result> {
    this.open++
    try {
      this.onChange()
      return await show()
    } finally {
      this.open--
      this.onChange()
    }
  }

  use(path: string): string {
    this.folder = dirname(path)
    return path
  }

  async pickToOpen(kind: FileKind, { several = false } = {}): Promise<string[]> {
    const { name, extensions } = FILE_KINDS[kind]
    const paths = await this.pick({
      defaultPath: this.folder ?? [this.library.path].find(existsSync),
      properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
      filters: [
        { name, extensions },
        { name: 'All files', extensions: ['*'] },
      ],
    })
    return paths.map((path) => this.use(path))
  }

  /** With a `count`, it also asks about the names that are numbered after the one chosen. */
  async pickToSave(kind: FileKind, title: string, count = 1): Promise<string | undefined> {
    const { name, extensions, ending } = FILE_KINDS[kind]
    const defaultPath = join(await this.folderToSave(kind), fileNameFor(title, kind))
    const { canceled, filePath } = await this.showing(() =>
      dialog.showSaveDialog(this.window, {
        defaultPath,
        properties: ['createDirectory', 'showOverwriteConfirmation'],
        filters: [{ name, extensions }],
      }),
    )
    if (canceled || !filePath) return undefined
    const hasEnding = extensions.some((it) => filePath.toLowerCase().endsWith(`.${it}`))
    const paths = numberedPaths(this.use(hasEnding ? filePath : filePath + ending), count)
    for (const path of paths) {
      const namesake = await namesakeOf(path)
      if (!namesake) continue
      const answer = await this.ask({
        message: `${namesake} already exists.`,
        detail: clashOf(basename(path), namesake),
        buttons: ['Choose Another Name…', 'Cancel'],
      })
      return answer === 0 ? this.pickToSave(kind, title, count) : undefined
    }
    // The dialog has only confirmed the name as it was typed.
    return (await this.mayReplace(paths.filter((it) => it !== filePath))) ? paths[0] : undefined
  }

  /** Levels and campaigns belong in the levels folder, or the part of it that is being worked in. */
  private async folderToSave(kind: FileKind): Promise<string> {
    const last = this.folder ?? documents()
    if (kind !== 'level' && kind !== 'campaign') return last
    const library = await this.library.made().catch(() => undefined)
    return library && existsSync(library) && !last.startsWith(join(library, sep)) ? library : last
  }

  async pickFolder(current: string): Promise<string | undefined> {
    const [path] = await this.pick({
      title: 'Choose Your Levels Folder',
      defaultPath: existsSync(current) ? current : documents(),
      properties: ['openDirectory', 'createDirectory'],
    })
    return path
  }

  private async pick(options: OpenDialogOptions): Promise<string[]> {
    const chosen = await this.showing(() => dialog.showOpenDialog(this.window, options))
    return chosen.canceled ? [] : chosen.filePaths
  }

  async ask({ message, detail, buttons }: Question): Promise<number> {
    const { response } = await this.showing(() =>
      dialog.showMessageBox(this.window, {
        type: 'question',
        message,
        detail,
        buttons,
        defaultId: 0,
        cancelId: buttons.length - 1,
        noLink: true,
      }),
    )
    return response
  }

  /** Asks only if any of them exists. */
  private async mayReplace(paths: string[]): Promise<boolean> {
    const names = paths.filter((path) => existsSync(path)).map((path) => basename(path))
    if (names.length === 0) return true
    const [exist, them] = names.length > 1 ? ['exist', 'them'] : ['exists', 'it']
    const message = `${listedBriefly(names, 4)} already ${exist}.`
    const detail = `Do you want to replace ${them}?`
    return (await this.ask({ message, detail, buttons: ['Replace', 'Cancel'] })) === 0
  }
}

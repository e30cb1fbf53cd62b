import { FILE_KINDS, fileNameFor, type FileKind, type Question } from '@shared/host'
import { listedBriefly } from '@shared/text'
import { app, dialog, type BrowserWindow } from 'electron'
import { existsSync } from 'node:fs'
import { basename, dirname, join, sep } from 'node:path'
import { LibraryFolder } from './files/library-folder'

/** `--documents-dir=FOLDER` stands in for Documents, as `--user-data-dir` does for the profile. */
const documents = () => app.commandLine.getSwitchValue('documents-dir') || app.getPath('documents')

/** The native dialogs of one window. Most start in the folder last used. */
export class Dialogs {
  readonly library = new LibraryFolder(
    join(app.getPath('userData'), 'library.json'),
    join(documents(), 'Spaceship 47 Levels'),
  )
  private folder: string | undefined

  constructor(private readonly window: BrowserWindow) {}

  use(path: string): string {
    this.folder = dirname(path)
    return path
  }

  async pickToOpen(kind: FileKind, { several = false } = {}): Promise<string[]> {
    const { name, extensions } = FILE_KINDS[kind]
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.folder ?? [this.library.path].find(existsSync),
      properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
      filters: [
        { name, extensions },
        { name: 'All files', extensions: ['*'] },
      ],
    })
    return canceled ? [] : filePaths.map((path) => this.use(path))
  }

  async pickToSave(kind: FileKind, title: string): Promise<string | undefined> {
    const { name, extensions, ending } = FILE_KINDS[kind]
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(await this.folderToSave(kind), fileNameFor(title, kind)),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
      filters: [{ name, extensions }],
    })
    if (canceled || !filePath) return undefined
    if (extensions.some((it) => filePath.toLowerCase().endsWith(`.${it}`)))
      return this.use(filePath)
    // The dialog has only confirmed the name as it was typed.
    const path = filePath + ending
    return (await this.mayReplace([path])) ? this.use(path) : undefined
  }

  /** Levels and campaigns belong in the levels folder, or the part of it that is being worked in. */
  private async folderToSave(kind: FileKind): Promise<string> {
    const last = this.folder ?? documents()
    if (kind !== 'level' && kind !== 'campaign') return last
    const library = await this.library.made().catch(() => undefined)
    return library && existsSync(library) && !last.startsWith(join(library, sep)) ? library : last
  }

  async pickFolder(current: string): Promise<string | undefined> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      title: 'Choose Your Levels Folder',
      defaultPath: existsSync(current) ? current : documents(),
      properties: ['openDirectory', 'createDirectory'],
    })
    return canceled ? undefined : filePaths[0]
  }

  async ask({ message, detail, buttons }: Question): Promise<number> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'question',
      message,
      detail,
      buttons,
      defaultId: 0,
      cancelId: buttons.length - 1,
      noLink: true,
    })
    return response
  }

  /** Asks only if any of them exists. */
  async mayReplace(paths: string[]): Promise<boolean> {
    const names = paths.filter((path) => existsSync(path)).map((path) => basename(path))
    if (names.length === 0) return true
    const [exist, them] = names.length > 1 ? ['exist', 'them'] : ['exists', 'it']
    const message = `${listedBriefly(names, 4)} already ${exist}.`
    const detail = `Do you want to replace ${them}?`
    return (await this.ask({ message, detail, buttons: ['Replace', 'Cancel'] })) === 0
  }
}

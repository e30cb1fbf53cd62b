/** Each menu's groups of commands, by id. An id that ends in a dash stands for all that begin so. */
export const MENUS: Record<string, string[][]> = {
  File: [['new', 'open', 'close-level'], ['save', 'save-as'], ['export-pdf']],
  Edit: [
    ['undo', 'redo'],
    ['select-all', 'delete'],
  ],
  Tools: [['tool-']],
  Game: [['play-']],
  View: [['mode-'], ['zoom-']],
}

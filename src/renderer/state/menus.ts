/** Each menu's groups of commands, by id. An id that ends in a dash stands for all that begin so. */
export const MENUS: Record<string, string[][]> = {
  File: [
    ['new', 'new-level-', 'new-campaign', 'open', 'close-level'],
    ['save', 'save-as', 'versions'],
    ['borrow'],
    ['campaign-'],
    ['export-pdf', 'export-svg', 'export-png', 'export-csv'],
    ['export-playtest'],
    ['print'],
  ],
  Edit: [
    ['undo', 'redo'],
    ['cut', 'copy', 'paste', 'duplicate', 'delete'],
    ['select-all'],
    ['align-'],
    ['distribute-'],
  ],
  Map: [
    ['tool-'],
    ['add-section', 'link-selected', 'space-'],
    ['suggest-targets', 'map-', 'reletter', 'background'],
    ['problems'],
  ],
  Game: [['play-'], ['bot-'], ['game-'], ['animation-']],
  Analyse: [['analyse-'], ['watch-'], ['heat-']],
  View: [['mode-'], ['zoom-', 'wide-map'], ['show-'], ['theme-'], ['scale-']],
  Help: [['palette', 'shortcuts'], ['about']],
}

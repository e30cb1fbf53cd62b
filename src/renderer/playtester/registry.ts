// Put together from parts, so that the page holds no bot, editor or PDF writer.
import { ESCAPE_PART } from '@renderer/games/escape/play/part'
import { SMUGGLER_PART } from '@renderer/games/smuggler/play/part'
import { SPACESHIP_47_PART } from '@renderer/games/spaceship47/play/part'
import * as escape from '@shared/games/escape/drawing/map'
import { ESCAPE_FORMAT } from '@shared/games/escape/model/format'
import { ESCAPE_PLAY } from '@shared/games/escape/play/play-rules'
import * as smuggler from '@shared/games/smuggler/drawing/map'
import { SMUGGLER_FORMAT } from '@shared/games/smuggler/model/format'
import { SMUGGLER_PLAY } from '@shared/games/smuggler/play/play-rules'
import * as spaceship47 from '@shared/games/spaceship47/drawing/map'
import { SPACESHIP_47_FORMAT } from '@shared/games/spaceship47/model/format'
import { SPACESHIP_47_PLAY } from '@shared/games/spaceship47/play/play-rules'

export const RULESETS = {
  spaceship47: {
    ...SPACESHIP_47_FORMAT,
    drawing: spaceship47,
    play: SPACESHIP_47_PLAY,
    playPart: SPACESHIP_47_PART,
  },
  escape: { ...ESCAPE_FORMAT, drawing: escape, play: ESCAPE_PLAY, playPart: ESCAPE_PART },
  smuggler: { ...SMUGGLER_FORMAT, drawing: smuggler, play: SMUGGLER_PLAY, playPart: SMUGGLER_PART },
}

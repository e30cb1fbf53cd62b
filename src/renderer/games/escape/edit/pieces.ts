import type { Piece, Token } from '@renderer/features/edit/editing'
import type { MapDrawing } from '@shared/drawing/map-drawing'
import {
  chipsOf,
  LANDMARK_IDS,
  placedChips,
  placedDoors,
  placedEnemies,
  takenSpaces,
} from '@shared/games/escape/drawing/map'
import {
  DOORS,
  drawChip,
  drawDoor,
  drawFighter,
  drawLandmark,
  LANDMARKS,
} from '@shared/games/escape/drawing/signs'
import { doorsOf, moveDoor } from '@shared/games/escape/edits/doors'
import {
  doorItem,
  itemFor,
  landmarkItem,
  movePiece,
  placeLandmark,
} from '@shared/games/escape/edits/pieces'
import type { Level } from '@shared/games/escape/model/schema'
import { linkKey } from '@shared/map/letters'
import { chipName } from './describe'
import ComputerForm from './panels/ComputerForm.vue'
import DroidForm from './panels/DroidForm.vue'
import EnemyForm from './panels/EnemyForm.vue'
import ItemForm from './panels/ItemForm.vue'
import LandmarkForm from './panels/LandmarkForm.vue'
import LinkForm from './panels/LinkForm.vue'

export const chipForm = (list: 'items' | 'droids' | 'computers') =>
  ({ items: ItemForm, droids: DroidForm, computers: ComputerForm })[list]

export function pieces(level: Level): Piece[] {
  const doors = doorsOf(level)
  return [
    ...LANDMARK_IDS.filter((it) => level[it] !== undefined).map((it) => ({
      item: landmarkItem(it),
      path: [it],
      name: `the ${LANDMARKS[it].name.toLowerCase()}`,
      form: LandmarkForm,
    })),
    ...level.enemies.map(({ name }, index) => ({
      item: itemFor(level, 'enemies', index),
      path: ['enemies', index],
      name,
      form: EnemyForm,
    })),
    ...chipsOf(level).map((chip) => ({
      item: itemFor(level, chip.list, chip.index),
      path: [chip.list, chip.index],
      name: chipName(level, chip),
      form: chipForm(chip.list),
    })),
    ...level.map.links.flatMap(({ between }, index) => {
      const key = linkKey(between)
      const kind = doors.get(key)
      if (!kind) return []
      const blast = level.blastDoors.flatMap(({ link }, at) =>
        linkKey(link) === key ? [['blastDoors', at]] : [],
      )
      return {
        item: doorItem(key),
        path: ['map', 'links', index],
        otherPaths: kind === 'hangar' ? [['hangarDoor'], ...blast] : blast,
        name: `the ${DOORS[kind].name.toLowerCase()} ${key}`,
        form: LinkForm,
      }
    }),
  ]
}

const named = (name: string, place = 'space') => ({
  name,
  hint: `${name}. Drag it to another ${place}.`,
  moving: `Move ${name}`,
})

/** Each leaves the rim of its space bare, so that the space can still be grabbed. */
export function tokens(level: Level, drawing: MapDrawing): Token<Level>[] {
  const landmarks = LANDMARK_IDS.flatMap((landmark): Token<Level>[] => {
    const section = drawing.cardOf.get(level[landmark] ?? '')?.section
    if (!section) return []
    return [
      {
        ...named(LANDMARKS[landmark].name),
        item: landmarkItem(landmark),
        centre: { x: section.x, y: section.y },
        radius: 7,
        covers: section.id,
        draw: (at) => drawLandmark(landmark, at),
        moved: (before, to) => placeLandmark(before, landmark, to),
      },
    ]
  })
  const doors = placedDoors(level, drawing).map((door): Token<Level> => {
    const key = linkKey(level.map.links[door.link].between)
    return {
      ...named(DOORS[door.kind].name, 'link'),
      item: doorItem(key),
      centre: door.middle,
      radius: 7,
      isOnLink: true,
      draw: (at) => drawDoor(door, at, door.direction),
      moved: (before, to) => moveDoor(before, key, to),
    }
  })
  const enemies = placedEnemies(level, drawing).map((enemy): Token<Level> => ({
    ...named(enemy.name),
    item: itemFor(level, 'enemies', enemy.index),
    centre: enemy.centre,
    radius: 9.5,
    covers: enemy.space,
    draw: (at) => drawFighter(enemy, at),
    moved: (before, to) => movePiece(before, 'enemies', enemy.index, to),
  }))
  const chips = placedChips(chipsOf(level), drawing, takenSpaces(level)).map(
    (chip): Token<Level> => ({
      ...named(chipName(level, chip)),
      item: itemFor(level, chip.list, chip.index),
      centre: chip.centre,
      radius: chip.size / 2,
      covers: chip.space,
      draw: (at) => drawChip(chip, at, chip.size),
      moved: (before, to) => movePiece(before, chip.list, chip.index, to),
    }),
  )
  return [...landmarks, ...doors, ...enemies, ...chips]
}

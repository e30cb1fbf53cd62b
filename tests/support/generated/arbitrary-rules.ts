// Statuses, terrain and powers.
import * as schema from '@shared/games/spaceship47/model/schema'
import fc from 'fast-check'
import { between, object, oneOf, someOf } from './arbitrary-parts'
import { arbitraryEffects, type Holder, type Names } from './arbitrary-script'

/** The one power that may have `extra`, since nothing gives it. */
export const HASTE = 'Haste'

export const damageType = oneOf(['Cold', 'cold', 'Thermal'])
const attribute = oneOf(schema.ATTRIBUTES)
const rarely = oneOf([false, false, true])

export const arbitraryStatus = (name: string) =>
  object(
    { name: fc.constant(name) },
    {
      lasts: oneOf(schema.LASTS),
      resist: between(0, 2),
      vulnerable: between(0, 2),
      damageType,
      aimed: fc.boolean(),
      damage: oneOf([0, 0, 1]),
      noMove: rarely,
      noAction: rarely,
    },
  )

export const arbitraryTerrain = (name: string, sections: string[]) =>
  object(
    { name: fc.constant(name) },
    {
      sections: someOf(sections, 2),
      cover: fc.boolean(),
      damage: oneOf([0, 0, 1]),
      spreads: rarely,
      trap: oneOf([0, 0, 2]),
      clear: object({ attribute, difficulty: between(1, 3) }),
    },
  )

export const arbitraryPower = (name: string, names: Names) =>
  fc.tuple(oneOf(schema.POWER_AIMS), fc.boolean()).chain(([aim, rolls]) => {
    const target = aim === 'self' ? undefined : aim === 'section' ? aim : 'creature'
    const holder: Holder = { self: true, target, extra: name === HASTE }
    const [then, uses] = [arbitraryEffects(names, holder), between(1, 2)]
    const hasRoll = rolls && target === 'creature'
    return object(
      {
        name: fc.constant(name),
        then,
        ...(target && { aim: fc.constant(aim) }),
        ...(hasRoll && { roll: object({ attribute, against: oneOf(schema.DEFENCES) }) }),
        ...(holder.extra && { uses }),
      },
      {
        takes: oneOf(schema.TAKES),
        reach: oneOf(schema.POWER_REACHES),
        ...(!holder.extra && { uses }),
        ...(hasRoll && { critical: then }),
      },
    )
  })

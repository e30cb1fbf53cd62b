// The tables that a new scenario starts with. `TABLES` says which figures are published.
import type { Effect, Row, Table, TableId } from './tables'
import type { EffectKind } from './terms'

const row = (from: number, to: number, name: string, ...effects: Effect[]): Row => ({
  ...(Number.isFinite(from) && { from }),
  ...(Number.isFinite(to) && { to }),
  name,
  ...(effects.length > 0 && { effects }),
})
const upTo = (to: number, name: string, ...effects: Effect[]) =>
  row(-Infinity, to, name, ...effects)
const atLeast = (from: number, name: string, ...effects: Effect[]) =>
  row(from, Infinity, name, ...effects)
const on = (total: number, name: string, ...effects: Effect[]) =>
  row(total, total, name, ...effects)

const an = (kind: EffectKind, amount?: number, more?: Partial<Effect>): Effect => ({
  kind,
  ...(amount !== undefined && { amount }),
  ...more,
})
const job = (pays: number, wanted?: number) => an('job', pays, wanted ? { wanted } : {})
const first = (kind: EffectKind, amount: number) => an(kind, amount, { once: true })

export const standardTables = (): Record<TableId, Table> => ({
  cargo: {
    modifiers: { metropolitan: 2, settled: -2, wilderness: -4 },
    rows: [
      upTo(6, 'No cargo'),
      row(7, 8, 'Ore', job(200)),
      row(9, 10, 'Farm machinery', job(400)),
      row(11, 12, 'Medicine', job(700)),
      atLeast(13, 'Luxuries', job(1100)),
    ],
  },
  contraband: {
    modifiers: { metropolitan: 2, wilderness: -4, crime: 2 },
    rows: [
      upTo(3, 'No contraband'),
      row(4, 6, 'Weapons for sale', an('goods', 100, { dice: 2, cost: 200, wanted: 1 })),
      row(7, 9, 'Illegal technology', an('goods', 400, { dice: 2, cost: 800, wanted: 1 })),
      row(10, 12, 'Weapons', job(1500, 1)),
      row(13, 14, 'Stolen data', job(2000, 2)),
      row(15, 16, 'Spice', job(2500, 3)),
      atLeast(17, 'A fugitive', job(3000, 4)),
    ],
  },
  passage: {
    modifiers: { metropolitan: 1, wilderness: -3 },
    rows: [
      upTo(6, 'No passengers'),
      row(7, 9, 'Pilgrims', job(150)),
      row(10, 11, 'A merchant', job(350)),
      row(12, 13, 'A debtor in a hurry', job(800, 1)),
      atLeast(14, 'A rebel envoy', job(1400, 2)),
    ],
  },

  portEntanglement: {
    modifiers: { metropolitan: 1, crime: -1 },
    rows: [
      upTo(9, 'No trouble'),
      row(10, 11, 'Papers out of order', an('debt', 100)),
      row(12, 13, 'Customs search', an('search'), an('debt', 200)),
      row(14, 15, 'A lone trooper', an('troopers', 1)),
      row(16, 17, 'A patrol', an('troopers', 2)),
      atLeast(18, 'A raid', an('troopers', 4)),
    ],
  },
  spaceEntanglement: {
    modifiers: { metropolitan: 1, wilderness: -2 },
    rows: [
      upTo(9, 'Clear skies'),
      row(10, 11, 'Boarded and searched', an('search'), an('debt', 100)),
      row(12, 13, 'A picket', an('fighters', 1)),
      row(14, 16, 'A patrol', an('fighters', 2)),
      atLeast(17, 'A squadron', an('fighters', 4)),
    ],
  },

  portEncounter: {
    rows: [
      on(2, 'Useful contact', an('contact', 3)),
      on(3, 'Fixer', an('wanted', -1, { dice: 1 }), { kind: 'buy-pardon', cost: 500 }),
      on(4, 'Spare parts', an('repair', 1)),
      on(5, 'Duel', { kind: 'roll', table: 'duel' }),
      on(6, 'Luck for sale', { kind: 'buy-luck', cost: 500 }),
      on(7, 'A quiet day'),
      on(8, 'Bribe', an('bribe', 3, { cost: 100 })),
      on(9, 'Card game', { kind: 'roll', table: 'cards' }),
      on(10, 'Drunken spree', an('debt', 50, { dice: 1 })),
      on(11, 'Quarrel', an('quit')),
      on(12, 'Partner', an('partner')),
    ],
  },
  wildernessEncounter: {
    rows: [
      on(2, 'Quarrel', an('quit')),
      on(3, 'Partner', an('partner')),
      on(4, 'Dangerous creature', an('troopers', 1)),
      on(5, 'Found cargo', an('credits', 500)),
      on(6, 'A quiet day'),
      on(7, 'Lying low', an('wanted', -2)),
      on(8, 'A quiet day'),
      on(9, 'Bad weather', an('grounded', 1, { dice: 1 })),
      on(10, 'Equipment failure', an('damage', 1)),
      on(11, 'Rough flight', { kind: 'damage', part: 'lateral-control' }),
      on(12, 'Rebel base', an('repair', 2), an('luck', 1)),
    ],
  },
  spaceEncounter: {
    rows: [
      on(2, 'Asteroid field', an('asteroids')),
      on(3, 'Stowaway', an('wanted', 1)),
      on(4, 'Misjump', an('misjump')),
      on(5, 'Parasites', { kind: 'damage', part: 'sublight' }),
      row(6, 8, 'A quiet flight'),
      on(9, 'Equipment failure', an('damage', 1)),
      on(10, 'Rebel victory', an('wanted', -2)),
      on(
        11,
        'Ion storm',
        { kind: 'damage', part: 'fore-shield' },
        { kind: 'damage', part: 'aft-shield' },
      ),
      on(12, 'Secret approach', an('heat', -6)),
    ],
  },
  duel: {
    rows: [
      upTo(4, 'Outdrawn', an('kill')),
      row(5, 7, 'Winged', an('wound', 1)),
      row(8, 10, 'A win', an('credits', 100)),
      atLeast(11, 'A famous win', an('credits', 100), an('points', 1)),
    ],
  },
  cards: {
    rows: [
      upTo(4, 'Fleeced', an('debt', 300)),
      row(5, 6, 'A poor hand', an('debt', 100)),
      row(7, 8, 'Even'),
      row(9, 11, 'A good hand', an('credits', 200)),
      atLeast(12, 'The whole pot', an('credits', 600)),
    ],
  },

  trooperTarget: {
    rows: [
      upTo(6, 'Miss'),
      row(7, 11, 'Hit', an('kill', 1)),
      atLeast(12, 'Two hits', an('kill', 2)),
    ],
  },
  crewTarget: {
    rows: [
      upTo(7, 'Miss'),
      on(8, 'Stunned', an('stun')),
      row(9, 11, 'Wounded', an('wound', 1)),
      atLeast(12, 'Killed', an('kill')),
    ],
  },
  angleOfAttack: {
    rows: [
      on(1, 'Above, fore', { kind: 'angle', height: 'above', side: 'fore' }),
      on(2, 'Above, aft', { kind: 'angle', height: 'above', side: 'aft' }),
      on(3, 'In the slot, fore', { kind: 'angle', height: 'slot', side: 'fore' }),
      on(4, 'In the slot, aft', { kind: 'angle', height: 'slot', side: 'aft' }),
      on(5, 'Below, fore', { kind: 'angle', height: 'below', side: 'fore' }),
      on(6, 'Below, aft', { kind: 'angle', height: 'below', side: 'aft' }),
    ],
  },
  fighterTarget: { rows: [upTo(6, 'Miss'), atLeast(7, 'Hit', an('kill'))] },
  shipTarget: {
    rows: [
      upTo(7, 'Miss'),
      row(8, 11, 'Hit', an('damage', 1)),
      atLeast(12, 'Heavy hit', an('damage', 2)),
    ],
  },

  safeRun: {
    rows: [
      upTo(3, 'Lost the channel', an('damage', 1), an('delay', 1)),
      row(4, 8, 'The long way round', an('delay', 1)),
      atLeast(9, 'Smooth trip', first('luck', 1), first('points', 1)),
    ],
  },
  intenseRun: {
    rows: [
      upTo(4, 'Dragged down', an('damage', 3), an('delay', 1)),
      row(5, 7, 'Buffeted', an('damage', 1)),
      row(8, 10, 'Through'),
      atLeast(11, 'Good run', first('notoriety', 1), first('luck', 2), first('points', 2)),
    ],
  },
  foolhardyRun: {
    rows: [
      upTo(4, 'Swallowed', an('kill')),
      row(5, 7, 'Torn open', an('damage', 4)),
      row(8, 10, 'Buffeted', an('damage', 2)),
      row(11, 12, 'Through', an('heat', -2)),
      atLeast(
        13,
        'Record run',
        an('heat', -4),
        first('notoriety', 1),
        first('luck', 3),
        first('points', 3),
      ),
    ],
  },

  unpaidWages: { rows: [row(-Infinity, Infinity, 'Walks out', an('quit'))] },
  unpaidDocking: {
    rows: [
      upTo(4, 'Parts taken instead', an('damage', 1)),
      row(5, 9, 'Reported', an('wanted', 1)),
      atLeast(10, 'Overlooked'),
    ],
  },
  unpaidFine: { rows: [row(-Infinity, Infinity, 'A warrant', an('wanted', 2))] },
  unpaidDebt: {
    rows: [
      upTo(5, 'A beating', an('wound', 1)),
      atLeast(6, 'A price on your head', an('wanted', 1)),
    ],
  },
})

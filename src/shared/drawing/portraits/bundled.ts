// The bundled portraits, from game-icons.net under CC BY 3.0. Run `npm run portraits` after a change.
import { capitalised } from '../../base/text'

/** Under our name for each, its name at the source and its author. */
export const PORTRAITS = {
  // People
  astronaut: ['astronaut-helmet', 'Delapouite'],
  'space-suit': ['space-suit', 'Lorc'],
  visor: ['vr-headset', 'Delapouite'],
  pilot: ['plane-pilot', 'Delapouite'],
  cyborg: ['cyborg-face', 'Delapouite'],
  medic: ['nurse-female', 'Delapouite'],
  orderly: ['nurse-male', 'Delapouite'],
  scientist: ['mad-scientist', 'Lorc'],
  'hazard-suit': ['hazmat-suit', 'Delapouite'],
  engineer: ['mining-helmet', 'Delapouite'],
  envoy: ['cleopatra', 'Delapouite'],
  veteran: ['barbarian', 'Delapouite'],
  elder: ['monk-face', 'Delapouite'],
  cook: ['cook', 'Delapouite'],
  smuggler: ['eyepatch', 'Delapouite'],
  outlaw: ['bandit', 'Delapouite'],
  spy: ['spy', 'Delapouite'],
  stranger: ['cowled', 'Lorc'],
  prisoner: ['prisoner', 'Delapouite'],
  // Soldiers
  trooper: ['robot-helmet', 'Delapouite'],
  'gas-mask': ['gas-mask', 'Skoll'],
  guard: ['light-helm', 'Delapouite'],
  officer: ['police-officer-head', 'Delapouite'],
  captain: ['captain-hat-profile', 'Delapouite'],
  infiltrator: ['ninja-head', 'DarkZaitzev'],
  racer: ['full-motorcycle-helmet', 'Delapouite'],
  warden: ['warlock-hood', 'Delapouite'],
  assassin: ['hood', 'Lorc'],
  pirate: ['pirate-captain', 'Delapouite'],
  'power-armour': ['robot-golem', 'Lorc'],
  // Aliens
  'three-eyes': ['alien-stare', 'Lorc'],
  'long-skull': ['alien-skull', 'Lorc'],
  horned: ['horned-reptile', 'Delapouite'],
  finned: ['triton-head', 'Lorc'],
  fanged: ['lizardman', 'Lorc'],
  'squid-face': ['squid-head', 'Lorc'],
  brute: ['brute', 'Delapouite'],
  tusked: ['ogre', 'Delapouite'],
  raider: ['orc-head', 'Delapouite'],
  'stone-face': ['golem-head', 'Delapouite'],
  imp: ['goblin-head', 'Delapouite'],
  cyclops: ['jawless-cyclop', 'Delapouite'],
  brain: ['brain-tentacle', 'Delapouite'],
  oracle: ['woman-elf-face', 'Delapouite'],
  frilled: ['fish-monster', 'Delapouite'],
  beaked: ['kenku-head', 'Delapouite'],
  stalker: ['alien-bug', 'Delapouite'],
  // Machines
  android: ['android-mask', 'Lorc'],
  robot: ['robot-antennas', 'Delapouite'],
  'service-robot': ['vintage-robot', 'Lorc'],
  mech: ['battle-mech', 'Delapouite'],
  'iron-jaw': ['metal-golem-head', 'Delapouite'],
  'tracked-robot': ['tracked-robot', 'Delapouite'],
  'spider-robot': ['spider-bot', 'Delapouite'],
  drone: ['delivery-drone', 'Delapouite'],
  computer: ['cyber-eye', 'Delapouite'],
  camera: ['cctv-camera', 'Delapouite'],
  turret: ['sentry-gun', 'Lorc'],
  'beam-turret': ['tesla-turret', 'Lorc'],
  walker: ['walking-turret', 'Delapouite'],
  tank: ['battle-tank', 'Lorc'],
  // Beasts
  chimpanzee: ['monkey', 'Lorc'],
  gorilla: ['gorilla', 'Delapouite'],
  mandrill: ['mandrill-head', 'Delapouite'],
  hound: ['hound', 'Lorc'],
  wolf: ['wolf-head', 'Lorc'],
  'big-cat': ['lynx-head', 'Delapouite'],
  rat: ['rat', 'Delapouite'],
  spider: ['mite', 'Lorc'],
  mandibles: ['insect-jaws', 'Lorc'],
  scorpion: ['scorpion', 'Lorc'],
  wasp: ['wasp-sting', 'Lorc'],
  grub: ['maggot', 'Lorc'],
  worm: ['leeching-worm', 'Lorc'],
  slime: ['slime', 'Delapouite'],
  jellyfish: ['jellyfish', 'Lorc'],
  snake: ['snake', 'Lorc'],
  raptor: ['velociraptor', 'Delapouite'],
  spores: ['infested-mass', 'Lorc'],
  spectre: ['spectre', 'Lorc'],
} as const

export type PortraitName = keyof typeof PORTRAITS
export const PORTRAIT_NAMES = Object.keys(PORTRAITS) as PortraitName[]

/** Any other portrait is the designer's own picture, as a data URL. */
export const isBundled = (portrait: string): portrait is PortraitName =>
  !portrait.startsWith('data:')

export const portraitTitle = (name: PortraitName): string => capitalised(name.replaceAll('-', ' '))

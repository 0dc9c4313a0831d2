# The words that describe troops and ground. They belong to no system.
# The first word of each kind is its default, and names the numbers that the others may give;
# a number left out is 0. A ruleset falls back on these numbers for a word that it does not list.
muster: 1
kind: vocabulary
# What each number means, for every kind of word or for one.
numbers:
  skill: From -2 to 2.
  level: For troops who state none.
  size: Steps from a man.
  speed: Metres a second, at a fighting pace.
  structure.speed: Metres a second. With none, it stays where it is.
  front: The metres that one takes up along a rank.
  depth: The metres that one takes up from front to back.
  power: The mean harm of a blow. A sword's is 4.5.
  reach: In metres.
  hands: How many it takes.
  range: The longest useful shot, in metres.
  rate: Shots in the time that a bow takes for two.
  area: The radius struck, in metres.
  protection: Leather's is 2, and plate's is 8.
  bonus: Steps above common arms.
  height: In metres.
  pace: Multiplies speed. Ground with none is impassable.
# These are 1 for yes and 0 for no.
flags:
  braces: It can be set against a charge
  hews: It breaks timber
  thrusts: It wounds with the point
  siege: It is an engine of war
  flies: It flies
  wooden: It is made of wood
  opens: It lets its own side through
  floats: It can cross deep terrain
  cover: It gives cover
  high: It is high ground
  deep: It is deep water

words:
  training:
    regular: {skill: 0, level: 1}
    untrained: {skill: -2, level: 0}
    green: {skill: -1, level: 1}
    veteran: {skill: 1, level: 2}
    elite: {skill: 2, level: 3}

  build:
    medium: {size: 0, speed: 2.7, front: 1, depth: 1.5}
    small: {size: -1, speed: 2.2, front: 1, depth: 1}
    large: {size: 1, speed: 3.2, front: 2, depth: 2.5}
    huge: {size: 2, speed: 3.6, front: 4, depth: 5}

  weapon:
    sword: {power: 4.5, reach: 1, hands: 1, braces: 0, hews: 0, thrusts: 0}
    unarmed: {power: 1.5, reach: 0.5}
    dagger: {power: 2.5, reach: 0.5, hands: 1, thrusts: 1}
    club: {power: 3, reach: 1, hands: 1}
    mace: {power: 4.5, reach: 1, hands: 1}
    axe: {power: 4.5, reach: 1, hands: 1, hews: 1}
    spear: {power: 4, reach: 2, hands: 1, braces: 1, thrusts: 1}
    pike: {power: 4, reach: 5, hands: 2, braces: 1, thrusts: 1}
    polearm: {power: 5.5, reach: 2, hands: 2, braces: 1, hews: 1}
    greatsword: {power: 6, reach: 1.5, hands: 2}
    lance: {power: 5.5, reach: 3, hands: 1, thrusts: 1}
    claws: {power: 4, reach: 0.5}

  missile:
    none: {power: 0, range: 0, rate: 0, siege: 0}
    sling: {power: 2.5, range: 100, rate: 1}
    javelin: {power: 3.5, range: 30, rate: 1}
    shortbow: {power: 3.5, range: 140, rate: 2}
    longbow: {power: 4.5, range: 200, rate: 2}
    crossbow: {power: 5, range: 180, rate: 1}
    ballista: {power: 10, range: 350, rate: 0.5, siege: 1}
    catapult: {power: 14, range: 400, rate: 0.25, siege: 1}

  spell:
    none: {power: 0, range: 0, area: 0}
    bolt: {power: 4.5, range: 100}
    blast: {power: 10, range: 150, area: 6}

  armor:
    none: {protection: 0}
    padded: {protection: 1}
    leather: {protection: 2}
    scale: {protection: 4}
    mail: {protection: 5}
    plate: {protection: 8}

  mount:
    none: {speed: 0, power: 0, protection: 0, flies: 0, front: 0, depth: 0}
    horse: {speed: 8, power: 2, front: 1.5, depth: 3}
    warhorse: {speed: 7.3, power: 4, protection: 1, front: 1.5, depth: 3}
    beast: {speed: 5, power: 5, protection: 2, front: 1.5, depth: 3}
    flyer: {speed: 10, power: 4, protection: 1, flies: 1, front: 1.5, depth: 3}

  quality:
    common: {bonus: 0}
    crude: {bonus: -1}
    superior: {bonus: 1}
    magic: {bonus: 2}

  structure:
    none: {protection: 0, speed: 0, height: 0, wooden: 0, front: 0, depth: 0, opens: 0, floats: 0}
    building: {protection: 6, height: 5, front: 15, depth: 15}
    wall: {protection: 12, height: 8, front: 60, depth: 4}
    gate: {protection: 8, height: 6, wooden: 1, front: 10, depth: 4, opens: 1}
    tower: {protection: 5, speed: 2, height: 12, wooden: 1, front: 6, depth: 6}
    ram: {protection: 5, speed: 2, height: 2, wooden: 1, front: 3, depth: 8}
    ship: {protection: 6, speed: 4, height: 4, wooden: 1, front: 10, depth: 30, floats: 1}

  traits:
    fearless: {flies: 0}
    scouts: {}
    flying: {flies: 1}
    monster: {}

  terrain:
    none: {pace: 1, cover: 0, high: 0, deep: 0}
    forest: {pace: 0.5, cover: 1}
    hill: {pace: 1, high: 1}
    river: {pace: 0.25}
    rough: {pace: 0.5}
    cover: {pace: 1, cover: 1}
    water: {pace: 0, deep: 1}
    cliff: {pace: 0}

# The usual names. A ruleset that has one in a table or a formula uses it, and any other takes it for
# the word that it counts as. A battle or a ruleset that defines one of these starts afresh.
usual:
  training:
    trained: {counts_as: regular}
    levy: {counts_as: untrained}
    raw: {counts_as: green}
    recruit: {counts_as: green}
    seasoned: {counts_as: veteran}
  build:
    man-sized: {counts_as: medium}
    tiny: {counts_as: small}
    gargantuan: {counts_as: huge}
    colossal: {counts_as: huge}
  weapon:
    longsword: {counts_as: sword}
    shortsword: {counts_as: sword, power: 3.5, thrusts: 1}
    broadsword: {counts_as: sword}
    bastard-sword: {counts_as: sword}
    scimitar: {counts_as: sword}
    sabre: {counts_as: scimitar}
    saber: {counts_as: scimitar}
    falchion: {counts_as: broadsword}
    rapier: {counts_as: shortsword}
    two-handed-sword: {counts_as: greatsword}
    claymore: {counts_as: greatsword}
    knife: {counts_as: dagger}
    fist: {counts_as: unarmed}
    claw: {counts_as: claws}
    bite: {counts_as: claws}
    cudgel: {counts_as: club}
    staff: {counts_as: club, reach: 1.5, hands: 2}
    quarterstaff: {counts_as: staff}
    heavy-mace: {counts_as: mace}
    light-mace: {counts_as: mace, power: 3.5}
    morning-star: {counts_as: mace}
    heavy-flail: {counts_as: mace}
    light-flail: {counts_as: mace, power: 3.5}
    flail: {counts_as: heavy-flail}
    hammer: {counts_as: mace}
    heavy-hammer: {counts_as: mace}
    warhammer: {counts_as: heavy-hammer}
    maul: {counts_as: heavy-hammer, hands: 2}
    heavy-pick: {counts_as: mace}
    pick: {counts_as: heavy-pick}
    battle-axe: {counts_as: axe}
    hand-axe: {counts_as: axe, power: 3.5}
    halberd: {counts_as: polearm}
    glaive: {counts_as: polearm}
    bardiche: {counts_as: polearm}
    bill: {counts_as: polearm}
    poleaxe: {counts_as: polearm}
    greataxe: {counts_as: polearm, reach: 1.5, braces: 0}
    trident: {counts_as: spear}
    pitchfork: {counts_as: spear}
  missile:
    bow: {counts_as: shortbow}
    composite-shortbow: {counts_as: shortbow}
    composite-longbow: {counts_as: longbow}
    composite-bow: {counts_as: composite-shortbow}
    light-crossbow: {counts_as: crossbow}
    heavy-crossbow: {counts_as: crossbow}
    arbalest: {counts_as: heavy-crossbow}
    dart: {counts_as: javelin}
    hurled-axe: {counts_as: javelin}
    throwing-axe: {counts_as: hurled-axe}
    musket: {power: 7, range: 100, rate: 0.5}
    arquebus: {power: 5.5, range: 80, rate: 0.5}
    pistol: {power: 4.5, range: 25, rate: 0.5}
    scorpion: {counts_as: ballista}
    onager: {counts_as: catapult}
    trebuchet: {counts_as: catapult}
    cannon: {power: 17.5, range: 500, rate: 0.25, siege: 1}
  armor:
    unarmored: {counts_as: none}
    unarmoured: {counts_as: none}
    gambeson: {counts_as: padded}
    quilted: {counts_as: padded}
    hide: {counts_as: leather}
    studded-leather: {protection: 3}
    ring-mail: {protection: 3}
    scale-mail: {counts_as: scale}
    brigandine: {counts_as: scale}
    lamellar: {counts_as: scale}
    chainmail: {counts_as: mail}
    chain: {counts_as: mail}
    hauberk: {counts_as: mail}
    breastplate: {counts_as: mail}
    splint-mail: {protection: 6}
    banded-mail: {protection: 6}
    plate-mail: {counts_as: plate}
    full-plate: {counts_as: plate}
  mount:
    pony: {counts_as: horse}
    light-horse: {counts_as: horse}
    heavy-horse: {counts_as: warhorse}
    destrier: {counts_as: warhorse}
    camel: {counts_as: horse}
    wolf: {counts_as: beast}
    boar: {counts_as: beast}
    griffon: {counts_as: flyer}
    pegasus: {counts_as: flyer}
    chariot: {counts_as: warhorse, speed: 6.5, front: 3, depth: 5}
    elephant: {speed: 5, power: 9, protection: 3, front: 4, depth: 6}

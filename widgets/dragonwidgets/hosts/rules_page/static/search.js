// Finds a rule by the words that players use. It knows no game and no page.

// Words on a line may stand for one another. A rulebook and a player seldom choose the same one.
const ALIKE = `tie, stand off, stalemate, equal, same score, same number, same roll, dead heat
same time, together, both, simultaneous
hand size, hand limit, draw back, drawing back
run out, empty, spent, exhausted, none left, no card, has none, have none, used up, no more, broke
card, deck, hand, stack
roll, throw, dice
die, death, dead, kill, slain
start, begin, first, opening
set up, setup, setting up, deal, ante, starting hand, starts with
end, finish, over, stop
win, winner, victory, beat
lose, loser, loss, eliminated, knocked out, is out, are out, go out, pass out, defeat
money, gold, coin, cash
life, health, hp, hit point, fortitude, wound, damage, hurt
drunk, alcohol, booze, pass out, unconscious
shuffle, reshuffle, remade, refill
lie, liar, bluff, false, caught
call, challenge, accuse, coward, doubt
cancel, negate, block, counter, ignore
answer, respond, response, react, interrupt
bet, gamble, wager, poker, pot
raise, double down, stake
fold, leave, quit, get up, drop out, back down, back out
flee, escape, run away, retreat, evade, portal out
join, newcomer, sit down, late
fight, attack, battle, combat
reroll, roll again, fate
item, object, equipment, gear, piece
limit, maximum, max, at most, carry, hold
loot, treasure, reward, pile
split, share, divide
look, peek, see, hidden, secret
player, people, seat
ally, partner, teammate
snake eye, double 1
boxcar, double 6
crit, critical, double, pair
armor, armour`;
const UNHELPFUL = `a an and any are as at be but by can could do does for from get happen happens has have how i if in is it
many may me much must my of on or our rule should so someone that the their them then there they this to us we what when
where which who why will with you your`.split(/\s+/);
const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const IRREGULAR = {
  ran: "run", won: "win", lost: "lose", drew: "draw", drawn: "draw", drank: "drink", dealt: "deal", paid: "pay", took: "take",
  taken: "take", gave: "give", given: "give", threw: "throw", lives: "life", lying: "lie", dies: "dead", died: "dead", dying: "dead", tying: "tie", fought: "fight",
};
const WEIGHT = { alike: 0.7, begun: 0.6, misspelt: 0.5, title: 0.6, inOrder: 0.5 };
const WORD = /[\p{L}\p{N}]+/gu;

// "tie", "ties" and "tied" have one stem, and so have "one" and "1".
function stem(written) {
  const word = Object.hasOwn(IRREGULAR, written) ? IRREGULAR[written] : written;
  const single = word.replace(/(?<=.[^s])s$/, "");
  const number = [word, single, single.replace(/e$/, "")].map((one) => NUMBERS.indexOf(one)).find((at) => at >= 0);
  if (number !== undefined) return String(number);
  return single.replace(/(?<=[aeiouy].*)(ing|ed)$|(?<=..)e$/, "").replace(/y$/, "i").replace(/([a-z])\1$/, "$1");
}

const wordsOf = (text) => text.toLowerCase().replace(/['’]s\b|['’]/g, "").match(WORD) ?? [];
const GROUPS = ALIKE.split("\n").map((line) => line.split(", ").map((phrase) => wordsOf(phrase).map(stem).join(" ")));
const PHRASES = new Set(GROUPS.flat().filter((phrase) => phrase.includes(" ")));

// Each stem of a text, and each pair of neighbours.
function termsOf(text) {
  const stems = wordsOf(text).map(stem);
  const telling = wordsOf(text).filter((word) => !UNHELPFUL.includes(word)).map(stem);
  const pairs = (list) => list.slice(1).map((one, at) => `${list[at]} ${one}`);
  return new Set([...stems, ...pairs(stems), ...pairs(telling)]);
}

// One letter wrong, missing, extra or swapped.
function oneSlipApart(one, other) {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const swapped = one[at] === other[at + 1] && one[at + 1] === other[at];
  return [[1, 1], [0, 1], [1, 0], ...(swapped ? [[2, 2]] : [])].some(([a, b]) => one.slice(at + a) === other.slice(at + b));
}

// An entry has a `title`, and `passages` that each have a `text` and a `weight`.
// The function returned gives `matches`, best first, each with its `passage` and `stems`, and the `unknown` words.
function makeSearch(entries) {
  const indexed = entries.map((entry) => ({
    entry,
    title: termsOf(entry.title),
    passages: entry.passages.map((passage) => ({ passage, terms: termsOf(passage.text) })),
  }));
  const written = [...new Set(entries.flatMap((entry) => wordsOf([entry.title, ...entry.passages.map(({ text }) => text)].join(" "))))];
  const known = new Set(written.map(stem));
  const holds = (one, term) => one.title.has(term) || one.passages.some(({ terms }) => terms.has(term));

  // What may stand for a word or phrase of the query, each with its weight.
  function standIns({ word, term }, isLast) {
    const alike = GROUPS.filter((group) => group.includes(term)).flat();
    const begun = isLast && !/^\d/.test(term) ? written.filter((one) => one.startsWith(word)) : [];
    const unknown = word.length > 4 && !known.has(term) && !alike.length;
    return new Map([
      ...written.filter((one) => unknown && oneSlipApart(word, one)).map((one) => [stem(one), WEIGHT.misspelt]),
      ...begun.map((one) => [stem(one), WEIGHT.begun]),
      ...alike.map((one) => [one, WEIGHT.alike]),
      [term, 1],
    ]);
  }

  function parse(query) {
    const [words, units] = [wordsOf(query), []];
    for (let at = 0; at < words.length; at++) {
      const pair = words.slice(at, at + 2);
      const phrase = pair.map(stem).join(" ");
      if (PHRASES.has(phrase)) units.push({ word: pair.join(" "), term: phrase }), at++;
      else units.push({ word: words[at], term: stem(words[at]) });
    }
    const telling = units.filter(({ word }) => !UNHELPFUL.includes(word));
    return (telling.length ? telling : units).map((unit) => {
      const terms = [...standIns(unit, unit === units.at(-1))];
      const holders = indexed.filter((one) => terms.some(([term]) => holds(one, term))).length;
      return { ...unit, terms, rarity: Math.log(1 + indexed.length / (holders || 1)) * Boolean(holders) };
    });
  }

  return (query) => {
    const units = parse(query);
    const whole = units.reduce((sum, { rarity }) => sum + rarity, 0);
    const fit = (unit, terms) => Math.max(0, ...unit.terms.filter(([term]) => terms.has(term)).map(([, weight]) => weight));
    const share = (worth) => units.reduce((sum, unit, at) => sum + unit.rarity * worth(unit, at), 0) / whole;
    const inOrder = (terms) => share((unit, at) => at > 0 && terms.has(`${units[at - 1].term.split(" ").at(-1)} ${unit.term}`));
    const found = indexed.flatMap(({ entry, title, passages }) => {
      const named = WEIGHT.title * share((unit) => fit(unit, title)) ** 2 + WEIGHT.inOrder * inOrder(title);
      const scored = passages.map(({ passage, terms }) => {
        const met = share((unit) => Math.max(fit(unit, terms), fit(unit, title))) ** 2;
        const own = share((unit) => fit(unit, terms)) / 10;
        return { entry, passage, score: named + passage.weight * (met + own + WEIGHT.inOrder * inOrder(terms)) };
      });
      return scored.sort((a, b) => b.score - a.score).slice(0, 1);
    });
    found.sort((a, b) => b.score - a.score);
    const stems = new Set(units.flatMap(({ terms }) => terms.map(([term]) => term)));
    const matches = found.filter(({ score }) => score > found[0].score / 3).map((one) => ({ ...one, stems }));
    return { matches, unknown: units.filter(({ rarity }) => !rarity).map(({ word }) => word) };
  };
}

import { type NightScene, afterErrand, prose } from "./night.js";

const LONGEST_NAME = 24;

/** Sets out the night, and asks the clerk's name. */
export const signIn: NightScene = () => ({
  text: prose(
    "People lose all sorts of things on trains. Umbrellas, mostly. But also patience, faith, the thread, the will to go on to Crewe; and sooner or later all of it is handed in at Marrow Junction, where you have been night clerk for eleven years.",
    "Tonight there is a notice on the door. The station closes for good at midnight. An Inspector will call with a goods train, and whatever is still unclaimed will be taken to Head Office and pulped.",
    "You hang up your coat and open the duty book.",
  ),
  input: {
    prompt: "What name do you sign?",
    examples: ["Robin"],
    read: (name) =>
      name.length > LONGEST_NAME
        ? { error: `The column has room for ${LONGEST_NAME} letters. Try something shorter.` }
        : {
            to: "counter",
            set: { name },
            text: `“${name}, on duty.” One hour. Talk costs nothing, but it takes ten minutes to fetch a thing from the stacks, and ten more to sign it back to its owner. You will not manage everything.`,
          },
  },
});

const LEDGER = prose(
  "Five entries have never been ruled off.",
  "“MARBLES, one bag. The Colonel’s. Owner says he is happier without.”",
  "“TEMPER, one, lady’s. Lost at a Head Office luncheon. Keep away from curtains.”",
  "“NERVE, one, steel. Found under the signal box after the great fog.”",
  "“TUNE, one, in three-four time. Has got out. Comes down if it hears its own beginning.”",
  "The last is in the old clerk’s writing, and a teacup has been stood on the first word. “…, one. Lost by a young person who got off the wrong train. You can make it, pave it or give it, and where there’s a will there is one. Locker 9.”",
);

/** The hub: shows the clock, and leads to every part of the station until time runs out. */
export const counter: NightScene = ({ vars }) => {
  if (vars.minutesLeft <= 0) {
    return {
      text: "The office clock clears its throat and begins on twelve. Out in the dark, the rails have started to sing.",
      choices: [{ label: "Go out to meet the train", to: "midnight" }],
    };
  }
  const ledger = { to: "counter", text: LEDGER } as const;
  return {
    text: `You are at the counter, with ${vars.minutesLeft} minutes to go.`,
    choices: [
      { ...ledger, label: "Read the ledger", when: !vars.readLedger, set: { readLedger: true } },
      {
        label: "Search the stacks",
        to: "stacks",
        when: [vars.marbles, vars.temper, vars.nerve, vars.tune].includes("shelved"),
      },
      { label: "Call at the buffet", to: "buffet", when: vars.temper !== "returned" },
      { label: "Climb to the signal box", to: "signalBox", when: vars.nerve !== "returned" },
      { label: "Look into the waiting room", to: "waitingRoom", when: vars.tune !== "returned" },
      { label: "Try locker 9", to: "locker", when: vars.readLedger && !vars.foundWay },
      { ...ledger, label: "Read the ledger again", when: vars.readLedger },
      {
        label: "Sit and wait for midnight",
        to: "midnight",
        set: { minutesLeft: 0 },
        text: "You square up the blotter, wind the clock for nobody, and go out on to the platform.",
      },
    ],
  };
};

/** Offers what is still shelved. Nothing is labelled, so the ledger's hints matter. */
export const stacks: NightScene = ({ vars }) => {
  const minutesLeft = afterErrand(vars);
  return {
    text: "The stacks go back a good deal further than the building does. Past the umbrellas, past the bins of lost hours and the long rack of causes, is the shelf where the labels have come off.",
    choices: [
      {
        label: "Take the flannel bag that clicks",
        to: "counter",
        when: vars.marbles === "shelved",
        set: { marbles: "carried", minutesLeft },
        text: "The Colonel’s marbles: forty or so, and very round. It is hard to see what use they could be to anyone who wished to remain upright.",
      },
      {
        label: "Take the hatbox with the scorched lid",
        to: "counter",
        when: vars.temper === "shelved",
        set: { temper: "carried", minutesLeft },
        text: "You carry it out with the coal tongs. It is a temper, a magnificent one, and it has had nineteen years to think about what it should have said.",
      },
      {
        label: "Take the jam jar that hums like a wire",
        to: "counter",
        when: vars.nerve === "shelved",
        set: { nerve: "carried", minutesLeft },
        text: "Coiled in the jar is six inches of bright steel nerve. Just holding it, you feel that you could send back soup.",
      },
      { label: "Follow the fluttering overhead", to: "rafters", when: vars.tune === "shelved" },
      { label: "Go back to the counter", to: "counter" },
    ],
  };
};

/** The tune can be caught by luck on the ladder, or for certain by one who has heard it begin. */
export const rafters: NightScene = ({ vars }) => {
  const minutesLeft = afterErrand(vars);
  return {
    text: "Something small is going round and round among the rafters, one-two-three, one-two-three. There is a ladder. It was handed in by a man on crutches.",
    choices: [
      {
        label: "Whistle Mr Lindqvist’s four notes",
        to: "counter",
        when: vars.heardOpening,
        set: { tune: "carried", minutesLeft },
        text: "The fluttering stops. You whistle again. The fifth note drops shyly on to your shoulder, and the rest of the waltz comes down after it and gets into your cap.",
      },
      {
        label: "Risk the ladder",
        set: { minutesLeft },
        chance: [
          {
            weight: 1,
            to: "counter",
            set: { tune: "carried" },
            text: "On the top rung, on one leg, you bring your cap down over it. A waltz! You can feel it turning in there.",
          },
          {
            weight: 2,
            to: "counter",
            text: "The ladder waits until you are at the top. You land in the lost sleep, of which there is luckily a great deal, and wake ten minutes later with nothing.",
          },
        ],
      },
      { label: "Leave it be", to: "counter" },
    ],
  };
};

/** The ledger's riddle. A wrong guess costs nothing. */
export const locker: NightScene = ({ vars }) => ({
  text: "Locker 9 has a lock with three brass letter-wheels. You have dusted it every night for eleven years, and it has somehow never occurred to you to wonder. Make it, pave it, give it…",
  input: {
    prompt: "What word do you set?",
    examples: ["way", "key"],
    read: (word) =>
      /^\W*(?:(?:a|my|the|your) )?w\W*a\W*y\W*$/i.test(word)
        ? {
            to: "counter",
            set: { foundWay: true, minutesLeft: afterErrand(vars) },
            text: prose(
              `The door swings open. Inside, folded small like a road map, is a way. It smells of salt and tar. The label says “${vars.name}”.`,
              "You remember now. You were going to the coast, to learn to build boats. You only stepped in to ask about the connection.",
              "You fill in the form, as claimant and as clerk, and put your way in your breast pocket, where it tugs gently to the west.",
            ),
          }
        : {
            to: "counter",
            text: "The lock stays shut, politely. The ledger may bear another look.",
          },
  },
});

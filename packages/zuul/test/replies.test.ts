// What players type that no author foresaw.
import {
  type World,
  commands,
  defaultMessages,
  loadGame,
  narrate,
  newGame,
  saveGame,
} from "@games/zuul";
import { describe, expect, test } from "vitest";
import { ferry } from "./ferry.js";
import { means } from "./meanings.js";
import { after, position, worldWith } from "./playing.js";

const study: World = worldWith({
  rooms: {
    hall: {
      name: "Hall",
      description:
        "A mangy rug lies by the north wall. The tavern is east, stairs wind up and a ladder " +
        "leads down.",
      exits: { east: "inn", up: "attic", down: "cellar", north: { to: "yard", door: "door" } },
    },
    yard: { name: "Yard", description: "Cobbles.", exits: { south: { to: "hall", door: "door" } } },
    inn: { name: "The Red Lion", description: "Snug.", exits: { west: "hall" } },
    attic: { name: "Attic", description: "Dust." },
    cellar: { name: "Cellar", description: "Coal." },
  },
  items: {
    rug: { name: "rug", description: "Its fringe is singed.", location: "hall" },
    button: { name: "red button", location: "hall", kind: "scenery" },
    rope: { name: "knotted rope", location: "hall", kind: "scenery" },
    knife: { name: "knife", location: "player" },
    boots: { name: "boots", location: "hall" },
    cook: { name: "Mrs Pye", location: "hall", kind: "person" },
    door: { name: "door", state: { open: false } },
    coin: { name: "coin", location: "yard" },
  },
});

const adding = (parts: Partial<World>): World => ({ ...study, ...parts });

describe("a stock verb", () => {
  means(
    {
      "!listen": ["listen", "listen to the rug", "listen to the music"],
      "!smell": ["sniff", "smell rug", "smell the wall"],
      "!push": ["press the button", "push / button", "give the button a push"],
      "!handsOff": ["pet Mrs Pye", "pull her"],
      "!notYourself": ["hit me", "eat myself"],
      "!sing": ["sing", "sing a sad song"],
      "!say": ["say bless you", "say fiddlesticks to Mrs Pye"],
      "!sit": ["sit down", "sit on the rug"],
      "!leap": ["jump off the stairs"],
      "!pray": ["make a wish"],
      "!find": ["where is the coin", "find the unicorn"],
      "!findHeld": ["where is my knife?"],
      "!notWanted": ["show knife to Mrs Pye"],
      "!notHere": ["smell coin", "listen to coin", "kick unicorn"],
      "take rug": ["touch rug / take it"],
    },
    study,
  );

  const verbs = "listen smell touch taste push pull hit throw eat drink knock kiss buy tie steal";
  test.each(verbs.split(" "))("%s changes nothing, and costs no move", (verb) => {
    const world = adding({ rules: [{ on: "*", say: "Boo!", end: "lost" }] });
    const { game, blocks } = narrate(world, newGame(world), `${verb} rug`);
    expect(position(game)).toEqual(position(newGame(world)));
    expect(blocks).toMatchObject([{ kind: "reply" }]);
  });

  test("gives way to a rule, by any of its wordings, and is free where there is none", () => {
    const world = adding({ rules: [{ on: "push button", say: "Ding.", score: 1 }] });
    expect(after(world, "press on the button")).toMatchObject({ moves: 1, score: 1 });
    expect(after(world, "push rug")).toMatchObject({
      moves: 0,
      text: "You push the rug, and nothing comes of it.",
    });
  });

  test("does not call useless what a rule is on, for the sake of a word too many", () => {
    const world = adding({ rules: [{ on: "push button", say: "Ding." }] });
    expect(after(world, "press the button twice").text).toContain('To "press the button"');
    expect(after(world, ["press the button twice", "yes"]).text).toBe("Ding.");
  });

  test("is a move with its stock reply where a rule names it but does not hold", () => {
    const world = adding({ rules: [{ on: "jump", if: { at: "yard" }, end: "won" }] });
    expect(after(world, "jump")).toMatchObject({ moves: 1, text: defaultMessages.jump });
    expect(after(world, "n. jump").outcome).toBe("won");
  });

  test("is among the commands only where its rule would change something", () => {
    const rules = [
      { on: "sing", score: 1, end: "won" },
      { on: "smell rug", say: "Dog." },
    ] as const;
    const lines = commands(adding({ rules }), newGame(study));
    expect(lines.filter((line) => /^(sing|smell)/.test(line))).toContain("sing");
    expect(lines).not.toContain("smell rug");
  });

  test("can be ordered, and is then worded plainly", () => {
    const world = adding({ rules: [{ on: "order cook climb rope", end: "won" }] });
    expect(commands(world, newGame(world))).toContain("tell Mrs Pye to climb knotted rope");
    expect(after(world, "Mrs Pye, scale the rope").outcome).toBe("won");
  });

  test("replies in a world's own words", () => {
    expect(after(adding({ messages: { listen: "Rain." } }), "listen").text).toBe("Rain.");
    const french = adding({ messages: { unknownVerb: "Pas de {word}." } });
    expect(after(french, "jump").text).toBe("Pas de jump.");
  });

  test("does not call useless what a rule has a use for", () => {
    const world = adding({ rules: [{ on: "use knife rope", say: "Snick." }] });
    expect(after(world, "cut rope with knife")).toMatchObject({
      moves: 0,
      text: 'You might try "use knife on knotted rope".',
    });
  });
});

describe("a world's own wording", () => {
  means(
    {
      "scale rope": ["climb rope", "scale the rope"],
      "peek rug": ["look under rug", "peer beneath the rug"],
      "push button": ["push button", "press button", "push on the button"],
      "go up": ["climb stairs"],
      "!push": ["press the rug"],
    },
    adding({
      verbs: { scale: ["climb $1"], peek: ["look under $1"], push: ["push $1"] },
      rules: [{ on: ["scale rope", "peek rug", "push button"], say: "Yes." }],
    }),
  );

  describe("beats a built-in one, though it has only part of a name", () => {
    const items: World["items"] = {
      ...study.items,
      rope: { name: "string" },
      ladder: { name: "rope ladder", location: "hall", kind: "scenery" },
    };
    const rules = [{ on: "scale ladder", say: "It sways." }];
    means(
      { "scale ladder": ["climb ladder"] },
      adding({ items, rules, verbs: { scale: ["climb $1"] } }),
    );
  });
});

describe("a closer look", () => {
  test.each([
    ["x me", defaultMessages.player],
    ["look under rug", "You find nothing under the rug."],
    ["look behind the door", "You find nothing behind the door."],
    ["look under the hall", "You find nothing under the hall."],
  ])("%j is a move, and says %j", (line, text) => {
    expect(after(study, line)).toMatchObject({ moves: 1, text });
  });

  test("at a word of the player's description shows all of it", () => {
    const world = adding({ player: { description: "Your cravat is damp." } });
    expect(after(world, "x my cravat").text).toBe("Your cravat is damp.");
  });

  test("at the player shows the world's description", () => {
    expect(after(adding({ player: { description: "Damp." } }), "who am i").text).toBe("Damp.");
  });

  test("under a thing finds what a rule on that, or else on examining it, would", () => {
    const examine = { on: "examine rug", say: "A lump." };
    expect(after(adding({ rules: [examine] }), "look under rug").text).toBe("A lump.");
    const rules = [examine, { on: "lookUnder rug", say: "A key." }];
    expect(after(adding({ rules }), "look under rug").text).toBe("A key.");
  });
});

describe("words from a description", () => {
  means(
    {
      "take rug": ["take the mangy rug", "take the singed rug"],
      "take boots": ["take boot", "take the boots from Mrs Pye"],
      "examine button": ["x button on the wall", "x the side of the button"],
      "!byThatWay": ["x stairs"],
      "!onlyScenery": ["x wall", "x walls", "x north wall"],
      "!onlyDetail": ["x fringe", "x fringes"],
      "take knife": ["take the little knife"],
      "!lookUnder": ["look under the stairs"],
      "!noTopic": ["ask Mrs Pye about the weather"],
      "!notHere": ["x workbench", "talk to townspeople"],
    },
    study,
  );
});

describe("a way that the description names", () => {
  means(
    {
      "go east": ["go to the tavern", "enter tavern", "e / w / go to the inn"],
      "go south, go east": ["e / w / n / go to the inn"],
      "go up": ["climb stairs", "take the stairs"],
      "go down": ["climb ladder", "go down the ladder"],
      "go north": ["go in", "enter", "go inside"],
      "go in": ["n / go in", 'go "in"'],
      "!noRoute": ["go to the wall", "go to the inn"],
      "!closeEnough": ["go to the rug"],
    },
    study,
  );
});

describe("a thing to get into", () => {
  const boat = { name: "boat", kind: "container", enterable: true, location: "yard" } as const;
  means(
    {
      "!notHere": ["enter boat"],
      "!sit": ["sit on rug"],
      "enter boat": ["n / go in"],
      "exit boat": ["n / get out of the boat"],
      "go north": ["n / s / go back to the boat"],
      "!noRoute": ["go to the boat", "n / s / go to the coin"],
    },
    adding({ items: { ...study.items, boat } }),
  );
});

describe("an idiom", () => {
  means(
    {
      look: ["who is here?", "look around me", "feel around"],
      inventory: ["check my pockets"],
      "go up": ["go higher"],
      "talk cook": ["good morning Mrs Pye", "introduce myself", "help Mrs Pye"],
      "go north, go south": ["go north and then into the hall", "n, then back to the hall"],
      "go north": ["go thru the door", "follow the path north", "no, go north"],
      "take rug": ["take the rug with me", "take the rug myself", "actually take the rug instead"],
      "examine rug": ["check the rug for moths", "x Mrs Pye's rug"],
      "!notYourself": ["use the knife on myself"],
      "!thank": ["well done", "well done Mrs Pye"],
      "!swim": ["go for a swim"],
      "!pray": ["say a prayer"],
      "!nothingAsked": ["yes I do"],
      "examine knife": ["hold the knife up to the light"],
      "!push": ["slide the rug aside"],
    },
    study,
  );
});

describe("a question", () => {
  means(
    {
      "examine rug": ["what's on the rug?", "is there anything on the rug", "whose rug is this"],
      "examine button": ["what does the button say?"],
      "examine cook": ["who is Mrs Pye?"],
      "!noAnswer": ["who is the king", "did you bake a pie?"],
    },
    study,
  );

  test("that stops short is asked about in plain words", () => {
    expect(after(study, "what?").text).toBe("What do you want to examine?");
  });

  describe("is put to whoever is here, in a world with topics", () => {
    means(
      {
        "ask cook pie": ["did you bake a pie?", "what is in the pie", "ask if there is any pie"],
        "ask cook coin": ["where is the coin?"],
        "ask cook self": ["who are you?"],
        "!findHere": ["where is the rug?"],
        "!time": ["what time is it?"],
        "!noAnswer": ["how do I win", "e / did you bake a pie?"],
      },
      adding({
        topics: { pie: ["pie"], self: ["you"] },
        rules: [{ on: ["ask cook pie", "ask cook coin", "ask cook self"], say: "Well." }],
      }),
    );
  });
});

test.each([
  "ask Mrs Pye to open the door please",
  "Mrs Pye, push the door open",
  "Mrs Pye, just open the door for me",
])("an order may have fillers and idioms: %j", (line) => {
  const world = adding({ rules: [{ on: "order cook open door", obey: true }] });
  expect(after(world, line).values["door.open"]).toBe(1);
});

describe("people who are they", () => {
  const person = { kind: "person", pronoun: "they", location: "hall" } as const;
  const world = worldWith({
    items: {
      twins: { ...person, name: "twins", route: ["hall", "hall", "hall", "hall", "hall", "yard"] },
      sam: { ...person, name: "Sam", location: "yard" },
      map: { name: "map", location: "twins" },
      cap: { name: "cap", location: "sam" },
      pen: { name: "pen", location: "hall" },
      ink: { name: "ink", location: "hall" },
    },
  });

  test("take a plural verb if they are several, in the default messages", () => {
    expect(newGame(world).text).toContain("The twins have a map.");
    expect(after(world, "z. z. z. z. z").text).toContain("The twins go east.");
    expect(after(world, "e").text).toContain("Sam has a cap.");
    const reworded = { ...world, messages: { contentsHeld: "{item} alas hold {list}." } };
    expect(newGame(reworded).text).toContain("The twins alas hold a map.");
  });

  means(
    {
      "talk twins": ["take pen and ink / talk to them"],
      "drop pen, drop ink": ["take pen and ink / drop them"],
    },
    world,
  );
});

test("the player's own parts are yours", () => {
  expect(after(study, "wipe my feet").text).toBe("You give your feet a rub, to no great effect.");
});

test("a pronoun on scenery alone leaves a thing to be called her", () => {
  const items: World["items"] = {
    statue: { name: "statue", kind: "scenery", pronoun: "she", location: "yard" },
    yacht: { name: "yacht", location: "hall" },
  };
  expect(after(worldWith({ items }), ["x yacht", "take her"]).locations.yacht).toBe("player");
});

test("go by itself asks where, whatever other wordings it starts", () => {
  const world = adding({ verbs: { squeeze: ["go through $1"] } });
  expect(after(world, "let's go").text).toBe(defaultMessages.askWhere);
});

test("help adds only the verbs that it has not told of", () => {
  const world = adding({ verbs: { put: ["put $1 among $2", "hang $1 on $2"], go: ["go via $1"] } });
  expect(after(world, "help").text).toMatch(/also knows: hang\.$/);
});

describe("a possessive", () => {
  const items: World["items"] = {
    clerk: { name: "clerk", kind: "person", pronoun: "he", location: "hall" },
    hat: { name: "hat", location: "clerk" },
  };
  means({ "examine hat": ["x his hat"], "!notHere": ["x her hat"] }, worldWith({ items }));
});

describe("a word too many is not passed over, but the rest is offered", () => {
  test.each([
    ["open the door to the hall", "open the door", "I did not understand all of that."],
    ["open the creaky door", "open the door", 'I do not know the word "creaky".'],
  ])("%j", (line, command, complaint) => {
    const game = after(study, line);
    expect(game).toMatchObject({ moves: 0, text: `${complaint} To "${command}", type "yes".` });
    const resumed = loadGame(study, saveGame(study, game));
    expect(after(study, "yes", resumed).values["door.open"]).toBe(1);
  });
});

describe("a tool", () => {
  means(
    {
      "fray rope": ["fray rope with knife"],
      "use knife button": ["take the button with the knife"],
      "!noTool": ["fray rope with rug", "take rope with boots"],
    },
    adding({
      verbs: { fray: ["fray $1"] },
      rules: [
        { on: "fray rope", if: { has: "knife" }, say: "It frays." },
        { on: "use knife button", say: "It pops out." },
      ],
    }),
  );
});

describe("a remark to someone", () => {
  means(
    {
      "talk cook": ["hello", "Mrs Pye, hello", "hi Mrs Pye", "say hello"],
      "ask cook knife": ["Mrs Pye, give me the knife", "pye, tell me about the knife"],
      "!say": ["e / hello"],
    },
    study,
  );
});

describe("where people have topics", () => {
  const talking = adding({
    topics: { tide: ["tide"], self: ["you"] },
    rules: [
      { on: ["ask cook tide", "ask cook self", "ask cook button", "ask cook coin"], say: "Ah." },
      { on: ["order cook push button", "order cook go up", "order cook *"], say: "Hm." },
      { on: "push button", say: "Click." },
    ],
  });
  const replyTo = (line: string): string => after(talking, line).text;

  test.each([
    "pye push the button",
    "Mrs Pye could you push the button",
    "can you push the button?",
    "get Mrs Pye to push the button",
    "have her push the button",
    "pye, give the button a push",
    "pye, start pushing the button",
    "ask pye to push the button while I watch",
  ])("%j is an order", (line) => {
    expect(after(talking, line).events).toEqual(after(talking, "pye, push button").events);
  });

  means(
    {
      "ask cook tide": ["do you know the tide?", "when can I catch the tide", "explain the tide"],
      "ask cook self": ["who are you?"],
      "ask cook button": ["ask her whose button that is", "what do you know of the button"],
      "ask cook coin": ["pye, fetch the coin", "may I borrow a coin", "tell me about the coin"],
      "give knife cook": ["x rug / give knife / give it to her", "here is a knife"],
      "examine rug": ["is there a moth in the rug?", "take a closer look at the rug"],
      "talk cook": ["go talk to her", "can you help me?"],
      "!notHere": ["ask the coin about the tide"],
    },
    talking,
  );

  test("one word of a thing's name does not make it the topic of a long question", () => {
    expect(replyTo("ask her why the button is red")).toBe("Ah.");
    expect(replyTo("ask her why her face is red")).not.toBe("Ah.");
  });
});

test("a world is conversational if it declares topics, even none", () => {
  const roomAfterRun = (parts: Partial<World>) => after(worldWith(parts), "run").room;
  expect([{}, { topics: {} }, { topics: { tide: ["tide"] } }].map(roomAfterRun)).toEqual([
    "hall",
    "yard",
    "yard",
  ]);
});

describe("going on is by the one way that does not lead back", () => {
  const corridor = worldWith({
    rooms: {
      hall: { name: "Hall", description: "Bare.", exits: { east: "passage" } },
      passage: { name: "Passage", description: "Long.", exits: { west: "hall", north: "den" } },
      den: { name: "Den", description: "Snug.", exits: { south: "passage" } },
    },
  });
  means(
    {
      "go north": ["e / go on", "e / keep walking", "e / carry on", "e / hurry forward"],
      "go west": ["e / n / s / continue"],
      "go south": ["e / n / go on / south"],
    },
    corridor,
  );
});

describe("a request for the front end is named, whatever else is going on", () => {
  means(
    {
      "!noHints": ["hint please", "I need a hint", "I'm stuck!", "take / hint"],
      "!noSave": ["save", "save game"],
      "!noLoad": ["restore"],
      "!noMap": ["look at the map"],
      "!noRestart": ["restart", "quit / start again"],
      "!verbose": ["verbose", "brief"],
      "!noAnswer": ["why is it raining"],
    },
    study,
  );

  test("about shows the title and the intro", () => {
    expect(after(adding({ intro: "By me." }), "about")).toMatchObject({
      moves: 0,
      text: "Test\n\nBy me.",
    });
  });
});

describe("a suggestion", () => {
  const silver = { ...ferry.items, spoon: { name: "silver spoon", location: "quay" } };
  const reply = (line: string): string => after({ ...ferry, items: silver }, line).text;

  test.each([
    ["tske lamp", "take"],
    ["takke lamp", "take"],
    ["lok", "look"],
    ["opn door", "open"],
    ["x silvre", "silver"],
    ["x lantren", "lantern"],
    ["x donky", "donkey"],
    ["invnetroy", "inventory"],
    ["smlel lamp", "smell"],
  ])("is made for %j, which is a likely slip for %j", (line, meant) => {
    expect(reply(line)).toContain(`Did you mean "${meant}"?`);
  });

  test.each(["x river", "bet lamp", "fake lamp", "x camp", "x cat", "x monkey", "x beach"])(
    "is not made for %j",
    (line) => expect(reply(line)).not.toContain("Did you mean"),
  );
});

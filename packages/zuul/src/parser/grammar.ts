// The English that the parser knows. In a wording, `a/b` is either word, and `$1` and `$2` are nouns.

/** Each built-in action's wordings. The first is the one that the engine itself writes. */
export const ACTION_WORDINGS: Readonly<Record<string, readonly string[]>> = {
  go: ["go/walk/run/head/move/travel/proceed/climb/enter/return $1", "get in/into $1"],
  look: [
    "look/l",
    "look/l around/round/about/here",
    "look/l around/at room",
    "examine/x/describe/search room",
    "take/have look",
    "take/have look around/round",
    "where am i",
  ],
  examine: [
    "examine/x/inspect/read/check/study/view/describe/search/look/l $1",
    "look/l at/on/under/behind/through $1",
    "take/have look at $1",
    "check out $1",
    "what is/are $1",
    "who is $1",
  ],
  inventory: [
    "inventory/inv/i/items",
    "check/show/view/list/take/open inventory/inv/items",
    "check/show/view/list my inventory/items/pockets",
    "examine/x/look me/myself/self",
    "look at me/myself",
    "what am i carrying/holding/wearing",
    "what do i have",
  ],
  take: [
    "take/get/grab/collect/fetch/carry/hold/pick $1",
    "pick/take up $1",
    "pick $1 up",
    "take/get out $1",
    "take/get $1 out",
  ],
  drop: [
    "drop/discard/leave $1",
    "drop/leave/put $1 here",
    "drop/leave/put/place/set/lay/throw $1 on/onto/to floor/ground",
    "put/set/lay down $1",
    "put/set/lay $1 down",
    "throw away $1",
    "throw $1 away",
    "let go of $1",
  ],
  put: [
    "put/place/set/lay/drop/leave/throw $1 in/on/into/onto/inside/upon $2",
    "put/place/set/lay $1 down/back on/in $2",
    "put/place/set/lay $1 on top of $2",
    "put/place $1 inside of $2",
    "insert $1 in/into $2",
  ],
  open: ["open $1", "open $1 with/using $2", "open up $1", "open $1 up"],
  close: ["close/shut $1"],
  lock: ["lock $1", "lock $1 with/using $2"],
  unlock: ["unlock $1", "unlock $1 with/using $2"],
  turnOn: [
    "turn/switch on $1",
    "turn/switch $1 on",
    "light/activate $1",
    "light $1 with/using $2",
    "turn/switch on $1 with/using $2",
  ],
  turnOff: [
    "turn/switch off $1",
    "turn/switch $1 off",
    "extinguish/deactivate $1",
    "put/blow out $1",
    "put/blow $1 out",
  ],
  wear: ["wear/don $1", "put/try on $1", "put/try $1 on"],
  remove: ["remove/doff $1", "take off $1", "take $1 off"],
  use: ["use $1", "use $1 on/with/in $2", "use $1 to open/unlock $2", "try $1 on/in $2"],
  give: ["give/offer/hand $1 to $2", "give/offer/hand $2 $1", "give $1 $2"],
  talk: ["talk/speak/chat to/with $1", "talk/greet $1", "say hello/hi to $1"],
  ask: ["ask/question $1 about/for $2", "talk/speak to/with $1 about $2", "tell $1 about $2"],
  wait: ["wait/z", "do nothing"],
};

/** Commands about the game rather than in it. None costs a move. */
export type Request = "help" | "quit" | "undo" | "again" | "score" | "exits" | "cancel";

/** Commands that become an action once the parser has looked at where things are. */
export type Shorthand =
  "takeFrom" | "lookIn" | "askAbout" | "back" | "leave" | "enter" | "climb" | "ascend" | "descend";

export const OTHER_WORDINGS: Readonly<Record<Request | Shorthand, readonly string[]>> = {
  help: [
    "help/commands/verbs/instructions",
    "help me",
    "what do/can/should i do",
    "what now",
    "how do i play",
  ],
  quit: ["quit/q", "quit/exit/end game"],
  undo: ["undo"],
  again: ["again/g/repeat", "try again", "do it/that again"],
  score: ["score/moves"],
  exits: ["exits/directions", "list/show exits", "where can i go"],
  cancel: ["cancel/no/neither/none/nothing/nevermind", "never mind", "forget it"],
  takeFrom: [
    "take/get/grab/remove/pick $1 from/off/in/on $2",
    "take/get/grab/remove $1 out/off of $2",
    "take/get/grab/remove $1 from inside $2",
    "pick up $1 from/off/in/on $2",
    "pick $1 up from/off $2",
  ],
  lookIn: ["look/l in/inside/into $1", "look/l inside of $1"],
  askAbout: ["ask/talk about $1"],
  back: ["back/return"],
  leave: ["leave/exit", "leave/exit room", "get out", "leave/exit $1", "get out of $1"],
  enter: ["enter", "get in"],
  climb: ["climb", "take/use stairs/staircase/steps"],
  ascend: ["ascend", "ascend stairs/staircase/steps/ladder"],
  descend: ["descend", "descend stairs/staircase/steps/ladder"],
};

/** Verbs that players bring from other games. In a world without one, it is not taken for a typo. */
export const ABSENT_VERBS: ReadonlySet<string> = new Set(
  [
    "attack break burn buy clean cut dance dig drink eat empty feed feel fight fill find fix follow",
    "hear hide hit jump kick kill kiss knock lick lie lift listen pour pray press pull push ring rub",
    "scream sell shake shout show sing sit sleep smash smell sniff stand steal swim taste think tie",
    "touch untie wake wash wave write yell",
  ].flatMap((line) => line.split(" ")),
);

/** The only words that are passed over, and only when the command makes no sense with them. */
export const FILLERS: ReadonlySet<string> = new Set(
  "please kindly thanks now just next first also carefully quickly quietly slowly gently closely".split(
    " ",
  ),
);

/** Likewise, at the start of a command. The longer of two that begin alike comes first. */
export const OPENERS: readonly (readonly string[])[] = [
  "i want to",
  "i would like to",
  "id like to",
  "i need to",
  "i will",
  "ill",
  "i",
  "can i",
  "can you",
  "could you",
  "would you",
  "will you",
  "let me",
  "lets",
  "try to",
  "ok",
  "okay",
].map((opener) => opener.split(" "));

/** Likewise, at its end. */
export const CLOSERS: ReadonlySet<string> = new Set(["again", "too"]);

export const ARTICLES: ReadonlySet<string> = new Set(["the", "a", "an"]);

/** Words beside a name that do not narrow it down: "that key", "the red one". */
export const DETERMINERS: ReadonlySet<string> = new Set(
  "my your his her their some any this that these those one ones".split(" "),
);

export const PRONOUNS: ReadonlyMap<string, "it" | "them" | "person"> = new Map([
  ["it", "it"],
  ["this", "it"],
  ["that", "it"],
  ["them", "them"],
  ["these", "them"],
  ["those", "them"],
  ["him", "person"],
  ["her", "person"],
]);

export const ALL: ReadonlySet<string> = new Set(["all", "everything", "both", "every", "each"]);

export const EXCEPT: readonly (readonly string[])[] = [
  "except for",
  "except",
  "but not",
  "but",
  "apart from",
  "other than",
].map((words) => words.split(" "));

/** What may come between `go` and where to. */
export const TOWARDS: ReadonlySet<string> = new Set(
  "back to toward towards through into over the a an".split(" "),
);

/** Directions that are said of any way: "go out to the yard", "go down to the beach". */
export const LOOSE_DIRECTIONS: ReadonlySet<string> = new Set(["in", "out", "up", "down"]);

/** Ways up and down that need not be items: "go up the stairs". */
export const STAIRS: ReadonlySet<string> = new Set(["stairs", "staircase", "steps", "ladder"]);

export const ORDINALS: readonly string[] =
  "first second third fourth fifth sixth seventh eighth ninth".split(" ");

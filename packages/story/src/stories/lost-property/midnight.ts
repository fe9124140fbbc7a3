import { type NightScene, prose } from "./night.js";

/** The train comes in. It stays only for a red signal, or by luck. */
export const midnight: NightScene = ({ vars }) => {
  const isHeld = vars.nerve === "returned";
  return {
    text: prose(
      "The goods train is exactly on time. The Inspector steps down, a long grey woman with a watch open in her hand, and the porters start towards your office with sacks.",
      isHeld
        ? "“We leave in one minute,” she says. “We don’t, ma’am,” calls the driver. “There’s a red.”"
        : "“We leave in one minute,” she says. The signal is green. “The keys, please.”",
    ),
    choices: [
      { label: "Invite her into the buffet while she waits", to: "hearing", when: isHeld },
      {
        label: "Drop the Colonel’s marbles",
        when: !isHeld && vars.marbles === "carried",
        chance: [
          {
            weight: 1,
            to: "hearing",
            text: "The porters go down like skittles. It will take a quarter of an hour to sort out whose legs are whose, and the Inspector is persuaded to wait indoors.",
          },
          {
            weight: 1,
            to: "pulped",
            text: "Forty marbles cross the platform in close order, miss everybody, and drop one by one on to the line. The Inspector counts them, and holds out her hand.",
          },
        ],
      },
      { label: "Open the hatbox yourself", to: "dismissed", when: vars.temper === "carried" },
      { label: "Unfold your way, and follow it", to: "departed", when: vars.foundWay },
      { label: "Hand over the keys", to: "pulped" },
    ],
  };
};

/** The Inspector has to listen. What she hears depends on what was given back. */
export const hearing: NightScene = ({ vars }) => {
  const isWon = vars.temper === "returned";
  return {
    text: isWon
      ? prose(
          "“SIT,” says Mrs Pell.",
          "It lasts twenty-five minutes, and is still spoken of along the line. She takes in by-law 14, the luncheon, and the Inspector’s shoes. At the end of it the closure order has gone brown at the edges.",
          `“The station may stay open,” says the Inspector faintly, “provided that it has a clerk.” She uncaps her pen. “${vars.name}, is it? Will you be staying on?”`,
        )
      : prose(
          "The Inspector sits. “This would count as a hearing,” she remarks, “if anyone had an objection.”",
          "Everyone looks at Mrs Pell. Something crosses her face, like a person going through her pockets. “It’s no trouble,” she says. “Milk?”",
        ),
    choices: [
      { label: "Sign on for another year", to: "reprieved", when: isWon },
      {
        label: "Give her Mr Lindqvist’s name instead, and unfold your way",
        to: "departed",
        when: isWon && vars.foundWay,
        text: "“He’s here every night as it is,” you say, “and he knows what it is to be looking for something.” She writes it down. Marrow Junction will be open tomorrow. You won’t be there.",
      },
      {
        label: "Ask Mr Lindqvist to play something",
        to: "lastWaltz",
        when: !isWon && vars.tune === "returned",
      },
      { label: "Open the hatbox yourself", to: "dismissed", when: vars.temper === "carried" },
      { label: "Unfold your way, and follow it", to: "departed", when: !isWon && vars.foundWay },
      { label: "Hand over the keys", to: "pulped", when: !isWon },
    ],
  };
};

/** An ending: the station closes, softened by whatever was returned. */
export const pulped: NightScene = ({ vars }) => ({
  text: prose(
    "It all goes into the sacks: the umbrellas, the causes, the years of sleep. You are given a receipt.",
    vars.temper === "returned" &&
      "Mrs Pell arrives just too late, and pursues the train as far as the water tower.",
    vars.tune === "returned" &&
      "But one thing was not there to be taken. As you put out the lamps, somebody is walking home along the lane, humming, and it goes up at the end.",
    "Head Office makes the pulp into timetables. That is why, now and then, someone looking up the trains to Crewe will burst into tears and not know why.",
  ),
  ending: "All Change",
});

/** An ending: the clerk borrows Mrs Pell's temper. */
export const dismissed: NightScene = ({ vars }) => ({
  text: prose(
    "It is several sizes too big for you, and it is wonderful.",
    "You do not remember all that you said. You know that you began with the pulping, and that you were standing on a trolley by the time you reached the price of the sandwiches. Not being the owner, you quite forgot to mention the by-laws.",
    `The station closes anyway. But the letter that dismisses you runs to nine pages, and in railway canteens, when somebody has at last been pushed too far, they still call it “doing a ${vars.name}”.`,
  ),
  ending: "Gross Misconduct",
});

/** An ending: the station is lost, but is seen out properly. */
export const lastWaltz: NightScene = ({ vars }) => ({
  text: prose(
    "He props the waiting-room door open, and the waltz comes along the platform under the lamps.",
    vars.nerve === "returned"
      ? "Osgood descends from his box, walks the whole length of the station in a straight line, and asks Mrs Pell. She says that it’s no trouble; and then, looking surprised, that she would love to."
      : "The porters, those who can stand, take off their caps. Mrs Pell sways a little, with a cup in each hand.",
    "The Inspector shuts her watch. Marrow Junction closes at midnight, as ordered; it is only that, by her report, midnight did not come until ten past four.",
  ),
  ending: "The Last Waltz",
});

/** An ending: the clerk leaves, by the way that was in the locker. */
export const departed: NightScene = ({ vars }) => ({
  text: prose(
    "You shake it out, and it unrolls off the end of the platform, over the fence and away across the fields, pale in the moonlight and only a little creased.",
    vars.tune === "returned" && "A waltz sees you as far as the first stile.",
    "It is longer than it would have been eleven years ago, and has more hills in it. Towards morning you smell tar. Somebody in a shed is planing a plank, and looks up, and says that they had been expecting you rather earlier.",
    "“I was held up,” you say, “at the junction.”",
  ),
  ending: "Your Own Way",
});

/** An ending: the station stays open, with its clerk. */
export const reprieved: NightScene = ({ vars }) => ({
  text: prose(
    "You sign. The sacks are carried back in. Mrs Pell tells Osgood exactly what she thinks of a man who takes so long to come down one flight of steps, and they are married in June.",
    vars.tune === "returned"
      ? "Mr Lindqvist plays at the wedding. He only knows the one piece, and nobody wants another."
      : "In the waiting room four notes go up, and stop. There is time, now, to see about that.",
    vars.foundWay
      ? "You keep your way in your breast pocket. It is a different thing to stay, when you know how to leave."
      : "Some nights, dusting locker 9, you have the feeling that you were on your way somewhere.",
    "The Inspector is the last to go. She lingers at your counter, not quite meeting your eye. “I don’t suppose,” she says, “that anyone has handed in a sense of humour? It would be quite a small one.”",
    "You reach for the ledger.",
  ),
  ending: "Business as Usual",
});

import { type NightScene, afterErrand, prose } from "./night.js";

/** Mrs Pell knows how to save the station, but cannot say so without her temper. */
export const buffet: NightScene = ({ vars }) => ({
  text: prose(
    "Mrs Pell is wrapping the teacups in newspaper. She once made a bishop apologise to a sandwich. Then she went to a luncheon at Head Office, and she has been perfectly pleasant ever since.",
    "“They can’t close us without a hearing, you know. It’s in the by-laws. Somebody would only have to get that Inspector to stop five minutes, and then make a really dreadful fuss.” She smiles. “Still, mustn’t grumble.”",
  ),
  choices: [
    {
      label: "Hand her the hatbox",
      to: "counter",
      when: vars.temper === "carried",
      set: { temper: "returned", minutesLeft: afterErrand(vars) },
      text: prose(
        "She signs, and lifts the lid. The urn comes to the boil by itself.",
        "“NINETEEN YEARS,” says Mrs Pell, “I have been telling people it’s NO TROUBLE.” She takes down the by-laws, and begins rolling them into a tube.",
      ),
    },
    {
      label: "Offer her the jam jar",
      to: "counter",
      when: vars.nerve === "carried",
      text: "“Oh, that’s not mine, dear. Nobody ever said I was short of that.” She glances up at the signal box, and wraps the same cup twice.",
    },
    { label: "Leave her to the cups", to: "counter" },
  ],
});

/** Osgood could hold the train at the platform, if he had his nerve. */
export const signalBox: NightScene = ({ vars }) => ({
  text: prose(
    "Osgood keeps the levers beautifully polished, and has not pulled one since the great fog, when he stopped the express a yard short of a cow. Everyone said it was marvellous. All his signals have stood at green from that day on.",
    "“The Inspector’s train only stops one minute,” he says. “Unless it had a red, of course. It couldn’t go against a red.” He looks at the lever, then down at the lit window of the buffet. “There’s a number of things I’ve been meaning to do.”",
  ),
  choices: [
    {
      label: "Hand him the jam jar",
      to: "counter",
      when: vars.nerve === "carried",
      set: { nerve: "returned", minutesLeft: afterErrand(vars) },
      text: "It takes him three tries to sign and one to swallow it. Then he spits on his hands. Far down the platform, with a shriek of rust, a small green light turns red.",
    },
    {
      label: "Offer him the hatbox",
      to: "counter",
      when: vars.temper === "carried",
      text: "The hatbox growls. “I’d know that voice anywhere,” says Osgood fondly, from under the table. “That belongs in the buffet.”",
    },
    { label: "Climb back down", to: "counter" },
  ],
});

/** Mr Lindqvist can do nothing for the station. He teaches the opening of his tune. */
export const waitingRoom: NightScene = ({ vars }) => ({
  text: prose(
    "Mr Lindqvist is at the waiting-room piano, as he is every night. He made up a waltz for his wife on the 8.15, the day they met, and never wrote it down because she always remembered it. He lost it coming home from the hospital.",
    "He plays four notes, and stops with his hand in the air. He plays them again.",
    "“Don’t trouble about me,” he says. “It won’t save the station. It was only a little thing, it went up at the end.”",
  ),
  choices: [
    {
      label: "Take off your cap",
      to: "counter",
      when: vars.tune === "carried",
      set: { tune: "returned", minutesLeft: afterErrand(vars) },
      text: prose(
        "Four notes; and then the fifth, as if it had only been out of the room. He plays it right through. It goes up at the end.",
        "“There you are,” he says, not to you. You sign the form for him, and shut the door quietly.",
      ),
    },
    {
      label: "Listen until you have the four notes by heart",
      to: "counter",
      when: vars.tune === "shelved" && !vars.heardOpening,
      set: { heardOpening: true },
      text: "It does not take long. They follow you back down the platform, looking for the fifth.",
    },
    { label: "Tiptoe out", to: "counter" },
  ],
});

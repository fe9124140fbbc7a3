import type { Story } from "../../story.js";
import { defineStory } from "../../typed/define.js";
import {
  departed,
  dismissed,
  hearing,
  lastWaltz,
  midnight,
  pulped,
  reprieved,
} from "./midnight.js";
import type { LostPropertyScene, LostPropertyVars } from "./night.js";
import { counter, locker, rafters, signIn, stacks } from "./office.js";
import { buffet, signalBox, waitingRoom } from "./station.js";

const vars: LostPropertyVars = {
  name: "",
  minutesLeft: 60,
  readLedger: false,
  heardOpening: false,
  marbles: "shelved",
  temper: "shelved",
  nerve: "shelved",
  tune: "shelved",
  foundWay: false,
};

/**
 * *Lost Property*: the night clerk of a closing railway station has an hour to give back a temper,
 * a nerve and a tune. It has fifteen scenes, five of them endings.
 */
export const lostProperty: Story<LostPropertyVars, LostPropertyScene> = defineStory({
  title: "Lost Property",
  start: "signIn",
  vars,
  scenes: {
    signIn,
    counter,
    stacks,
    rafters,
    locker,
    buffet,
    signalBox,
    waitingRoom,
    midnight,
    hearing,
    pulped,
    dismissed,
    lastWaltz,
    departed,
    reprieved,
  },
});

/** One way through The Last Minute, as a player might type it. */
export const lastMinuteWalkthrough = [
  "south, take kettle, north, west, take bun, east, east, take sixpence, down",
  "give bun to goose, take key, go to square",
  "use iron key",
  "north, west, take magnet, east, down, use magnet, up, up",
  "use steel key",
  "down, drop iron key, up, take crank, up, pour kettle on hatch, use crank, up, east",
  "give sixpence to jackdaw, go to clock room, fit cog, down, push pendulum",
];

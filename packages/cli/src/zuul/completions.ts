import { type Game, type ItemView, type World, commands, view } from "@games/zuul";

const ALWAYS = ["help", "hint", "map", "save", "restart", "undo", "score", "quit"];

/** The lines that Tab completes to. An item is also offered by the last word of its name: "take lamp". */
export function completionsFor(world: World, game: Game): string[] {
  const { items, inventory, exits } = view(world, game);
  const within = (item: ItemView): ItemView[] => [item, ...item.contents.flatMap(within)];
  const names = [...items, ...inventory, ...exits.flatMap(({ door }) => door ?? [])]
    .flatMap(within)
    .map(({ name }) => name);
  const full = commands(world, game);
  const short = full.map((line) =>
    names.reduce((text, name) => text.replace(name, () => shortName(name, names)), line),
  );
  const answers = game.events.flatMap((event) => (event.type === "question" ? event.options : []));
  const journeys = game.visited
    .filter((room) => room !== game.room)
    .map((room) => `go to ${world.rooms[room]!.name}`);
  const lines = [
    ...answers.map((item) => world.items![item]!.name),
    ...full,
    ...short,
    ...exits.map(({ direction }) => `go ${direction}`),
    ...journeys,
    ...ALWAYS,
  ];
  return [...new Set(lines.map((line) => line.toLowerCase()))];
}

/** A name's last word, if no other name in view has it. */
function shortName(name: string, names: readonly string[]): string {
  const word = name.split(" ").at(-1)!;
  return names.some((other) => other !== name && other.split(" ").includes(word)) ? name : word;
}

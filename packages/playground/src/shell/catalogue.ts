/** The playground's pages, by the name of their HTML file. */
export const catalogue = {
  yahtzee: {
    title: "Yahtzee",
    tab: "Yahtzee",
    engine: "yahtzee",
    summary: "A coach who knows the value of every position ranks your moves as you play.",
  },
  rps: {
    title: "Rock-paper-scissors",
    tab: "RPS",
    engine: "rps",
    summary: "The champion learns your habits, and tells you what they are.",
  },
  adventure: {
    title: "Adventure",
    tab: "Adventure",
    engine: "zuul",
    summary: "Explore as the map grows. Then edit the world, and a solver checks it as you type.",
  },
  story: {
    title: "Story",
    tab: "Story",
    engine: "story",
    summary: "Read a branching story beside its graph, or bring your own ink to play and check.",
  },
  dice: {
    title: "Dice",
    tab: "Dice",
    engine: "rng",
    summary: "Roll any dice notation, and see its exact odds.",
  },
} as const;

export type PageName = keyof typeof catalogue;

export const pageNames = Object.keys(catalogue) as PageName[];

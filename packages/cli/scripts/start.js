// npm runs `start` in the root, but a player's relative paths begin where the command was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/games.js");

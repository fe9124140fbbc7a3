import fc from "fast-check";

// Every run tries the same cases. Set GAMES_SEED to try others.
fc.configureGlobal({ seed: Number(process.env.GAMES_SEED ?? 1) });

// A scene that rolls its own dice would make any verdict a matter of luck. No test proves a function
// pure, but running each scene many times at first catches most that are not.
import { type Script, type ShownScene, followChoice, followText } from "../../typed/script.js";

/** For each scene. Every state that comes to it spends half of what is left. */
const REPEATS = 64;

function attempt(run: () => unknown): unknown {
  try {
    return run();
  } catch (error) {
    return String(error);
  }
}

export class PurityTest {
  private readonly repeatsLeft = new Map<string, number>();

  constructor(private readonly script: Script) {}

  /** Whether `show` gives the same result each time, as far as this scene is still being tested. */
  passes(scene: string, show: () => ShownScene): boolean {
    const left = this.repeatsLeft.get(scene) ?? REPEATS;
    if (left === 0) return true;
    const repeats = Math.ceil(left / 2);
    this.repeatsLeft.set(scene, left - repeats);
    const run = (): string => JSON.stringify(attempt(() => this.consequences(show())));
    const first = run();
    return Array.from({ length: repeats }).every(() => run() === first);
  }

  /** All that a scene shows, and where each of its answers leads. */
  private consequences({ text, ending, choices, input }: ShownScene): unknown {
    const { script } = this;
    const offered = choices.filter(({ isOffered }) => isOffered);
    return [
      text,
      ending,
      offered.map((choice) => [choice.label, attempt(() => followChoice(script, choice))]),
      input?.examples.map((example) => attempt(() => followText(script, input, example))),
    ];
  }
}

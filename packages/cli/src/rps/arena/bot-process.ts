import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";

const LONGEST_OUTPUT = 4096;
const LONGEST_COMPLAINT = 200;
/** How long a bot may tidy up after its input ends, and how long its last words may take. */
const GRACE_MS = 250;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const HAS_GROUPS = process.platform !== "win32";

/** Every bot that is running. Each leads a process group, which a Ctrl-C here does not reach. */
const running = new Set<BotProcess>();

function killAll(): void {
  for (const bot of running) bot.kill();
}

/** Killing the last bot takes this listener off, so the signal then has its usual effect. */
function leave(signal: NodeJS.Signals): void {
  killAll();
  process.kill(process.pid, signal);
}

function watchForExit(switching: "on" | "off"): void {
  process[switching]("exit", killAll);
  for (const signal of SIGNALS) process[switching](signal, leave);
}

/** An outside program, and the lines that go to and from it. */
export class BotProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private output = "";
  private complaints = "";
  /** How the program ended, once it has. */
  private ending: string | undefined;
  private onNews: (() => void) | undefined;

  /** Without `args`, the command is a line for the shell. */
  constructor(command: string, args?: readonly string[]) {
    this.child = spawn(command, args ?? [], { shell: !args, detached: HAS_GROUPS });
    if (running.add(this).size === 1) watchForExit("on");

    const { stdin, stdout, stderr } = this.child;
    // A program that has stopped reading is found out when its move is due.
    stdin.on("error", () => undefined);
    stdout.setEncoding("utf8").on("data", (text: string) => {
      this.output += text;
      if (this.isFull()) stdout.pause();
      this.onNews?.();
    });
    stderr.setEncoding("utf8").on("data", (text: string) => {
      this.complaints = (this.complaints + text).slice(-LONGEST_OUTPUT);
    });
    this.child.on("error", (error) => this.end(`it could not be started (${error.message})`));
    this.child.on("close", (status, signal) =>
      this.end(signal ? `it was ended by ${signal}` : `it exited with status ${status}`),
    );
  }

  send(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  /** The next line that is not blank. Throws, with the reason, when none comes in time. */
  async receive(timeout: number): Promise<string> {
    const line = (): string | undefined => /^\s*(\S[^\r\n]*)[\r\n]/.exec(this.output)?.[0];
    if (!this.isFull()) this.child.stdout.resume();
    await this.until(() => Boolean(line() ?? this.ending) || this.isFull(), timeout);

    const answer = line();
    if (answer !== undefined) {
      this.output = this.output.slice(answer.length);
      return answer.trim();
    }
    this.kill();
    if (this.isFull()) throw new Error(`it wrote a line of over ${LONGEST_OUTPUT} characters`);
    const complaint = lastComplaint(this.complaints);
    const reason = this.ending ?? `it gave no move within ${timeout} ms`;
    throw new Error(this.ending && complaint ? `${reason}: ${complaint}` : reason);
  }

  /** Ends its input, gives it a moment to finish, and then ends it and whatever it started. */
  async close(): Promise<void> {
    this.child.stdin.end();
    await this.until(() => this.ending !== undefined, GRACE_MS);
    this.kill();
  }

  kill(): void {
    if (!running.delete(this)) return;
    if (running.size === 0) watchForExit("off");
    const { pid, stdin, stdout, stderr } = this.child;
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    try {
      if (HAS_GROUPS && pid !== undefined) process.kill(-pid, "SIGKILL");
      else this.child.kill();
    } catch {
      // It has already gone.
    }
  }

  private isFull(): boolean {
    return this.output.length > LONGEST_OUTPUT;
  }

  private end(how: string): void {
    this.ending ??= how;
    this.onNews?.();
  }

  private until(isDone: () => boolean, timeout: number): Promise<void> {
    return new Promise((resolve) => {
      // On a busy machine the timer can come due beside an answer that is not yet read.
      const timer = setTimeout(() => setImmediate(resolve), timeout);
      this.onNews = () => {
        if (!isDone()) return;
        clearTimeout(timer);
        resolve();
      };
      this.onNews();
    });
  }
}

/** The line of stderr that best says why a program ended: the last to name an error, or the last. */
function lastComplaint(text: string): string | undefined {
  const lines = text.trim().split(/\r?\n/);
  const line = lines.findLast((each) => /^\S*(Error|Exception)\b/.test(each)) ?? lines.at(-1);
  return line?.trim().slice(0, LONGEST_COMPLAINT);
}

import type { Context } from "../core/Context";

export interface LogEntry {
	readonly level: "print" | "warning" | "error";
	/** The server or player it came from. */
	readonly source: string;
	readonly time: number;
	readonly message: string;
}

const MAX_SHOWN = 5;
const { MessageOutput, MessageWarning, MessageError } = Enum.MessageType;
const MESSAGE_TYPES = { print: MessageOutput, warning: MessageWarning, error: MessageError };

function formatEntry(entry: LogEntry): string {
	return "[%.2fs %s %s] %s".format(entry.time, entry.source, entry.level, entry.message);
}

function mentions(entry: LogEntry, text: string): boolean {
	return entry.message.find(text, 1, true)[0] !== undefined;
}

/** All that a world's scripts print, warn and throw. */
export class Log {
	public readonly entries = new Array<LogEntry>();
	private readonly allowed = new Array<string>();
	private readonly expected = new Array<string>();

	public constructor(private readonly echo: boolean) {}

	public add(level: LogEntry["level"], context: Context, message: string): void {
		const entry = { level, source: context.name, time: context.world.now, message };
		this.entries.push(entry);
		if (this.echo) print(formatEntry(entry));
		context.game.findChildOfClass("LogService")?.fire("MessageOut", message, MESSAGE_TYPES[level]);
	}

	/** Errors and warnings that contain `text` are no problem. */
	public allow(text: string): void {
		this.allowed.push(text);
	}

	/** Like `allow`, but it is a problem if none appears. */
	public expect(text: string): void {
		this.allow(text);
		this.expected.push(text);
	}

	public containing(text: string): Array<LogEntry> {
		return this.entries.filter((entry) => mentions(entry, text));
	}

	/** The errors and warnings that nobody allowed. */
	public problems(): Array<LogEntry> {
		return this.entries.filter(
			(entry) => entry.level !== "print" && !this.allowed.some((text) => mentions(entry, text)),
		);
	}

	/** The first few problems, for a failure's message. Empty when there are none. */
	public describeProblems(): string {
		const problems = this.problems();
		const lines = problems.filter((_, index) => index < MAX_SHOWN).map(formatEntry);
		if (problems.size() > MAX_SHOWN) lines.push(`and ${problems.size() - MAX_SHOWN} more`);
		return lines.join("\n");
	}

	public assertClean(): void {
		if (!this.problems().isEmpty()) error(this.describeProblems(), 0);
		const missing = this.expected.find((text) => this.containing(text).isEmpty());
		if (missing !== undefined) error(`expected an error or a warning with "${missing}", and none came`, 0);
	}
}

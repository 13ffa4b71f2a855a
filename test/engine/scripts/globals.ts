import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { stateOf } from "../core/state";
import { type Args, countArgs } from "../core/varargs";
import { dateTimeLibrary } from "../datatypes/DateTime";
import { randomLibrary } from "../datatypes/Random";
import { host } from "../host";
import { nodeOf } from "../instances/nodeOf";
import { classInfo, isClass } from "../instances/reflection";
import { taskLibrary } from "./task";
import { utf8Library } from "./utf8";

/** `os.clock` counts from a moment that means nothing, so it must not happen to agree with `time`. */
const CLOCK_BASE = 5000;

function debugLibrary({ world }: Context): object {
	return table.freeze({
		...(debug as object),
		profilebegin: (label: string) => world.profiler?.timesHandlers && world.profiler.enterLabel(label),
		profileend: () => world.profiler?.timesHandlers && world.profiler.exit(),
	});
}

function joined(args: Args): string {
	const words = new Array<string>();
	for (const index of $range(0, countArgs(args) - 1)) words.push(tostring(args[index]));
	return words.join(" ");
}

function instanceLibrary(context: Context): object {
	return table.freeze({
		new: (className: string, parent?: Instance) => {
			if (!isClass(className) || classInfo(className).tags.has("NotCreatable")) {
				raise(`Unable to create an Instance of type "${className}"`);
			}
			return context.create(className, undefined, parent && nodeOf(parent)).instance;
		},
	});
}

function osLibrary(context: Context): object {
	const now = () => math.floor(context.unixTime());
	return table.freeze({
		clock: () => CLOCK_BASE + context.world.now,
		time: (date?: DateTable) => (date ? os.time(date) : now()),
		// Every machine of a world is in UTC.
		date: (format = "%c", time = now()) => os.date(format.sub(1, 1) === "!" ? format : `!${format}`, time),
		difftime: os.difftime,
	});
}

/** What a context's scripts get in place of, or on top of, Luau's own globals. */
export const globalsOf = stateOf((context: Context): Record<string, unknown> => {
	const { world } = context;
	return {
		...(host.datatypes as unknown as object),
		game: context.game.instance,
		workspace: context.service("Workspace").instance,
		_G: {},
		shared: {},
		Instance: instanceLibrary(context),
		Random: randomLibrary(context.random.fork()),
		DateTime: dateTimeLibrary(() => context.unixTime()),
		task: taskLibrary(context),
		os: osLibrary(context),
		debug: debugLibrary(context),
		utf8: utf8Library,
		tick: () => context.unixTime(),
		time: () => world.now - context.startedAt,
		print: (...args: Array<unknown>) => world.log.add("print", context, joined(args)),
		warn: (...args: Array<unknown>) => context.warn(joined(args)),
	};
});

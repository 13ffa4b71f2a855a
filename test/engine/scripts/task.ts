import type { Context } from "../core/Context";
import { expectType, raise } from "../core/errors";

export function taskLibrary({ scheduler }: Context): object {
	const threadOf = (work: unknown) => {
		if (!typeIs(work, "function") && !typeIs(work, "thread")) raise("function or thread expected");
		return scheduler.thread(work);
	};
	const seconds = (value: unknown) => expectType(value ?? 0, "number", "task.wait or task.delay");

	return table.freeze({
		spawn: (work: unknown, ...args: Array<unknown>) => {
			const thread = threadOf(work);
			if (coroutine.status(thread) !== "suspended") raise("cannot spawn non-suspended coroutine");
			scheduler.resume(thread, args);
			return thread;
		},
		defer: (work: unknown, ...args: Array<unknown>) => {
			const thread = threadOf(work);
			scheduler.defer(thread, args);
			return thread;
		},
		delay: (duration: unknown, work: unknown, ...args: Array<unknown>) => {
			const thread = threadOf(work);
			scheduler.delay(seconds(duration), thread, args);
			return thread;
		},
		wait: (duration: unknown) => scheduler.wait(seconds(duration)),
		cancel: (thread: thread) => {
			coroutine.close(thread);
		},
	});
}

import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";

interface Cursor {
	items: Array<defined>;
	first: number;
	size: number;
	request?: () => void;
}

const cursorOf = stateOf((_pages: Node): Cursor => ({ items: [], first: 0, size: 0 }));

/** `request` stands for the call that fetches each further page: it spends a budget, yields and may throw. */
export function createPages(
	context: Context,
	className: string,
	items: Array<defined>,
	size: number,
	request: () => void,
): Instance {
	const pages = context.create(className, { IsFinished: items.size() <= size });
	const cursor = cursorOf(pages);
	[cursor.items, cursor.size, cursor.request] = [items, size, request];
	return pages.instance;
}

defineClass("Pages", {
	methods: {
		GetCurrentPage: (pages) => {
			const { items, first, size } = cursorOf(pages);
			return items.move(first, math.min(first + size, items.size()) - 1, 0, []);
		},
		AdvanceToNextPageAsync: (pages) => {
			if (pages.get<boolean>("IsFinished")) raise("No pages to advance to");
			const cursor = cursorOf(pages);
			cursor.request?.();
			cursor.first += cursor.size;
			pages.set("IsFinished", cursor.first + cursor.size >= cursor.items.size());
		},
	},
});

/** Arguments or results as a list, which may have holes where a value was nil. */
export type Args = ReadonlyArray<unknown>;

const lists = table as unknown as {
	maxn: (list: Args) => number;
	unpack: (list: Args, first: number, last: number) => defined;
};

/** The position of the last value that is not nil. */
export const countArgs = lists.maxn;

/**
 * Use as the last argument of a call, or as a return value, where Luau expands it to every value.
 * TypeScript's own spread may stop at the first nil, and the compiler cuts a result that may be nil to one value.
 */
export function expand(args: Args): defined {
	return lists.unpack(args, 1, lists.maxn(args));
}

/** Yields, and returns every value that the thread is resumed with. */
export const suspend = (coroutine as unknown as { yield: () => unknown }).yield;

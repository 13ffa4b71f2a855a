function difference(actual: unknown, expected: unknown, path: string): string | undefined {
	if (!typeIs(actual, "table") || !typeIs(expected, "table")) {
		return actual === expected ? undefined : `${path} is ${tostring(actual)}, not ${tostring(expected)}`;
	}
	const [left, right] = [actual as Record<string, unknown>, expected as Record<string, unknown>];
	for (const [key] of pairs({ ...left, ...right })) {
		const found = difference(left[key], right[key], `${path}.${key}`);
		if (found !== undefined) return found;
	}
	return undefined;
}

/** Deep equality, which TestEZ lacks. It names the first field that differs. */
export function assertSame<T>(actual: T, expected: T): void {
	const found = difference(actual, expected, "value");
	if (found !== undefined) error(found, 2);
}

export function chance(random: Random, probability: number): boolean {
	return random.NextNumber() < probability;
}

export function pick<T extends defined>(random: Random, items: readonly T[]): T {
	return items[random.NextInteger(0, items.size() - 1)];
}

/** `ids` fixes the order, which a table of weights does not keep. */
export function pickWeighted<Id extends string>(
	random: Random,
	ids: readonly Id[],
	weights: Readonly<Partial<Record<Id, number>>>,
): Id {
	let total = 0;
	let picked = ids[0];
	for (const id of ids) {
		const weight = weights[id] ?? 0;
		total += weight;
		if (weight > 0 && chance(random, weight / total)) picked = id;
	}
	return picked;
}

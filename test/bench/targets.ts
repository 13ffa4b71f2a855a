export interface Target {
	readonly key: string;
	readonly atLeast?: number;
	readonly atMost?: number;
}

export const TARGETS: readonly Target[] = [
	{ key: "bytesVsTables", atLeast: 10 },
	{ key: "bytesVsFlamework", atLeast: 2 },
	{ key: "codecSpeedVsFlamework", atLeast: 2 },
	{ key: "clientBytesPerSecond", atMost: 250 },
	{ key: "idleShopBytes", atMost: 0 },
	{ key: "joinBytes", atMost: 8000 },
	{ key: "partsPerShop", atMost: 750 },
	{ key: "surfaceGuisInRange", atMost: 40 },
	{ key: "guiObjectsInRange", atMost: 1500 },
	{ key: "idleRenders", atMost: 0 },
	{ key: "idleGuiWrites", atMost: 0 },
	{ key: "strokeRenders", atMost: 0 },
	{ key: "serverFrameShare", atMost: 0.03 },
	{ key: "clientFrameShare", atMost: 0.1 },
	{ key: "worstFrameShare", atMost: 0.5 },
	{ key: "growth8", atMost: 8 },
	{ key: "heapGrowth", atMost: 1.1 },
	{ key: "instanceGrowth", atMost: 1.1 },
	{ key: "connectionGrowth", atMost: 1.1 },
];

export function isMet({ atLeast = -math.huge, atMost = math.huge }: Target, value: number): boolean {
	return value >= atLeast && value <= atMost;
}

/** Throws unless each of these figures meets its target. */
export function assertTargets(figures: Readonly<Record<string, number>>): void {
	for (const [key, value] of pairs(figures)) {
		const target = TARGETS.find((it) => it.key === key) ?? error(`${key} has no target`);
		assert(isMet(target, value), `${key} is ${value}, against a target of ${target.atLeast ?? target.atMost}`);
	}
}

export const plotCount = 8;

/** A plot's fence, in plot space. */
export const PlotBounds = { minX: -40, maxX: 40, minZ: -14, maxZ: 66 } as const;

/** Distances from the fountain. */
export const TownRings = { square: 54, road: 76, pavement: 92, plots: 98, edge: 190 } as const;

/** A frame `distance` from the fountain that faces it, `turn` plots round the ring. */
export function aroundTown(turn: number, distance: number): CFrame {
	return CFrame.Angles(0, (turn / plotCount) * 2 * math.pi, 0).mul(new CFrame(0, 0, distance));
}

const plotOrigins = table.create(plotCount, 0).map((_, index) => aroundTown(index, TownRings.plots - PlotBounds.minZ));

/** Plots count from 1. */
export function plotOrigin(plotId: number): CFrame {
	return plotOrigins[(plotId - 1) % plotCount];
}

/** Each plot's place and axes on the ground, as plain numbers, since the server asks about them many times a second. */
const grounds = plotOrigins.map(({ X, Z, RightVector }) => ({ X, Z, cos: RightVector.X, sin: RightVector.Z }));

/** From a point to a plot's door, along the ground. */
export function distanceToPlot({ X, Z }: Vector3, plotId: number): number {
	const door = grounds[plotId - 1];
	return math.sqrt((X - door.X) ** 2 + (Z - door.Z) ** 2);
}

/** The plot whose fence a point is inside, if any. */
export function plotAt({ X, Z }: Vector3): number | undefined {
	// Most points are on the road or in the square.
	if (X * X + Z * Z < TownRings.plots ** 2) return undefined;
	const index = grounds.findIndex((door) => {
		const x = (X - door.X) * door.cos + (Z - door.Z) * door.sin;
		const z = (Z - door.Z) * door.cos - (X - door.X) * door.sin;
		return x >= PlotBounds.minX && x <= PlotBounds.maxX && z >= PlotBounds.minZ && z <= PlotBounds.maxZ;
	});
	return index === -1 ? undefined : index + 1;
}

/** The middle of one of the bays between the square's paths. */
function bay(index: number): CFrame {
	return aroundTown(index + 0.5, 46);
}

function frameRow(bays: readonly number[]): CFrame[] {
	const frames: CFrame[] = [];
	for (const index of bays) {
		for (const x of [9, 3, -3, -9]) frames.push(bay(index).mul(new CFrame(x, 0, 0)));
	}
	return frames;
}

/** In world space, on the ground, facing the fountain. */
export const Square = {
	spawn: aroundTown(4, 26),
	entryFrames: frameRow([0, 1]),
	hallOfFameFrames: frameRow([4, 5]),
	entryBanners: [bay(0), bay(1)],
	hallOfFameBanners: [bay(4), bay(5)],
	/** The lettered face over each row of four frames. */
	banner: { offset: new CFrame(0, 11.4, 0.5), width: 18, height: 3.6 },
	boards: [8.6, 0, -8.6].map((x) => bay(2).mul(new CFrame(x, 0, 0))),
	statue: bay(3),
	photoSpot: bay(6),
	/** From a frame's foot to the middle of its case. */
	frameCaseOffset: new CFrame(0, 5, -0.6),
	frameCaseSize: 3.9,
	/** Further than this, a frame is left empty. */
	caseRange: 110,
} as const;

import { dot } from "shared/CaseBuilder/blobs";
import { chance, pick } from "shared/Chance";
import { MiniGames } from "shared/Config/Bench";
import type { CaseBody } from "shared/Config/Devices";
import { sum } from "shared/Formulas";
import { benchHints } from "shared/Locale/bench";
import { hasToolPass } from "shared/Rules/craft";
import type { Point } from "shared/Rules/strokes";
import { isOnCase } from "./grid";
import type { Mark, MiniGame, Rub, Workbench } from "./MiniGame";

interface Stain extends Point {
	readonly passesLeft: number;
	readonly lastPass: number;
	readonly color: Color3;
	readonly turn: number;
}

interface State {
	readonly stains: readonly Stain[];
	readonly total: number;
}

const { minStains, maxStains, bigShare, bigPasses, clothRadius } = MiniGames.clean;

/** Jam, mud, slime and mustard. */
const STAIN_COLORS = ["FF6B8B", "C68B59", "9BE564", "FFD23F"].map((hex) => Color3.fromHex(hex));
/** A splash's drops: how far out each lies and how wide it is, in radii, and its bearing in degrees. */
const DROPS = [
	[0, 1.7, 0],
	[0.6, 1, 20],
	[0.65, 0.85, 150],
	[0.6, 0.9, 255],
	[1.35, 0.4, 85],
	[1.3, 0.28, 205],
] as const;

function shortSide({ width, height }: CaseBody): number {
	return math.min(width, height);
}

function studsOf({ width, height }: CaseBody, { u, v }: Point): Vector2 {
	return new Vector2(u * width, v * height);
}

function radiusOf(body: CaseBody, { passesLeft }: Stain): number {
	return shortSide(body) * (0.05 + 0.045 * passesLeft);
}

/** Each stain has a patch of the screen to itself, so that none hides another. */
function scatter({ body, random }: Workbench): Stain[] {
	const patches: Point[] = [];
	for (const along of [0.22, 0.5, 0.78]) {
		for (const across of [0.3, 0.7]) {
			patches.push(body.height >= body.width ? { u: across, v: along } : { u: along, v: across });
		}
	}
	const stains: Stain[] = [];
	for (const _ of $range(1, random.NextInteger(minStains, maxStains))) {
		const { u, v } = patches.remove(random.NextInteger(0, patches.size() - 1))!;
		stains.push({
			u: u + random.NextNumber(-0.06, 0.06),
			v: v + random.NextNumber(-0.06, 0.06),
			passesLeft: chance(random, bigShare) ? bigPasses : 1,
			lastPass: 0,
			color: pick(random, STAIN_COLORS),
			turn: random.NextNumber(0, 360),
		});
	}
	return stains;
}

function isWiped(body: CaseBody, stain: Stain, { from, to }: Rub): boolean {
	const start = studsOf(body, from);
	const [path, toStain] = [studsOf(body, to).sub(start), studsOf(body, stain).sub(start)];
	const share = path.Magnitude > 0 ? math.clamp(toStain.Dot(path) / path.Dot(path), 0, 1) : 0;
	return toStain.sub(path.mul(share)).Magnitude <= radiusOf(body, stain) + clothRadius * shortSide(body);
}

function passesLeft(stains: readonly Stain[]): number {
	return sum(stains, (stain) => stain.passesLeft);
}

export const CleanStep: MiniGame<State> = {
	start: (bench) => {
		const stains = scatter(bench);
		return { stains, total: passesLeft(stains) };
	},
	play: (state, move, { body, owner, react }) => {
		if (move.kind !== "rub") return state;
		if (isOnCase(move.to)) react("wipe", move.to);
		const stains = state.stains.map((stain) => {
			if (stain.passesLeft === 0 || stain.lastPass === move.pass || !isWiped(body, stain, move)) return stain;
			const left = hasToolPass(owner, "clean") ? 0 : stain.passesLeft - 1;
			if (left === 0) react("sparkle", stain);
			return { ...stain, passesLeft: left, lastPass: move.pass };
		});
		return passesLeft(stains) < passesLeft(state.stains) ? { ...state, stains } : state;
	},
	progress: ({ stains, total }) => 1 - passesLeft(stains) / total,
	choice: () => ({}),
	task: () => ({ hint: benchHints.wipe, tool: "cloth" }),
	look: ({ stains }, { body }) => {
		const marks: Mark[] = [];
		for (const stain of stains) {
			const [{ X, Y }, radius] = [studsOf(body, stain), radiusOf(body, stain)];
			for (const [reach, width, bearing] of DROPS) {
				const angle = math.rad(stain.turn + bearing);
				const [x, y] = [X + math.cos(angle) * reach * radius, Y + math.sin(angle) * reach * radius];
				marks.push({ ...dot(x, y, width * radius, stain.color), fade: stain.passesLeft === 0 ? 1 : 0 });
			}
		}
		return { side: "screen", marks };
	},
};

import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { type Rhr, withRenderer } from "./rhr";

const SHOTS = "build/shots";
/** Where the engine leaves a place file and a manifest for each picture. */
const PENDING = join(SHOTS, "pending");
const TOLERANCE_PIXELS = 2;

export interface Problem {
	where: string;
	what: string;
}

interface Button {
	path: string;
	x: number;
	y: number;
	width: number;
	height: number;
}

interface Manifest {
	device: string;
	width: number;
	height: number;
	draw: boolean;
	/** An empty Luau list comes out as an object. */
	buttons: Button[] | Record<string, never>;
}

interface Measured {
	rects: Record<string, { x: number; y: number; w: number; h: number }>;
}

export function clearPending(): void {
	rmSync(PENDING, { recursive: true, force: true });
}

function screenOf({ device, width, height }: Manifest): string[] {
	return device === "small" ? ["--viewport", `${width}x${height}`] : ["--device", device];
}

/** The buttons that the renderer lays out differently from the engine. */
async function compareLayout(rhr: Rhr, place: string, manifest: Manifest): Promise<string[]> {
	const buttons = Object.values(manifest.buttons);
	if (buttons.length === 0) return [];

	const { rects } = JSON.parse(await rhr("layout", place, ...screenOf(manifest))) as Measured;
	const measured = new Map(Object.entries(rects).map(([path, rect]) => [Number(/ #(\d+)$/.exec(path)?.[1]), rect]));
	return buttons.flatMap(({ path, x, y, width, height }, index) => {
		const rect = measured.get(index);
		if (rect === undefined) return [`${path}: the renderer does not lay it out`];
		const [ours, theirs] = [
			[x, y, width, height],
			[rect.x, rect.y, rect.w, rect.h],
		];
		if (ours.every((value, at) => Math.abs(value - theirs[at]) <= TOLERANCE_PIXELS)) return [];
		const show = (box: number[]) => box.map(Math.round).join(", ");
		return [`${path}: the engine lays it out at ${show(ours)}, and the renderer at ${show(theirs)}`];
	});
}

/** Draws every picture that the engine has left, and holds its layout against the renderer's. */
export async function renderPending(): Promise<Problem[]> {
	const pictures = (existsSync(PENDING) ? readdirSync(PENDING).sort() : [])
		.filter((file) => file.endsWith(".json"))
		.map((file) => ({
			name: basename(file, ".json"),
			manifest: JSON.parse(readFileSync(join(PENDING, file), "utf8")) as Manifest,
		}));
	if (pictures.length === 0) return [];

	const needsBrowser = pictures.some(({ manifest }) => manifest.draw);
	return withRenderer(needsBrowser, async (rhr) => {
		const problems: Problem[] = [];
		for (const { name, manifest } of pictures) {
			const place = join(PENDING, `${name}.rbxl`);
			if (manifest.draw) {
				const png = join(SHOTS, `${name}.png`);
				await rhr("preview", place, ...screenOf(manifest), "--out", png);
				console.log(png);
			}
			problems.push(...(await compareLayout(rhr, place, manifest)).map((what) => ({ where: name, what })));
		}
		return problems;
	});
}

/** Each problem once, with every picture that has it. */
export function describeProblems(problems: Problem[]): string {
	const places = new Map<string, string[]>();
	for (const { where, what } of problems) places.set(what, [...(places.get(what) ?? []), where]);
	const lines = [...places].map(([what, wheres]) => `${what}\n    in ${[...new Set(wheres)].join(", ")}`);
	return [...lines.sort(), `${places.size} ${places.size === 1 ? "problem" : "problems"}`].join("\n");
}
